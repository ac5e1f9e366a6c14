// Finds records and their fields by offset. Unlike the model, it follows a broken line to its end.

import { holds, type Span } from "../../../base/span.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { recordAt } from "../model/records.js";
import { skipBlanks, skipBlanksBack } from "../syntax/blanks.js";
import { FieldScanner, Shape } from "../syntax/field-scanner.js";
import { afterFlagAndColon } from "../syntax/field-spans.js";
import { isLineBreak } from "../syntax/java-lines.js";
import { Column, type Field, fieldAt, type Layout, REQUIRED_TYPE } from "../syntax/layout.js";
import { MARK, mistypedRecord } from "../syntax/mistyped.js";
import { splitOtherwise } from "../syntax/separators.js";

const MARKS = new RegExp(MARK, "gu");
const INDEX_THEN_BLANK = /^([+-]?\d+)\s(?!\s*:)/;

/** Its span is without the blanks around it, and may be empty. */
export interface WrittenField extends Span {
  /** Nothing for a field too many. */
  readonly field: Field | undefined;
}

export function isArtifactType(field: Field | undefined): boolean {
  return field === REQUIRED_TYPE || field?.column === Column.ArtifactType;
}

/** The flag letter, or the word in its place. */
export function flagOf({ cave, start, end, broken }: CaveRecord): Span {
  return (broken ? mistypedRecord(cave.source.text, { start, end })?.flag : undefined) ?? { start, end: start + 1 };
}

export function fieldsOf(record: CaveRecord): Iterable<WrittenField> {
  const { layout, end } = record;
  const { text } = record.cave.source;
  const from = afterFlagAndColon(text, record, layout);
  if (from !== undefined) return scan(text, layout, { start: from, end });
  const pieces = splitOtherwise(text, record, layout)?.pieces;
  if (pieces) return scan(text, layout, record, pieces);
  const index = mistypedRecord(text, record)?.index;
  return index ? mistypedFields(text, layout, { start: index.start, end }) : [];
}

/** Takes whatever may stand for a colon as one. */
function* mistypedFields(text: string, layout: Layout, fields: Span): Iterable<WrittenField> {
  const withColons = text
    .slice(fields.start, fields.end)
    .replace(MARKS, ":")
    .replaceAll('"', " ")
    .replace(INDEX_THEN_BLANK, "$1:");
  for (const { start, end, field } of scan(withColons, layout, { start: 0, end: withColons.length })) {
    yield { start: fields.start + start, end: fields.start + end, field };
  }
}

function* scan(text: string, layout: Layout, fields: Span, pieces?: readonly number[]): Iterable<WrittenField> {
  const scanner = new FieldScanner(text);
  scanner.open(layout, fields.start, fields.end, pieces);
  let lacksType = false;
  for (let position = 0; scanner.next(); ) {
    const { start, end, shape } = scanner;
    // An empty field before a type is only a gap. Before a number, it is where the type belongs.
    if (lacksType && shape === Shape.Digits) position++;
    const field = fieldAt(layout, position);
    yield { start, end, field };
    lacksType = field === REQUIRED_TYPE && shape === Shape.Empty;
    if (!lacksType) position++;
  }
}

/** The record on the cursor's line, unless the cursor is past it in a comment. */
export function recordAround(cave: Cave, offset: number): CaveRecord | undefined {
  const row = lastRowFrom(cave, offset);
  if (row < 0) return undefined;
  const { text } = cave.source;
  for (let at = cave.table.endOf(row); at < offset; at++) {
    if (isLineBreak(text.charAt(at)) || skipBlanks(text, at, offset) === at) return undefined;
  }
  return recordAt(cave, row);
}

/** The field that the cursor is on, or else the one among whose blanks it stands. */
export function fieldAround(record: CaveRecord, offset: number): WrittenField | undefined {
  const { text } = record.cave.source;
  const blanks = {
    start: skipBlanksBack(text, record.start, offset),
    end: skipBlanks(text, offset, record.end),
  };
  let nearest: WrittenField | undefined;
  for (const written of fieldsOf(record)) {
    if (holds(written, offset)) return written;
    if (written.start > blanks.end) break;
    if (written.end >= blanks.start) nearest = written;
  }
  // The record stops short of the blanks at its line's end, and those may be the tab that opens a new field.
  const isPastTab = nearest !== undefined && text.slice(nearest.end, offset).includes("\t") && isTabbed(record);
  return isPastTab ? fieldAfterLast(record, offset) : nearest;
}

function isTabbed(record: CaveRecord): boolean {
  return !record.cave.source.slice(record).includes(":");
}

function fieldAfterLast(record: CaveRecord, offset: number): WrittenField | undefined {
  if (offset <= record.end) return undefined;
  return { start: offset, end: offset, field: fieldAt(record.layout, [...fieldsOf(record)].length) };
}

/** The records that reach into a span. */
export function* recordsWithin(cave: Cave, within: Span): Iterable<CaveRecord> {
  const { table } = cave;
  for (let row = Math.max(0, lastRowFrom(cave, within.start)); row < table.count; row++) {
    if (table.startOf(row) > within.end) return;
    if (table.endOf(row) >= within.start) yield recordAt(cave, row);
  }
}

/** The last row that starts at or before an offset, or -1. */
function lastRowFrom({ table }: Cave, offset: number): number {
  let low = -1;
  let high = table.count - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (table.startOf(middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
