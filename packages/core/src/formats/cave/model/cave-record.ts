import type { Span } from "../../../base/span.js";
import { clipped, quoted } from "../../../base/words.js";
import { spanAt } from "../syntax/field-spans.js";
import { type Field, type Layout, ownerLayoutOf, REQUIRED_NUMBER } from "../syntax/layout.js";
import { readNumber } from "../syntax/numbers.js";
import type { Cave } from "./cave.js";

/** A longer type would not read as a noun in a message. */
const NOUN_WIDTH = 30;
/** Every kind of record has its type and name among this many fields. */
const LEADING_FIELDS = 4;
const ALL_FIELDS = 2 ** 30 - 1;

/** A view of one row of the table. Views are made on demand, and are what rules and queries read. */
export abstract class CaveRecord implements Span {
  readonly cave: Cave;
  readonly row: number;
  private spans: ArrayLike<number> | undefined = undefined;
  private fieldsRead = 0;

  constructor(cave: Cave, row: number) {
    this.cave = cave;
    this.row = row;
  }

  /** The party or creature that it names. */
  abstract get owner(): CaveRecord | undefined;

  get layout(): Layout {
    return this.cave.table.layoutOf(this.row);
  }

  get start(): number {
    return this.cave.table.startOf(this.row);
  }

  get end(): number {
    return this.cave.table.endOf(this.row);
  }

  get line(): number {
    return this.cave.source.lineAt(this.start);
  }

  get broken(): boolean {
    return this.cave.table.isBroken(this.row);
  }

  get index(): number {
    return this.cave.table.indexOf(this.row);
  }

  get name(): string | null {
    return this.text("name");
  }

  get type(): string | null {
    return this.text("type");
  }

  /** The index of the party or creature that the record names, whether or not that is defined. */
  get reference(): number {
    return this.cave.table.referenceOf(this.row);
  }

  /** The record as a message names it: `Wand "Birch"`, `party "Dawn Watch"`, `job 7`. */
  get label(): string {
    const { type, name, layout } = this;
    const noun = type === null || type.length > NOUN_WIDTH || /^[\d.]+$/.test(type) ? layout.kind : type;
    return name === null
      ? `${noun} ${Number.isNaN(this.index) ? `on line ${this.line}` : this.index}`
      : `${noun} ${quoted(name)}`;
  }

  /** Its name, or its index if a broken line has none. */
  get shortName(): string {
    return clipped(this.name ?? String(this.index));
  }

  /** Where a field stands; for one that is absent, the whole record. */
  span(field: string): Span {
    return this.spanAt(this.positionOf(field)) ?? this;
  }

  /** Where the record names its party or creature. */
  get referenceSpan(): Span {
    return this.span(ownerLayoutOf(this.layout).kind);
  }

  text(field: string): string | null {
    const span = this.spanAt(this.positionOf(field));
    return span && span.end > span.start ? this.cave.nameAt(span) : null;
  }

  number(name: string): number | null {
    const written = this.text(name);
    const field = this.layout.fields[this.positionOf(name)];
    if (written === null || field === undefined) return null;
    const reading = readNumber(written, field);
    return reading.problem === undefined ? reading.value : null;
  }

  spanAt(position: number): Span | undefined {
    if (position < 0) return undefined;
    if (this.spans === undefined || position >= this.fieldsRead) {
      // A type or name is often all that is wanted.
      const first = position < LEADING_FIELDS ? Math.min(LEADING_FIELDS, this.layout.fields.length) : undefined;
      this.spans = this.cave.fieldSpans(this.row, first);
      this.fieldsRead = first ?? ALL_FIELDS;
    }
    return spanAt(this.spans, position);
  }

  /** The field that a fault lies at. Past a job's time, that is how many it needs of a type. */
  fieldOf({ start }: Span): Field {
    return this.layout.fields.find((_, position) => this.spanAt(position)?.start === start) ?? REQUIRED_NUMBER;
  }

  private positionOf(field: string): number {
    const { fields } = this.layout;
    for (let position = 0; position < fields.length; position++) if (fields[position]?.name === field) return position;
    return -1;
  }
}
