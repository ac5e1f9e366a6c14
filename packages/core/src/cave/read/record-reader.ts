import { type Budget, overLimit } from "../../limits.js";
import type { BuildDetails, Reporter, Rule } from "../../report/rule.js";
import { IntList } from "../../text/int-list.js";
import type { Source } from "../../text/source.js";
import type { Span } from "../../text/span.js";
import { type Field, JOB, type Layout, REQUIRED_NUMBER, REQUIRED_TYPE } from "../model/layout.js";
import { RecordTable } from "../model/record-table.js";
import { Spellings } from "../model/spellings.js";
import { decimalComma } from "../rules/decimal-comma.js";
import { emptyField } from "../rules/empty-field.js";
import { extraFields } from "../rules/extra-fields.js";
import { fractionalValue } from "../rules/fractional-value.js";
import { invalidNumber } from "../rules/invalid-number.js";
import { missingField } from "../rules/missing-field.js";
import { outOfRange } from "../rules/out-of-range.js";
import { trailingComment } from "../rules/trailing-comment.js";
import { DECIMAL, DIGITS, EMPTY, FieldScanner, TEXT } from "./field-scanner.js";
import { readNumber } from "./numbers.js";
import type { OtherSplit } from "./separators.js";

/** Reads records' fields into a table, and reports what is wrong with each. */
export class RecordReader {
  readonly table: RecordTable;
  readonly spellings: Spellings;
  /** The start and end of each integer that is written as a decimal. They make one finding for the whole file. */
  readonly decimalIntegers: IntList = new IntList();
  /** Whether the latest record was so ordinary that a strict reader surely takes it. */
  ordinary = true;
  private broken = false;
  private layout: Layout = JOB;
  private readonly source: Source;
  private readonly reporter: Reporter;
  private readonly budget: Budget;
  private readonly fields: FieldScanner;
  private readonly mostRecords: number;
  private readonly mostRequirements: number;
  private recordsSeen = 0;

  constructor(source: Source, reporter: Reporter, budget: Budget) {
    this.source = source;
    this.reporter = reporter;
    this.budget = budget;
    this.fields = new FieldScanner(source.text);
    this.mostRecords = budget.left("records");
    this.mostRequirements = budget.left("requirements");
    this.table = new RecordTable(source.text.length, this.mostRecords, this.mostRequirements);
    this.spellings = new Spellings(source.text, budget);
  }

  /** Reads the record whose flag is at `start` and whose fields begin at `from`. False if it is broken. */
  read(layout: Layout, start: number, from: number, lineEnd: number, split?: OtherSplit): boolean {
    if (++this.recordsSeen > this.mostRecords) throw overLimit("records", this.budget.limits);
    const { fields, table } = this;
    const decimalsBefore = this.decimalIntegers.length;
    this.layout = layout;
    this.broken = false;
    this.ordinary = split === undefined;
    fields.open(from, lineEnd, split?.pieces);

    const row = table.add(layout, start, lineEnd);
    if (this.readFixedFields(row, start) && !this.broken) {
      if (layout === JOB) this.readRequirements();
      else if (fields.next()) this.readExtraFields();
    }
    table.finish(row, this.broken);

    if (fields.oddBlank) this.ordinary = false;
    const commentStart = split && split.end < lineEnd ? split.end : fields.commentStart;
    if (this.broken) this.decimalIntegers.length = decimalsBefore;
    else if (commentStart >= 0) this.reportComment(start, { start: commentStart, end: lineEnd });
    return !this.broken;
  }

  /** Counts a line that could not be split as a broken record, which still defines its index. */
  addLost(layout: Layout, line: Span, index: Span): void {
    if (++this.recordsSeen > this.mostRecords) throw overLimit("records", this.budget.limits);
    const row = this.table.add(layout, line.start, line.end);
    const value = Number(this.source.slice(index));
    if (Number.isSafeInteger(value)) this.table.index[row] = value + 0;
    this.table.finish(row, true);
  }

  close(): void {
    this.budget.spend("records", this.recordsSeen);
    this.budget.spend("requirements", this.table.requirementCount);
  }

  /** True if the line may go on after them. */
  private readFixedFields(row: number, recordStart: number): boolean {
    const { fields, table, layout } = this;
    let filledEnd = recordStart + 1;
    for (let position = 0; position < layout.fields.length; position++) {
      const field = layout.fields[position]!;
      if (!fields.next()) {
        if (position < layout.required) this.reportCutShort(position, recordStart, filledEnd);
        return false;
      }
      if (fields.shape === EMPTY) {
        if (this.readEmptyField(position, recordStart, filledEnd)) continue;
        return false;
      }
      filledEnd = fields.end;
      if (field.type !== "text") {
        const value = this.number(field);
        if (field.column === "index") table.index[row] = value;
        else if (field.column === "owner") table.owner[row] = value;
        else if (field.column === "amount") table.amount[row] = value;
      } else if (field.column === "artifactType") {
        table.amount[row] = this.spellings.idOf(fields.start, fields.end);
      }
    }
    return true;
  }

