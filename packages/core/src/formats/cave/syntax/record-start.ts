// Decides whether a line that does not start with a lower-case flag and a colon is read as a record all the same.

import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { skipBlanks, skipIndent } from "./blanks.js";
import { withoutComment } from "./comments.js";
import { ARTIFACT, type Layout, layoutOfFlag, PARTY } from "./layout.js";
import { type OtherSplit, splitOtherwise } from "./separators.js";

const INTEGER_FIELD = /^\s*[+-]?\d+(?:[\s:]|$)/;

export interface RecordStart {
  readonly layout: Layout;
  /** Where the fields begin. */
  readonly from: number;
  /** Set when something other than colons separates them. */
  readonly split?: OtherSplit;
}

/** How a line could be read as a record, going by that line alone. `C:\Users` and `A: yes` cannot. */
export function recordStartOf(text: string, line: Span): RecordStart | undefined {
  const layout = layoutOfFlag(text.charCodeAt(line.start));
  if (layout === undefined) return undefined;
  const colon = skipBlanks(text, line.start + 1, line.end);
  if (colon === line.end || text[colon] !== ":") {
    const split = splitOtherwise(text, line, layout);
    return split && { layout, from: line.start + 1, split };
  }
  const fields = text.slice(colon + 1, line.end);
  const isRecord =
    text[line.start] === layout.flag ||
    INTEGER_FIELD.test(fields) ||
    fields.split(":", layout.required).length >= Math.max(2, layout.required - 1);
  return isRecord ? { layout, from: colon + 1 } : undefined;
}

/** A party or an artifact has so few numbers that ordinary words can fit it: `P 38 Lightning`, `a 2 ton rock 5`. */
export function mayBeProse(text: string, line: Span, { layout, split }: RecordStart): boolean {
  if (!split?.byWords || (layout !== PARTY && layout !== ARTIFACT)) return false;
  return text[line.start] !== layout.flag || /\s\p{Ll}/u.test(text.slice(line.start, split.end));
}

/** Whether a line that may be prose has a phrase in lower case, as a sentence has. */
export function readsAsSentence(text: string, line: Span): boolean {
  return /\s\p{Ll}\S*\s+\p{Ll}/u.test(withoutComment(text.slice(line.start, line.end)));
}

/** Whether most of a file's records, and more than one, have only single spaces between their fields. */
export function isWrittenInWords(text: string): boolean {
  const enough = CAVE_CUTOFFS.separatorRecords.value;
  let records = 0;
  let inWords = 0;
  for (const lines = new LineCursor(text); records < enough && lines.advance(); ) {
    const line = { start: skipIndent(text, lines.start, lines.end), end: lines.end };
    const record = recordStartOf(text, line);
    if (record === undefined || (mayBeProse(text, line, record) && readsAsSentence(text, line))) continue;
    records++;
    if (record.split?.byWords) inWords++;
  }
  return inWords > Math.max(1, records / 2);
}
