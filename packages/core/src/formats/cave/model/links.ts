import { IntList } from "../../../base/int-list.js";
import { CREATURE, JOB, type Layout, ownerLayoutOf, PARTY, TREASURE } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import type { RecordTable } from "../syntax/record-table.js";
import { type Doubts, doubtsAbout } from "./doubts.js";
import { ABSENT, NumberMap } from "./number-map.js";

/** What each record's index and reference lead to. Records go by their rows in the table. */
export class Links {
  /** Records whose index an earlier one of their kind has. */
  readonly repeats: IntList = new IntList();
  /** Records, first of their kind with their index, that share it with an earlier one of another kind. */
  readonly sharers: IntList = new IntList();
  /** Sound records that name a party or creature that is not defined; 0 counts only in a job. */
  readonly dangling: IntList = new IntList();
  /** Sound records that name a party or creature on a later line. */
  readonly forward: IntList = new IntList();
  private readonly table: RecordTable;
  private readonly owners: Int32Array;
  private readonly loads: Float64Array;
  private readonly doubts = new Map<Layout, Doubts>();
  /** The first record with each index. From it, `nextKind` chains the first of each other kind. */
  private readonly firstWithIndex: NumberMap;
  private readonly nextKind = new NumberMap();

  constructor(syntax: CaveSyntax) {
    const { table } = syntax;
    this.table = table;
    this.owners = new Int32Array(table.count).fill(ABSENT);
    this.loads = new Float64Array(table.lastRowOf(CREATURE) + 1);
    this.firstWithIndex = new NumberMap(table.count);
    this.defineIndices();
    const unresolved = this.resolveReferences();
    for (const layout of [PARTY, CREATURE]) {
      if (table.unindexedCountOf(layout) === 0) continue;
      this.doubts.set(layout, doubtsAbout(syntax, layout, this.missingIndices(layout)));
    }
    // One mistyped index gives one finding, so the references that it may explain are not dangling.
    for (const row of unresolved) if (!this.isInDoubt(row)) this.dangling.push(row);
  }

  /** A record's party or creature, or `ABSENT`. */
  ownerOf(row: number): number {
    return this.owners[row] ?? ABSENT;
  }

  /** The first record that names this one, or `ABSENT`. */
  firstReferrerTo(row: number): number {
    return this.owners.indexOf(row);
  }

  /** The weight of a creature's treasures. */
  loadOf(creature: number): number {
    return this.loads[creature] ?? 0;
  }

  /** Whether a record's reference cannot be read, or may be to a line whose index cannot be. */
  isInDoubt(row: number): boolean {
    const reference = this.table.referenceOf(row);
    const doubts = this.doubts.get(ownerLayoutOf(this.table.layoutOf(row)));
    return Number.isNaN(reference) || (doubts?.indices.has(reference) ?? false);
  }

  /** The index that other records use for a party or creature whose own cannot be read. */
  indexMeantFor(row: number): number | undefined {
    return this.doubts.get(this.table.layoutOf(row))?.meant.get(row);
  }

  /** The first record with this index, of the given kind or of any. */
  find(index: number, layout?: Layout): number {
    let row = this.firstWithIndex.get(index);
    while (row !== ABSENT && layout !== undefined && !this.table.is(row, layout)) {
      row = this.nextKind.get(row);
    }
    return row;
  }

  private defineIndices(): void {
    const { table } = this;
    for (let row = 0; row < table.count; row++) {
      const index = table.indexOf(row);
      let other = Number.isNaN(index) ? ABSENT : this.firstWithIndex.setIfAbsent(index, row);
      if (other === ABSENT) continue;
      const layout = table.layoutOf(row);
      while (other !== ABSENT && !table.is(other, layout)) other = this.nextKind.setIfAbsent(other, row);
      (other === ABSENT ? this.sharers : this.repeats).push(row);
    }
  }

  /** Gives the sound records whose party or creature was not found. */
  private resolveReferences(): Int32Array {
    const { table } = this;
    const unresolved = new IntList();
    for (let row = 0; row < table.count; row++) {
      const reference = table.referenceOf(row);
      if (Number.isNaN(reference)) continue;
      const layout = table.layoutOf(row);
      const owner = this.find(reference, ownerLayoutOf(layout));
      this.owners[row] = owner;
      if (table.isBroken(row)) continue;
      if (owner === ABSENT) {
        if (reference !== 0 || layout === JOB) unresolved.push(row);
        continue;
      }
      if (owner > row) this.forward.push(row);
      if (layout === TREASURE) this.loads[owner] = this.loadOf(owner) + table.amountOf(row);
    }
    return unresolved.view();
  }

  /** The indices of a kind that records name and nothing defines. */
  private missingIndices(layout: Layout): Set<number> {
    const { table } = this;
    const missing = new Set<number>();
    for (let row = 0; row < table.count; row++) {
      const reference = table.referenceOf(row);
      const isUnresolved = reference && this.ownerOf(row) === ABSENT;
      if (isUnresolved && ownerLayoutOf(table.layoutOf(row)) === layout) missing.add(reference);
    }
    return missing;
  }
}
