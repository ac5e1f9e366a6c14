import { IntList } from "../../text/int-list.js";
import { CREATURE, JOB, type Layout, PARTY, TREASURE } from "./layout.js";
import { ABSENT, NumberMap } from "./number-map.js";
import type { RecordTable } from "./record-table.js";

/** What each record's index and reference lead to. All numbers here are rows of the table. */
export class Links {
  /** Each record's party or creature, or `ABSENT`. */
  readonly owner: Int32Array;
  /** The weight of each creature's treasures. */
  readonly load: Float64Array;
  /** Records whose index an earlier one of their kind has. */
  readonly repeats: IntList = new IntList();
  /** Records, first of their kind with their index, that share it with an earlier one of another kind. */
  readonly sharers: IntList = new IntList();
  /** Sound records that name a party or creature that is not defined; 0 counts only in a job. */
  readonly dangling: IntList = new IntList();
  /** Sound records that name a party or creature on a later line. */
  readonly forward: IntList = new IntList();
  private readonly table: RecordTable;
  /** The first record with each index. From it, `nextKind` chains the first of each other kind; 0 ends the chain. */
  private readonly firstWithIndex: NumberMap;
  private readonly nextKind: Int32Array;

  constructor(table: RecordTable) {
    this.table = table;
    this.owner = new Int32Array(table.count).fill(ABSENT);
    this.load = new Float64Array(table.count);
    this.firstWithIndex = new NumberMap(table.count);
    this.nextKind = new Int32Array(table.count);
    this.defineIndices();
    this.resolveReferences();
  }

  /** The first record with this index, of the given kind or of any. */
  find(index: number, layout?: Layout): number {
    let row = this.firstWithIndex.get(index);
    while (row !== ABSENT && layout !== undefined && this.table.kind[row] !== layout.id)
      row = this.nextKind[row] || ABSENT;
    return row;
  }

  private defineIndices(): void {
    const { count, index, kind } = this.table;
    for (let row = 0; row < count; row++) {
      if (Number.isNaN(index[row])) continue;
      let other = this.firstWithIndex.get(index[row]!);
      if (other === ABSENT) {
        this.firstWithIndex.set(index[row]!, row);
        continue;
      }
      while (kind[other] !== kind[row] && this.nextKind[other] !== 0) other = this.nextKind[other]!;
      if (kind[other] === kind[row]) {
        this.repeats.push(row);
      } else {
        this.nextKind[other] = row;
        this.sharers.push(row);
      }
    }
  }

  private resolveReferences(): void {
    const { count, kind, owner, amount, broken } = this.table;
    for (let row = 0; row < count; row++) {
      if (Number.isNaN(owner[row])) continue;
      const target = this.find(owner[row]!, kind[row] === CREATURE.id ? PARTY : CREATURE);
      this.owner[row] = target;
      if (broken[row]) continue;
      if (target === ABSENT) {
        if (owner[row] !== 0 || kind[row] === JOB.id) this.dangling.push(row);
        continue;
      }
      if (target > row) this.forward.push(row);
      if (kind[row] === TREASURE.id) this.load[target]! += amount[row]!;
    }
  }
}
