import type { IntList } from "../../../base/int-list.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { NONE, type Row, type Table } from "./records.js";

/** Where a table's rows are: the start and the end of each, in a stretch of a list that many tables share. */
export interface RowSpans {
  readonly offsets: IntList;
  readonly from: number;
  readonly activeRows: readonly Row[];
}

/** Most rows are only text, and little is asked of them, so their records are made when `rows` is first read. */
export class LazyTable implements Table {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly rowCount: number;
  readonly activeRows: readonly Row[];
  private readonly offsets: IntList;
  private readonly from: number;
  /** Hidden, since filling it in changes nothing that the syntax says. */
  #knownRows: readonly Row[] | undefined;

  /** Its rows' offsets are the last in the list so far. */
  constructor(source: Source, { start, end }: Span, name: string, { offsets, from, activeRows }: RowSpans) {
    this.source = source;
    this.start = start;
    this.end = end;
    this.name = name;
    this.rowCount = (offsets.length - from) / 2;
    this.activeRows = activeRows;
    this.offsets = offsets;
    this.from = from;
    this.#knownRows = activeRows.length === this.rowCount ? activeRows : undefined;
  }

  get rows(): readonly Row[] {
    this.#knownRows ??= this.allRows();
    return this.#knownRows;
  }

  private allRows(): Row[] {
    const { source, offsets, from, activeRows } = this;
    const rows = new Array<Row>(this.rowCount);
    for (let at = 0, active = 0; at < rows.length; at++) {
      const start = offsets.at(from + 2 * at);
      const end = offsets.at(from + 2 * at + 1);
      rows[at] =
        activeRows[active]?.start === start
          ? activeRows[active++]!
          : { source, start, end, calls: NONE, directives: NONE };
    }
    return rows;
  }
}