  /** Empty fields at the end are dropped; one with more after it is a fault. True if there is more. */
  private readEmptyField(position: number, recordStart: number, filledEnd: number): boolean {
    const { fields, layout } = this;
    const gap = fields.span();
    this.ordinary = false;
    if (!fields.onlyEmptyFieldsLeft()) {
      this.fail(missingField, gap, () => missingField.empty(layout, layout.fields[position]!));
      return true;
    }
    if (position < layout.required) this.reportCutShort(position, recordStart, filledEnd);
    return false;
  }

  private readRequirements(): void {
    const { fields, table } = this;
    const timeEnd = fields.end;
    for (let first = true; fields.next(); first = false) {
      if (fields.shape === EMPTY && !this.skipEmptyType(first, timeEnd)) return;
      const { start, end } = fields;
      if (!fields.next() || fields.shape === EMPTY) {
        const type = { start, end };
        this.fail(missingField, type, () => missingField.noNumber(this.source.slice(type)));
        return;
      }
      const number = this.number(REQUIRED_NUMBER);
      if (this.broken) return;
      if (table.requirementCount >= this.mostRequirements) throw overLimit("requirements", this.budget.limits);
      table.addRequirement(this.spellings.idOf(start, end), number);
    }
  }

  /** True if the scanner has moved on to a requirement. */
  private skipEmptyType(afterTime: boolean, timeEnd: number): boolean {
    const { fields, source } = this;
    const gap = fields.span();
    this.ordinary = false;
    if (fields.onlyEmptyFieldsLeft()) return false;
    // In `time : : 2` it is a type that is missing.
    if (afterTime && fields.nextFilled() && fields.shape === TEXT) {
      const colons = { start: source.text.indexOf(":", timeEnd), end: source.text.lastIndexOf(":", fields.start) + 1 };
      this.warn(emptyField, colons, () => emptyField.details(colons));
      return true;
    }
    this.fail(missingField, gap, () => missingField.empty(JOB, REQUIRED_TYPE));
    return false;
  }

  private readExtraFields(): void {
    const { fields, layout } = this;
    if (fields.shape === EMPTY && !fields.nextFilled()) return;
    const extra = { start: fields.start, end: fields.end };
    let count = 1;
    for (; fields.nextFilled(); count++) extra.end = fields.end;
    this.warn(extraFields, extra, () => extraFields.details(layout, count));
  }

  /** The current field as a number, or NaN. */
  private number(field: Field): number {
    const { shape, value } = this.fields;
    if (shape === DIGITS || (shape === DECIMAL && field.type === "double")) return value;
    if (shape !== DECIMAL || !Number.isInteger(value)) return this.unusualNumber(field);
    this.noteDecimalInteger();
    return value;
  }

  private unusualNumber(field: Field): number {
    const { layout } = this;
    const span = this.fields.span();
    const written = this.source.slice(span);
    const reading = readNumber(written, field);
    this.ordinary = false;
    if (reading.problem !== undefined) {
      const build: BuildDetails = () => invalidNumber.details(layout, field, written, reading.problem);
      // A lost or extra colon puts text in one numeric field at most, so more text is another fault. Not so in a job.
      if (this.broken && reading.problem === "not-a-number" && layout !== JOB)
        this.reporter.report(invalidNumber, span, build);
      this.fail(invalidNumber, span, build);
      // In `c : 3 Elf : ...` a colon is missing, but the index is plain.
      return field.column === "index" ? Number(/^\d{1,15}(?=\s)/.exec(written)?.[0]) : Number.NaN;
    }
    for (const oddity of reading.oddities) {
      if (oddity === "decimal-integer") this.noteDecimalInteger();
      else if (oddity === "decimal-comma")
        this.warn(decimalComma, span, () => decimalComma.details(field, span, written));
      else if (oddity === "fractional") this.warn(fractionalValue, span, () => fractionalValue.details(field, written));
      else this.warn(outOfRange, span, () => outOfRange.details(field, written, oddity));
    }
    return reading.value;
  }

  private noteDecimalInteger(): void {
    this.ordinary = false;
    this.decimalIntegers.push(this.fields.start);
    this.decimalIntegers.push(this.fields.end);
  }

  private reportCutShort(position: number, start: number, end: number): void {
    const { layout } = this;
    this.fail(missingField, { start, end }, () => missingField.cutShort(layout, position));
  }

  private reportComment(recordStart: number, comment: Span): void {
    this.warn(trailingComment, comment, () => trailingComment.details(this.source, recordStart, comment));
  }

  /** One fault gives one finding, so nothing more is said of a record once it is broken. */
  private warn(rule: Rule, span: Span, build: BuildDetails): void {
    this.ordinary = false;
    if (!this.broken) this.reporter.report(rule, span, build);
  }

  private fail(rule: Rule, span: Span, build: BuildDetails): void {
    this.warn(rule, span, build);
    this.broken = true;
  }
}
