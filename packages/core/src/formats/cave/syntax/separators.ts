// Reads a line that has no colons, by trying the separators that people and spreadsheets use instead.

import type { Span } from "../../../base/span.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { isBlank } from "./blanks.js";
import { withoutComment } from "./comments.js";
import { type Field, FieldType, fieldAt, JOB, type Layout, mayEndAfter, REQUIRED_TYPE } from "./layout.js";
import { looksNumeric } from "./numbers.js";
import { Cells, columnsOf, Phrases, type Pieces } from "./pieces.js";

export interface OtherSplit {
  /** In the plural: `tabs`. */
  readonly separator: string;
  /** The start and end of each field. */
  readonly pieces: readonly number[];
  /** Where the fields stop: at a trailing comment, or the line's end. */
  readonly end: number;
  /** Whether only the spaces between words set the fields apart. */
  readonly byWords: boolean;
}

const MARK_NAMES: Readonly<Record<string, string>> = { ";": "semicolons", ",": "commas", "\t": "tabs" };
/** The mark between the flag and the index. */
const FIRST_MARK = /^\s*([;,])|^[^\S\t]*\t/;
/** An index, and something after it. */
const INDEX_AND_MORE = /^[\s;,]+[+-]?\d+[\s;,]+[^\s;,]/;

/** The fields of the line whose flag is at `line.start`, if some other separator makes a whole record of it. */
export function splitOtherwise(text: string, line: Span, layout: Layout): OtherSplit | undefined {
  const from = line.start + 1;
  const after = text.charCodeAt(from);
  if (from === line.end || !(isBlank(after) || ";,".includes(text.charAt(from)))) return undefined;
  const rest = withoutComment(text.slice(from, line.end));
  if (rest.includes(":") || !INDEX_AND_MORE.test(rest)) return undefined;

  const opening = FIRST_MARK.exec(rest);
  const mark = opening ? (opening[1] ?? "\t") : undefined;
  const separator = MARK_NAMES[mark ?? ""] ?? "spaces";
  const splitBy = (cut: Pieces, withEmptyCells = false): OtherSplit | undefined => {
    const pieces = fit(rest, from, layout, cut, withEmptyCells);
    return pieces && { separator, pieces, end: from + rest.length, byWords: cut instanceof Phrases };
  };
  if (mark) {
    const split = splitBy(new Cells(rest, mark));
    // Two tabs may be a wide gap or an empty cell. Closing up what makes sense as an empty cell would move fields.
    const mayBeGaps = mark === "\t" && !split && !splitBy(new Cells(rest, mark), true);
    if (!mayBeGaps) return split;
  }
  return splitBy(columnsOf(rest)) ?? splitBy(new Phrases(rest, layout));
}

/** The offsets of the fields, counted from `origin`, if they are what the layout calls for. */
function fit(text: string, origin: number, layout: Layout, cut: Pieces, withEmptyCells: boolean): number[] | undefined {
  const pieces: number[] = [];
  const fieldCutoff = CAVE_CUTOFFS.fieldsWithoutColons.value;
  let gap = false;
  while (cut.advance()) {
    const { start, end } = cut;
    const position = pieces.length / 2;
    if (position > fieldCutoff) return undefined;
    if (start < end && (gap || !suits(text.slice(start, end), fieldAt(layout, position)))) return undefined;
    if (start < end || withEmptyCells) pieces.push(origin + start, origin + end);
    else gap ||= layout !== JOB || position !== JOB.fields.length;
  }
  return withEmptyCells || mayEndAfter(layout, pieces.length / 2) ? pieces : undefined;
}

function suits(written: string, field: Field | undefined): boolean {
  // Once a colon and a blank stood before it, it would be a comment.
  if (written.startsWith("//")) return false;
  if (field === REQUIRED_TYPE) return !/^[\d.]+(\s|$)/.test(written);
  return field !== undefined && (field.type === FieldType.Text || looksNumeric(written));
}
