import { remembered } from "../../../base/remembered.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import type { Ignores } from "../../../contract/format.js";
import { collapseBlanks } from "../syntax/blanks.js";
import { FieldScanner } from "../syntax/field-scanner.js";
import { fieldSpans } from "../syntax/field-spans.js";
import { LAYOUTS, type Layout } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import type { RecordTable } from "../syntax/record-table.js";
import type { Feasibility } from "./feasibility.js";
import type { Links } from "./links.js";
import type { TypeTable } from "./type-table.js";

/** What is read from a longer stretch of text is remembered, since many findings may point to one record. */
const LONG_TEXT = 1024;

/** A cave file, read and linked. It deals in rows of the table; `records.ts` makes objects of them. */
export class Cave {
  readonly syntax: CaveSyntax;
  readonly source: Source;
  readonly table: RecordTable;
  readonly types: TypeTable;
  readonly links: Links;
  readonly feasibility: Feasibility;
  /** Those of the check that it is linked for. */
  readonly ignores: Ignores | undefined;
  /** By layout, since the records of one kind are often read in order. */
  private readonly scanners: readonly FieldScanner[];
  private readonly longSpans = new Map<number, ArrayLike<number>>();
  private readonly longNames = new Map<number, string>();

  constructor(syntax: CaveSyntax, types: TypeTable, links: Links, feasibility: Feasibility, ignores?: Ignores) {
    this.syntax = syntax;
    this.source = syntax.source;
    this.table = syntax.table;
    this.types = types;
    this.links = links;
    this.feasibility = feasibility;
    this.ignores = ignores;
    this.scanners = LAYOUTS.map(() => new FieldScanner(syntax.source.text));
  }

  /** How many sound records there are of a kind. */
  count(layout: Layout): number {
    return this.table.soundCountOf(layout);
  }

  brokenCount(layouts: readonly Layout[] = LAYOUTS): number {
    return layouts.reduce((sum, layout) => sum + this.table.brokenCountOf(layout), 0);
  }

  /** Those of all a record's fields, or of the `first` few at least. */
  fieldSpans(row: number, first?: number): ArrayLike<number> {
    const { table } = this;
    const scanner = this.scanners[table.layoutOf(row).id]!;
    if (table.endOf(row) - table.startOf(row) < LONG_TEXT) return fieldSpans(scanner, table, row, first);
    return remembered(this.longSpans, row, () => fieldSpans(scanner, table, row));
  }

  nameAt(span: Span): string {
    const written = this.source.slice(span);
    if (written.length < LONG_TEXT) return collapseBlanks(written);
    return remembered(this.longNames, span.start, () => collapseBlanks(written));
  }
}

/** For what a plain check never needs: it is worked out when it is first asked for, and lasts as long as its cave. */
export function oncePerCave<Value>(make: (cave: Cave) => Value): (cave: Cave) => Value {
  const made = new WeakMap<Cave, Value>();
  return (cave) => {
    const value = made.get(cave) ?? make(cave);
    made.set(cave, value);
    return value;
  };
}
