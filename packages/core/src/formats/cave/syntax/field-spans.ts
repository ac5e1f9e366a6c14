import type { Span } from "../../../base/span.js";
import { skipBlanks } from "./blanks.js";
import { type FieldScanner, Shape } from "./field-scanner.js";
import type { Layout } from "./layout.js";
import { mistypedRecord } from "./mistyped.js";
import type { RecordTable } from "./record-table.js";
import { splitOtherwise } from "./separators.js";

const LONG_RECORD = 100;

/** Splits a record again, to give the start and end of each field, or of the `first` few at least. */
export function fieldSpans(fields: FieldScanner, table: RecordTable, row: number, first?: number): ArrayLike<number> {
  const { text } = fields;
  const record = { start: table.startOf(row), end: table.endOf(row) };
  const layout = table.layoutOf(row);
  const count = first ?? layout.fields.length + 2 * (table.requirementsEndOf(row) - table.requirementsStartOf(row));
  const from = afterFlagAndColon(text, record, layout);
  if (from === undefined) {
    const pieces = splitOtherwise(text, record, layout)?.pieces;
    if (pieces) return pieces;
    const index = mistypedRecord(text, record)?.index;
    return index ? [index.start, index.end] : [];
  }
  fields.open(layout, from, record.end);
  // An array is quicker to make, and a typed one half the size.
  const spans = count > LONG_RECORD ? new Int32Array(2 * count) : new Array<number>(2 * count);
  let found = 0;
  while (found < count && fields.next()) {
    if (fields.shape === Shape.Empty && found >= layout.fields.length) continue;
    spans[2 * found] = fields.start;
    spans[2 * found++ + 1] = fields.end;
  }
  fields.window.shrink();
  return found === count ? spans : spans.slice(0, 2 * found);
}

/** Where a record's fields begin, if it opens in the usual way. */
export function afterFlagAndColon(text: string, { start, end }: Span, { flag }: Layout): number | undefined {
  const colon = skipBlanks(text, start + 1, end);
  return text[colon] === ":" && text.charAt(start).toLowerCase() === flag ? colon + 1 : undefined;
}

/** One field out of what `fieldSpans` gave, if the record has it. */
export function spanAt(spans: ArrayLike<number>, position: number): Span | undefined {
  const start = spans[2 * position];
  const end = spans[2 * position + 1];
  return start === undefined || end === undefined ? undefined : { start, end };
}
