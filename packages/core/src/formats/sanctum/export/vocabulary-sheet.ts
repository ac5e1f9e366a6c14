// A vocabulary for a player, who can keep the rule against repeats by rolling again.

import type { ProgramSlot } from "../compile/program.js";
import { NONE, wordText } from "../syntax/records.js";
import type { Vocabulary } from "./compiled.js";
import { maskTableName, TEMPLATE_TABLE } from "./names.js";
import { repeatsIn } from "./repeats.js";
import type { Sheet, SheetRow, SheetTable } from "./sheet.js";
import { Tally } from "./tally.js";

const REPEAT_RULE =
  "Fill in the words from left to right. If you roll a word that you already have in this result, from any table, " +
  "roll again, unless that table has no other word left.";
const COPIES_RULE = "Copies of a word, marked {copy 1}, {copy 2} and so on, count as different words.";

export function vocabularySheet(vocabulary: Vocabulary, meanings: ReadonlyMap<string, string>): Sheet {
  const { templates, words } = vocabulary;
  const slots = new Map(templates.flatMap((it) => it.slots).map((slot) => [maskTableName(slot.mask), slot]));
  const { contested, share } = repeatsIn(vocabulary);
  const isContested = ({ mask }: ProgramSlot): boolean => share.most > 0 && contested.has(mask);
  const textOf = (word: number): string => (words[word] ? wordText(words[word]) : "");
  const { copies, choices } = contestedWords([...slots.values()].filter(isContested), words.length, textOf);

  function templateTable(): SheetTable {
    const rows = new Tally(templates, ({ literals, slots }) =>
      [...literals, ...slots.map(({ mask }) => mask)].join("\n"),
    );
    const sheetRows = rows.map((item, count) => ({
      count,
      literals: item.literals,
      calls: item.slots.map(({ mask }) => ({ table: maskTableName(mask), silent: false })),
    }));
    return { faces: rows.total, varies: rows.varies, rows: sheetRows };
  }

  function wordTable(slot: ProgramSlot): SheetTable {
    // The rule goes by lines of the file, so where it applies, two lines with the same text stay apart.
    const rows = new Tally(slot.fitting, isContested(slot) ? Number : textOf);
    const noteOn = (word: number): string => {
      const copy = copies[word] ? `copy ${copies[word]}` : "";
      // The only word of a table is written into its template, where it would pass for the template's own text.
      return rows.total === 1 && choices[word] ? `${copy}${copy && ", "}counts as rolled` : copy;
    };
    const sheetRow = (word: number, count: number): SheetRow => ({
      count,
      literals: [textOf(word)],
      calls: NONE,
      note: isContested(slot) ? noteOn(word) : "",
    });
    return {
      faces: rows.total,
      varies: rows.varies,
      rows: rows.map(sheetRow),
      meaning: meanings.get(maskTableName(slot.mask)),
    };
  }

  return {
    starts: [TEMPLATE_TABLE],
    rules: share.most === 0 ? [] : [copies.some(Boolean) ? `${REPEAT_RULE} ${COPIES_RULE}` : REPEAT_RULE],
    table(name) {
      const slot = slots.get(name);
      return slot ? wordTable(slot) : templateTable();
    },
    changesTo: () => "none",
  };
}

interface ContestedWords {
  /** For each word, which copy of its text it is, or 0 if there is no other. */
  readonly copies: Int32Array;
  /** For each word, 1 if it is in a table that has other words. */
  readonly choices: Uint8Array;
}

function contestedWords(
  slots: readonly ProgramSlot[],
  count: number,
  textOf: (word: number) => string,
): ContestedWords {
  const included = new Uint8Array(count);
  const choices = new Uint8Array(count);
  for (const { fitting } of slots) {
    for (const word of fitting) {
      included[word] = 1;
      if (fitting.length > 1) choices[word] = 1;
    }
  }
  const copies = new Int32Array(count);
  const latest = new Map<string, number>();
  for (let word = 0; word < count; word++) {
    if (!included[word]) continue;
    const text = textOf(word);
    const before = latest.get(text);
    latest.set(text, word);
    if (before === undefined) continue;
    copies[before] ||= 1;
    copies[word] = copies[before] + 1;
  }
  return { copies, choices };
}
