import { grown } from "../../../base/int-list.js";
import { LAYOUTS, type Layout } from "./layout.js";
import { roughLineCount } from "./samples.js";

/** A first guess at how much text a requirement takes. Real files need no growth. */
const TEXT_PER_REQUIREMENT = 48;
/** Lines that are shorter than this, on average, are mostly no records. */
const TEXT_PER_SHORT_RECORD = 24;

/**
 * Every record of a file, in file order, as columns of typed arrays: a record costs 38 bytes and no object.
 * Only what linking needs is kept. Names and other fields are read from the text again when they are wanted.
 */
export class RecordTable {
  count = 0;
  /** The `id` of each record's layout. */
  private kind: Uint8Array;
  private broken: Uint8Array;
  /** From the flag to the line's end, or to a sound record's trailing comment. */
  private start: Int32Array;
  end: Int32Array;
  /** NaN in this column and the next two stands for a field that could not be read. */
  index: Float64Array;
  /** The index of a creature's party, or of any other record's creature. */
  reference: Float64Array;
  /** A creature's capacity, a treasure's weight, an artifact's spelling of its type, or a job's time. */
  amount: Float64Array;
  /** A job's requirements run from the row before's value to its own. */
  private requirementsEnd: Int32Array;

  requirementCount = 0;
  private requiredSpelling: Int32Array;
  private requiredNumber: Float64Array;

  /** By the `id` of a layout. */
  private readonly soundCounts: Int32Array = new Int32Array(LAYOUTS.length);
  private readonly brokenCounts: Int32Array = new Int32Array(LAYOUTS.length);
  private readonly unindexedCounts: Int32Array = new Int32Array(LAYOUTS.length);
  private readonly recordLimit: number;
  private readonly requirementLimit: number;

  constructor(text: string, recordLimit: number, requirementLimit: number) {
    this.recordLimit = recordLimit;
    this.requirementLimit = requirementLimit;
    const rows = Math.min(recordLimit, roughLineCount(text), Math.ceil(text.length / TEXT_PER_SHORT_RECORD));
    this.kind = new Uint8Array(rows);
    this.broken = new Uint8Array(rows);
    this.start = new Int32Array(rows);
    this.end = new Int32Array(rows);
    this.index = new Float64Array(rows);
    this.reference = new Float64Array(rows);
    this.amount = new Float64Array(rows);
    this.requirementsEnd = new Int32Array(rows);
    const requirements = Math.min(requirementLimit, Math.ceil(text.length / TEXT_PER_REQUIREMENT));
    this.requiredSpelling = new Int32Array(requirements);
    this.requiredNumber = new Float64Array(requirements);
  }

  add(layout: Layout, start: number, end: number): number {
    if (this.count === this.kind.length) this.growRows();
    const row = this.count++;
    this.kind[row] = layout.id;
    this.start[row] = start;
    this.end[row] = end;
    this.index[row] = Number.NaN;
    this.reference[row] = Number.NaN;
    this.amount[row] = Number.NaN;
    return row;
  }

  addRequirement(spelling: number, number: number): void {
    if (this.requirementCount === this.requiredSpelling.length) {
      const length = Math.min(this.requirementLimit, 2 * this.requirementCount + 1);
      this.requiredSpelling = grown(this.requiredSpelling, length);
      this.requiredNumber = grown(this.requiredNumber, length);
    }
    this.requiredSpelling[this.requirementCount] = spelling;
    this.requiredNumber[this.requirementCount++] = number;
  }

  finishLatest(broken: boolean): void {
    const row = this.count - 1;
    const kind = this.kind[row]!;
    this.broken[row] = broken ? 1 : 0;
    if (broken) {
      this.brokenCounts[kind]!++;
      this.requirementCount = this.requirementsStartOf(row);
      if (Number.isNaN(this.index[row])) this.unindexedCounts[kind]!++;
    } else {
      this.soundCounts[kind]!++;
    }
    this.requirementsEnd[row] = this.requirementCount;
  }

  /** Finishes the latest row again, as a broken one. */
  breakLatest(): void {
    const row = this.count - 1;
    if (this.isBroken(row)) return;
    this.soundCounts[this.layoutOf(row).id]!--;
    this.finishLatest(true);
  }

  // These take a row below `count`, or a requirement below `requirementCount`. Each reads one type of array, which
  // lets the engine inline it in a hot loop.

  layoutOf(row: number): Layout {
    return LAYOUTS[this.kind[row]!]!;
  }

  is(row: number, { id }: Layout): boolean {
    return this.kind[row] === id;
  }

  isBroken(row: number): boolean {
    return this.broken[row] === 1;
  }

  startOf(row: number): number {
    return this.start[row]!;
  }

  endOf(row: number): number {
    return this.end[row]!;
  }

  indexOf(row: number): number {
    return this.index[row] ?? Number.NaN;
  }

  referenceOf(row: number): number {
    return this.reference[row] ?? Number.NaN;
  }

  amountOf(row: number): number {
    return this.amount[row] ?? Number.NaN;
  }

  requirementsStartOf(row: number): number {
    return row === 0 ? 0 : this.requirementsEndOf(row - 1);
  }

  requirementsEndOf(row: number): number {
    return this.requirementsEnd[row]!;
  }

  requiredSpellingAt(requirement: number): number {
    return this.requiredSpelling[requirement]!;
  }

  requiredNumberAt(requirement: number): number {
    return this.requiredNumber[requirement]!;
  }

  /** -1 if there is none. */
  lastRowOf({ id }: Layout): number {
    return this.kind.subarray(0, this.count).lastIndexOf(id);
  }

  soundCountOf({ id }: Layout): number {
    return this.soundCounts[id] ?? 0;
  }

  brokenCountOf({ id }: Layout): number {
    return this.brokenCounts[id] ?? 0;
  }

  /** How many broken records of a kind have an index that cannot be read. */
  unindexedCountOf({ id }: Layout): number {
    return this.unindexedCounts[id] ?? 0;
  }

  private growRows(): void {
    const rows = Math.min(this.recordLimit, Math.ceil(1.5 * this.count) + 1);
    this.kind = grown(this.kind, rows);
    this.broken = grown(this.broken, rows);
    this.start = grown(this.start, rows);
    this.end = grown(this.end, rows);
    this.index = grown(this.index, rows);
    this.reference = grown(this.reference, rows);
    this.amount = grown(this.amount, rows);
    this.requirementsEnd = grown(this.requirementsEnd, rows);
  }
}
