// Static tables as the lists of a Perchance generator, in the syntax of https://perchance.org/tutorial.

import type { Budget } from "../../../base/budget.js";
import { visible } from "../../../base/terminal.js";
import type { StaticRow, StaticTable } from "../static/static-tables.js";
import { joined, plainNames } from "./names.js";
import type { Portable } from "./portable.js";
import { fitWeights, SAFE_NUMBERS } from "./weights.js";

/** A list's name is a JavaScript name, and a browser already has these. */
const GLOBALS = ["CSS", "GPU", "HID", "JSON", "URL", "USB"];
/** A blank line is no item. */
const EMPTY_ITEM = '[""]';
const TAKES_BACKSLASH = /[[\]{}=\\]/;
/**
 * Those, and what is written as a character reference, since results are shown as HTML: markup, the `^` of odds, a
 * comment's second slash, the `$` of `$output`, and the controls and odd blanks that could end a line or be trimmed.
 */
const SPECIAL = /[[\]{}=^&<>\\$]|(?<=\/)\/|[^\S ]|\p{Cc}/gu;

export function perchanceChunks({ tables: given, meanings, caveat }: Portable, budget: Budget): Iterable<string> {
  const tables = fitWeights(given, SAFE_NUMBERS, budget);
  const names = plainNames(tables.map(withAsciiName), GLOBALS);

  function* chunks(): Iterable<string> {
    if (caveat) yield `// ${caveat}\n`;
    yield `output\n  [${names[0]}]\n`;
    for (const [at, { name, rows }] of tables.entries()) {
      const meaning = meanings.get(name);
      yield `\n${meaning ? `// Words: ${visible(meaning)}\n` : ""}${names[at]}\n`;
      for (const row of rows) yield `  ${itemOf(row, names)}${row.weight > 1n ? `^${row.weight}` : ""}\n`;
    }
  }
  return chunks();
}

/** Accents come off. A name in another script keeps only its digits. */
function withAsciiName(table: StaticTable): StaticTable {
  return { ...table, name: table.name.normalize("NFD").replace(/\P{ASCII}/gu, "") };
}

/** Perchance trims an item, but keeps a space that is written `\s`. */
function itemOf(row: StaticRow, names: readonly string[]): string {
  return joined(row, escaped, (table) => `[${names[table]}]`).replace(/^ | $/g, "\\s") || EMPTY_ITEM;
}

function escaped(text: string): string {
  return text.replace(SPECIAL, (mark) => (TAKES_BACKSLASH.test(mark) ? `\\${mark}` : `&#${mark.codePointAt(0)};`));
}
