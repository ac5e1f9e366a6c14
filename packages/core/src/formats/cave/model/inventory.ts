import { Groups } from "../../../base/groups.js";
import { once } from "../../../base/remembered.js";
import { CREATURE, PARTY } from "../syntax/layout.js";
import { type Cave, oncePerCave } from "./cave.js";
import { ABSENT } from "./number-map.js";
import { Pool } from "./pool.js";
import { recordAt } from "./records.js";

const QUICK_TO_SORT = 8;

/** Where the artifacts are. */
class Inventory {
  private readonly cave: Cave;
  private readonly byPool: Groups;
  private readonly looseByType: () => Groups;
  private readonly pooledByType: () => Groups;
  private readonly partiesByType = new Map<number, Int32Array>();

  constructor(cave: Cave) {
    const { table, links, feasibility, types } = cave;
    const poolOf = (row: number): number => (types.ofArtifact(row) === ABSENT ? ABSENT : feasibility.poolOfOwner(row));
    const isLoose = (row: number): boolean =>
      links.ownerOf(row) === ABSENT && !table.isBroken(row) && !links.isInDoubt(row);
    const byType = (counts: (row: number) => boolean): (() => Groups) =>
      once(() => new Groups(table.count, types.spellingCount, (row) => (counts(row) ? types.ofArtifact(row) : ABSENT)));
    this.cave = cave;
    this.byPool = new Groups(table.count, table.count, poolOf);
    this.looseByType = byType(isLoose);
    this.pooledByType = byType((row) => poolOf(row) >= 0);
  }

  /** Every party, and every creature with no party that holds an artifact. */
  *pools(): Iterable<Pool> {
    const { table } = this.cave;
    for (let row = 0; row < table.count; row++) {
      const holds = this.byPool.size(row) > 0;
      const layout = table.layoutOf(row);
      const counts = layout === PARTY ? holds || !table.isBroken(row) : holds && layout === CREATURE;
      if (counts) yield new Pool(recordAt(this.cave, row));
    }
  }

  /** The types that a pool holds, in order of first appearance. */
  typesIn(pool: Pool): number[] {
    return [...new Set(this.byPool.of(pool.keeper.row).map((row) => this.cave.types.ofArtifact(row)))];
  }

  /** The rows of the artifacts of a type that nobody holds. */
  loose(typeId: number): Int32Array {
    return this.looseByType().of(typeId);
  }

  /** The rows of the parties that hold a type, richest first. */
  partiesHolding(typeId: number): Int32Array {
    let parties = this.partiesByType.get(typeId);
    if (parties === undefined) {
      const { feasibility, table } = this.cave;
      const pools = this.pooledByType()
        .of(typeId)
        .map((row) => feasibility.poolOfOwner(row));
      parties = pools
        .sort()
        .filter((pool, at) => pool !== pools[at - 1] && table.layoutOf(pool) === PARTY)
        .sort((a, b) => feasibility.held(b, typeId) - feasibility.held(a, typeId) || a - b);
      if (pools.length > QUICK_TO_SORT) this.partiesByType.set(typeId, parties);
    }
    return parties;
  }
}

export const inventoryOf: (cave: Cave) => Inventory = oncePerCave((cave) => new Inventory(cave));
