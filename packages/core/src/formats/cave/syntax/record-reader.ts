import { type Budget, overLimit } from "../../../base/budget.js";
import { LIMITS } from "../../../base/limits.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { CAVE_LIMITS } from "../limits.js";
import { CaveFaults, type FaultKind } from "./faults.js";
import { FieldScanner, Shape } from "./field-scanner.js";
import { Column, type Field, FieldType, JOB, type Layout, REQUIRED_NUMBER } from "./layout.js";
import type { MistypedRecord } from "./mistyped.js";
import { readNumber } from "./numbers.js";
import { RecordTable } from "./record-table.js";
import type { OtherSplit } from "./separators.js";
import { Spellings } from "./spellings.js";

/** How far from its end the dot stands in `12.000`, where it may group thousands. */
const THOUSANDS_DOT = 4;

/** Reads records' fields into a table, and notes the faults of each. */
export class RecordReader {
  readonly table: RecordTable;
  readonly spellings: Spellings;
  readonly faults: CaveFaults = new CaveFaults();
  /** Whether the latest record was so ordinary that a Java reader surely takes it. */
  ordinary = true;
  private row = 0;
  private broken = false;
  private layout: Layout = JOB;
  private readonly source: Source;
  private readonly budget: Budget;
  private readonly fields: FieldScanner;
  private readonly recordLimit: number;
  private readonly requirementLimit: number;

  constructor(source: Source, budget: Budget) {
    this.source = source;
    this.budget = budget;
    this.fields = new FieldScanner(source.text);
    this.recordLimit = budget.left(LIMITS.records);
    this.requirementLimit = budget.left(CAVE_LIMITS.requirements);
    this.table = new RecordTable(source.text, this.recordLimit, this.requirementLimit);
    this.spellings = new Spellings(this.fields.window, budget);
  }

  /**
   * Reads the record whose flag is at `start` and whose fields begin at `from`. Gives its comment's start, or -1.
   * If the loop were a method of its own, the engine would inline that, and have no room left to inline the scanner.
   */
  read(layout: Layout, start: number, from: number, lineEnd: number, split?: OtherSplit): number {
    this.begin(layout, start, lineEnd);
    const { fields, table, row } = this;
    this.ordinary = split === undefined;
    fields.open(layout, from, lineEnd, split?.pieces);

    let position = 0;
    for (let filledEnd = start + 1; position < layout.fields.length; position++) {
      if (!fields.next()) {
        if (position < layout.required) this.fail("cut-short", { start, end: filledEnd });
        break;
      }
      if (fields.shape === Shape.Empty) {
        if (this.readEmptyField(position, { start, end: filledEnd })) continue;
        break;
      }
      filledEnd = fields.end;
      const field = layout.fields[position]!;
      if (field.type !== FieldType.Text) {
        const value = this.number(field);
        if (field.column === Column.Index) table.index[row] = value;
        else if (field.column === Column.Reference) table.reference[row] = value;
        else if (field.column === Column.Amount) table.amount[row] = value;
      } else if (field.column === Column.ArtifactType) {
        table.amount[row] = this.spellings.idOf(fields.start, fields.end);
      }
    }

    if (position === layout.fields.length && !this.broken) {
      if (layout === JOB) this.readRequirements();
      else if (fields.next()) this.readExtraFields();
    }
    if (this.broken) fields.skipRest();
    table.finishLatest(this.broken);

    if (fields.oddBlank) this.ordinary = false;
    const commentStart = split && split.end < lineEnd ? split.end : fields.commentStart;
    if (commentStart >= 0 && !this.broken) {
      table.end[row] = commentStart;
      this.note("trailing-comment", { start: commentStart, end: lineEnd });
    }
    return commentStart;
  }

  /** Counts a line that could not be read as a broken record, which still defines its index. */
  addMistyped({ layout, index, type }: MistypedRecord, line: Span): void {
    this.begin(layout, line.start, line.end);
    const value = Number(this.source.slice(index));
    if (Number.isSafeInteger(value)) this.table.index[this.row] = value + 0;
    if (type) this.table.amount[this.row] = this.spellings.intern(this.source.slice(type));
    this.fail("mistyped-record", line);
    this.table.finishLatest(true);
  }

  /** Notes a fault of the latest record. One fault gives one finding, so nothing is added once it is broken. */
  note(kind: FaultKind, span: Span): void {
    this.ordinary = false;
    if (!this.broken) this.faults.add(kind, span, this.row);
  }

  close(): void {
    this.budget.spend(LIMITS.records, this.table.count);
    this.budget.spend(CAVE_LIMITS.requirements, this.table.requirementCount);
  }

