import { Suggester } from "../../../base/suggest.js";
import { OPENING_CUTOFFS } from "../limits.js";
import { isNameLike, isTableName, isWholeDirective } from "../syntax/names.js";
import { linesOf, type Sample, type SampleLine, shareOf } from "./sample.js";

const TOKEN = /<(\*?)([^<>]*)>/g;
const CAPITALS = /^\p{Lu}[\p{Lu}\p{N} ]*$/u;
/** A help text has the shape of a seed file, and may well explain `<FILE>` under `FILE`. */
const HELP_HEADING = /^(?:USAGE|SYNOPSIS)$/i;
/** A start that fits this well may be one long list of words, with the tables that call it further down. */
const NEARLY_ALL = 0.9;

/** Any outline has names with lines under them, so the shape counts only with a sign that they are tables. */
export function seedShare(sample: Sample, text: string): number {
  const share = shareOf(linesInTables(sample.lines), sample);
  if (share === 0) return 0;
  return hasSignOfTables(share < NEARLY_ALL ? sample.lines : linesOf(text, sample.indent)) ? share : 0;
}

/** The names, and the indented lines after the first. A row that lost its tab does not cost the rows below it. */
function linesInTables(lines: readonly SampleLine[]): number {
  let count = 0;
  for (const [at, { depth, content }] of lines.entries()) {
    const hasRows = (lines[at + 1]?.depth ?? 0) > 0;
    const isName = (): boolean => (hasRows ? isNameLike(content) || CAPITALS.test(content) : isTableName(content));
    if (depth > 0 ? count > 0 : isName()) count++;
  }
  return count;
}

/** Looks for `SEED`, a directive, a silent call, or a call that names a table. */
function hasSignOfTables(lines: Iterable<SampleLine>): boolean {
  const tables = new Set<string>();
  const calls = new Set<string>();
  const mostNames = OPENING_CUTOFFS.detectedNames.value;
  let name = "";
  for (const { depth, content } of lines) {
    if (depth === 0) {
      name = content;
      continue;
    }
    if (name === "SEED" || calls.has(name)) return true;
    if (HELP_HEADING.test(name)) return false;
    if (!isNameLike(name)) continue;
    if (depth === 2 && isTableName(name) && isWholeDirective(content)) return true;
    if (tables.size < mostNames) tables.add(name);
    for (const [, star, call = ""] of content.matchAll(TOKEN)) {
      if (tables.has(call) || (star && isTableName(name + call))) return true;
      if (calls.size < mostNames) calls.add(call);
    }
  }
  return areAllEntries([...tables]) || hasMistypedCall([...tables], [...calls]);
}

/** Such as `SEEDINN` and `SEEDSHOP`, or `seed` alone, which need no calls. */
function areAllEntries(tables: readonly string[]): boolean {
  return tables.length > 0 && tables.every((name) => /^SEED|^[sS]eed$/.test(name));
}

function hasMistypedCall(tables: readonly string[], calls: readonly string[]): boolean {
  if (tables.length < 2 || !tables.every(isTableName)) return false;
  const suggester = new Suggester(tables);
  return calls.slice(0, OPENING_CUTOFFS.detectedTypos.value).some((call) => suggester.nearest(call) !== undefined);
}
