import { Groups } from "../../../base/groups.js";
import { itemAt } from "../../../base/item-at.js";
import { foldName } from "../model/artifact-types.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { ABSENT } from "../model/number-map.js";
import { recordAt, recordsAt } from "../model/records.js";
import { type KindName, LAYOUTS, type Layout } from "../syntax/layout.js";

/** For each kind that is to be sorted, a field's name, with `-` before it to descend. */
export type SortKeys = Partial<Record<KindName, string | undefined>>;

/** A cave as parties, their creatures, and what belongs to those. All else hangs from the cave itself. */
export class Tree {
  readonly cave: Cave;
  private readonly sortKeys: SortKeys;
  /** By the owner's row; the cave's own come last. */
  private readonly children: Groups;

  constructor(cave: Cave, sortKeys: SortKeys) {
    const { table, links } = cave;
    this.cave = cave;
    this.sortKeys = sortKeys;
    // A broken party or creature is kept when something sound hangs from it.
    const shown = new Uint8Array(table.count);
    for (let row = 0; row < table.count; row++) {
      if (table.isBroken(row)) continue;
      for (let above = row; above !== ABSENT; above = links.ownerOf(above)) shown[above] = 1;
    }
    const parentOf = (row: number): number => (links.ownerOf(row) === ABSENT ? table.count : links.ownerOf(row));
    this.children = new Groups(table.count, table.count + 1, (row) => (shown[row] ? parentOf(row) : ABSENT));
  }

  /** The children of one kind under a record, or under the cave. */
  under(parent: CaveRecord | undefined, layout: Layout): Iterable<CaveRecord> {
    return recordsAt(this.cave, this.ofKind(this.childrenOf(parent), layout));
  }

  hasChildren({ row }: CaveRecord): boolean {
    return this.children.size(row) > 0;
  }

  /** The rows of all the children of a record, or of the cave, a kind at a time. */
  rowsOfAllUnder(parent: CaveRecord | undefined): number[] {
    const rows: number[] = [];
    const children = this.childrenOf(parent);
    for (const layout of LAYOUTS) for (const row of this.ofKind(children, layout)) rows.push(row);
    return rows;
  }

  private childrenOf(parent: CaveRecord | undefined): Int32Array {
    return this.children.of(parent?.row ?? this.cave.table.count);
  }

  private ofKind(children: Int32Array, layout: Layout): number[] {
    const { table } = this.cave;
    const rows: number[] = [];
    for (const row of children) if (table.is(row, layout)) rows.push(row);
    const key = rows.length < 2 ? undefined : this.sortKeys[layout.kind];
    return key === undefined ? rows : this.sorted(rows, key);
  }

  /** Stable, with missing values last in either direction. */
  private sorted(rows: readonly number[], key: string): number[] {
    const field = key.replace("-", "");
    const direction = key === field ? 1 : -1;
    const values = rows.map((row) => {
      const record = recordAt(this.cave, row);
      if (field !== "name" && field !== "type") return record.number(field);
      const text = record.text(field);
      return text === null ? null : foldName(text);
    });
    const compare = (a: number, b: number): number => {
      const [first = null, second = null] = [values[a], values[b]];
      if (first === second) return 0;
      if (first === null || second === null) return first === null ? 1 : -1;
      return first < second ? -direction : direction;
    };
    return [...rows.keys()].sort(compare).map((at) => itemAt(rows, at));
  }
}
