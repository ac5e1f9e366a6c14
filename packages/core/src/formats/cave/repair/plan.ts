// Decides, for a whole cave at once, which loose artifacts and how many new ones each short pool gets. Jobs return
// what they use, so a pool needs only as many of a type as its most demanding job does.

import { Budget } from "../../../base/budget.js";
import { Groups } from "../../../base/groups.js";
import { IntList } from "../../../base/int-list.js";
import type { RuleCode } from "../../../contract/codes.js";
import { InlineIgnores } from "../../../workspace/inline-ignores.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { type Cave, oncePerCave } from "../model/cave.js";
import { newArtifactIndices } from "../model/free-indices.js";
import { inventoryOf } from "../model/inventory.js";
import { ABSENT } from "../model/number-map.js";
import { Job, type Shortfall } from "../model/records.js";
import { artifactStyleOf } from "./artifact-style.js";
import { canBeWritten, correctionOf } from "./type-typo.js";

export const IMPOSSIBLE_JOB: RuleCode = { code: "cave/impossible-job" };

/** What a pool gets of one type. */
export interface Supply {
  readonly typeId: number;
  /** The rows of the loose artifacts that it is handed. */
  readonly loose: readonly number[];
  readonly newIndices: readonly number[];
}

/** What the plan does about an impossible job. */
export enum Remedy {
  /** It has no pool, or a comment says that it is meant to be impossible. */
  None,
  Correct,
  Supply,
  /** Too much would have to be added. */
  Lower,
}

interface Share {
  loose: number;
  added: number;
}

/** A supply is kept as its type, and the start and end of its loose artifacts and of its new indices. */
const SUPPLY_FIELDS = 5;

class RepairPlan {
  /** The pools that get something, in file order. */
  readonly pools = new IntList();
  /** The row of the first job that they make feasible. */
  readonly firstJob: number;
  private readonly cave: Cave;
  private readonly remedies: Uint8Array;
  private readonly suppliedJobs: Groups;
  private readonly supplies = new IntList();
  /** A pool's supplies run from the row before's value to its own. */
  private readonly suppliesEnd: Int32Array;
  private readonly newIndices = new IntList();
  private readonly freeIndices: Iterator<number, never>;
  /** For each type, how many of its loose artifacts earlier pools got. */
  private readonly handedOver: Int32Array;
  private charactersLeft: number;

  constructor(cave: Cave) {
    const { table, feasibility } = cave;
    this.cave = cave;
    this.remedies = new Uint8Array(table.count);
    this.suppliesEnd = new Int32Array(table.count);
    this.freeIndices = newArtifactIndices(cave);
    this.handedOver = new Int32Array(cave.types.spellingCount);
    this.charactersLeft = cave.source.text.length + CAVE_CUTOFFS.charactersAdded.value;

    const ignores = cave.ignores ?? new InlineIgnores(cave.syntax, new Budget());
    const isWanted = (row: number): boolean =>
      feasibility.isJudged(row) &&
      !feasibility.isFeasible(row) &&
      !ignores.silences(IMPOSSIBLE_JOB, new Job(cave, row));
    const byPool = (counts: (row: number) => boolean): Groups =>
      new Groups(table.count, table.count, (row) => (counts(row) ? feasibility.poolOfOwner(row) : ABSENT));
    const wanted = byPool(isWanted);
    for (let pool = 0; pool < table.count; pool++) {
      if (wanted.size(pool) > 0) this.planPool(pool, wanted.of(pool));
      this.suppliesEnd[pool] = this.supplies.length;
    }
    this.suppliedJobs = byPool((row) => this.remedies[row] === Remedy.Supply);
    this.firstJob = this.remedies.indexOf(Remedy.Supply);
  }

  remedyFor({ row }: Job): Remedy {
    return this.remedies[row] ?? Remedy.None;
  }

  /** The rows of the jobs that a pool's supplies make feasible. */
  jobsIn(pool: number): Int32Array {
    return this.suppliedJobs.of(pool);
  }

  *suppliesOf(pool: number): Iterable<Supply> {
    const supplies = this.supplies.view();
    for (let at = this.suppliesEnd[pool - 1] ?? 0; at < (this.suppliesEnd[pool] ?? 0); at += SUPPLY_FIELDS) {
      const [typeId = ABSENT, looseStart, looseEnd, newStart, newEnd] = supplies.subarray(at, at + SUPPLY_FIELDS);
      yield {
        typeId,
        loose: Array.from(inventoryOf(this.cave).loose(typeId).subarray(looseStart, looseEnd)),
        newIndices: Array.from(this.newIndices.view().subarray(newStart, newEnd)),
      };
    }
  }

  private planPool(pool: number, jobs: Int32Array): void {
    const shares = new Map<number, Share>();
    for (const row of jobs) this.remedies[row] = this.cover(new Job(this.cave, row).shortfalls(), shares);
    if (shares.size > 0) this.pools.push(pool);
    for (const [typeId, { loose, added }] of shares) {
      const looseStart = this.handedOver[typeId] ?? 0;
      const newStart = this.newIndices.length;
      this.handedOver[typeId] = looseStart + loose;
      for (let count = 0; count < added; count++) this.newIndices.push(this.freeIndices.next().value);
      for (const value of [typeId, looseStart, looseStart + loose, newStart, newStart + added]) {
        this.supplies.push(value);
      }
    }
  }

  /** Raises a pool's shares to what one more job lacks, unless that job is better served in another way. */
  private cover(shortfalls: readonly Shortfall[], shares: Map<number, Share>): Remedy {
    const { cave } = this;
    if (shortfalls.some(({ typeId }) => correctionOf(cave, typeId) !== undefined)) return Remedy.Correct;
    const raised = new Map<number, Share>();
    let characters = 0;
    for (const { typeId, need, have } of shortfalls) {
      const loose = Math.min(need - have, inventoryOf(cave).loose(typeId).length - (this.handedOver[typeId] ?? 0));
      const added = need - have - loose;
      const before = shares.get(typeId) ?? { loose: 0, added: 0 };
      if (loose + added <= before.loose + before.added) continue;
      const type = cave.types.nameOf(typeId);
      if (added > CAVE_CUTOFFS.artifactsAdded.value || !canBeWritten(type)) return Remedy.Lower;
      characters += (added - before.added) * (artifactStyleOf(cave).roughLength + type.length);
      raised.set(typeId, { loose, added });
    }
    if (characters > this.charactersLeft) return Remedy.Lower;
    this.charactersLeft -= characters;
    for (const [typeId, share] of raised) shares.set(typeId, share);
    return Remedy.Supply;
  }
}

export const repairPlanOf: (cave: Cave) => RepairPlan = oncePerCave((cave) => new RepairPlan(cave));