  private begin(layout: Layout, start: number, end: number): void {
    if (this.table.count >= this.recordLimit) throw overLimit(LIMITS.records, this.budget.limits);
    this.layout = layout;
    this.broken = false;
    this.row = this.table.add(layout, start, end);
  }

  private fail(kind: FaultKind, span: Span): void {
    this.note(kind, span);
    this.broken = true;
  }

  /** Empty fields at the end are dropped; one with more after it is a fault. True if there is more. */
  private readEmptyField(position: number, recordSoFar: Span): boolean {
    const { fields, layout } = this;
    this.ordinary = false;
    if (!fields.onlyEmptyFieldsLeft()) {
      this.fail("empty-needed-field", fields);
      return true;
    }
    if (position < layout.required) this.fail("cut-short", recordSoFar);
    else if (layout.fields[position]?.type !== FieldType.Text) this.readEmptyEnd();
    return false;
  }

  /** Java drops one colon at a line's end. A second makes an empty field, where it expects a number. */
  private readEmptyEnd(): void {
    const { fields, table, row } = this;
    const { text } = this.source;
    const start = text.lastIndexOf(":", fields.start - 1);
    const end = text.lastIndexOf(":", (fields.commentStart < 0 ? table.endOf(row) : fields.commentStart) - 1) + 1;
    if (end > start + 1) this.note("empty-fields-at-end", { start, end });
  }

  private readRequirements(): void {
    const { fields, table } = this;
    const timeEnd = fields.end;
    for (let first = true; fields.next(); first = false) {
      if (fields.shape === Shape.Empty && !this.skipEmptyType(first, timeEnd)) return;
      const { start, end } = fields;
      if (!fields.next() || fields.shape === Shape.Empty) {
        this.fail("no-required-number", { start, end });
        return;
      }
      const number = this.number(REQUIRED_NUMBER);
      if (this.broken) return;
      if (table.requirementCount >= this.requirementLimit) {
        throw overLimit(CAVE_LIMITS.requirements, this.budget.limits);
      }
      table.addRequirement(this.spellings.idOf(start, end), number);
    }
  }

  /** True if the scanner has moved on to a requirement. */
  private skipEmptyType(afterTime: boolean, timeEnd: number): boolean {
    const { fields } = this;
    const { text } = this.source;
    const gap = fields.span();
    this.ordinary = false;
    if (fields.onlyEmptyFieldsLeft()) {
      this.readEmptyEnd();
      return false;
    }
    // In `time : : 2` it is a type that is missing.
    if (afterTime && fields.nextFilled() && fields.shape === Shape.Text) {
      const colons = { start: text.indexOf(":", timeEnd), end: text.lastIndexOf(":", fields.start) + 1 };
      this.note("empty-field-after-time", colons);
      return true;
    }
    this.fail("empty-required-type", gap);
    return false;
  }

  private readExtraFields(): void {
    const { fields } = this;
    if (fields.shape === Shape.Empty && !fields.nextFilled()) return;
    const extra = { start: fields.start, end: fields.end };
    while (fields.nextFilled()) extra.end = fields.end;
    this.note("extra-fields", extra);
  }

  /** The current field as a number, or NaN. */
  private number(field: Field): number {
    const { shape, value, end } = this.fields;
    if (shape === Shape.Digits || (shape === Shape.Decimal && field.type === FieldType.Double)) return value;
    const isPlain = shape === Shape.Decimal && Number.isInteger(value) && this.source.text[end - THOUSANDS_DOT] !== ".";
    if (!isPlain) return this.unusualNumber(field);
    this.note("decimal-integer", this.fields);
    return value;
  }

  private unusualNumber(field: Field): number {
    const { fields } = this;
    const written = this.source.slice(fields);
    const reading = readNumber(written, field);
    this.ordinary = false;
    if (reading.problem === undefined) {
      for (const oddity of reading.oddities) this.note(oddity, fields);
      return reading.value;
    }
    if (field.column === Column.Index) {
      // In `c : 3 Elf : ...` a colon is missing, but the index is plain.
      const index = Number(/^\d{1,15}(?=\s)/.exec(written)?.[0]);
      this.fail(Number.isNaN(index) ? "invalid-index" : "invalid-number", fields);
      return index;
    }
    // A lost or extra colon puts text in one numeric field at most, so more text is another fault. Not so in a job.
    const isNewFault = !this.broken || (reading.problem === "not-a-number" && this.layout !== JOB);
    if (isNewFault) this.faults.add("invalid-number", fields, this.row);
    this.broken = true;
    return Number.NaN;
  }
}
