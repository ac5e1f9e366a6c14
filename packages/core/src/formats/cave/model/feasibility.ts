import { IntList } from "../../../base/int-list.js";
import { ARTIFACT, JOB, PARTY } from "../syntax/layout.js";
import type { RecordTable } from "../syntax/record-table.js";
import type { Links } from "./links.js";
import { ABSENT, NumberMap } from "./number-map.js";
import type { TypeTable } from "./type-table.js";

/** Where an artifact is when its holder, or its holder's party, could not be read. It might be anybody's. */
export const UNKNOWN_POOL = -2;

const NO_VERDICT = 0;
const FEASIBLE = 1;
const IMPOSSIBLE = 2;

/** Counts each pool's artifacts, and judges each job. A pool goes by the row of its party, or of its lone creature. */
export class Feasibility {
  readonly impossible: IntList = new IntList();
  /** Jobs that need none of a type that no artifact has. */
  readonly namingUnknownTypes: IntList = new IntList();
  feasibleCount = 0;
  private readonly table: RecordTable;
  private readonly links: Links;
  private readonly types: TypeTable;
  private readonly verdicts: Uint8Array;
  private readonly holdings: NumberMap;
  /** How many of each type the job in hand needs. All zero between jobs. */
  private readonly needed: Float64Array;
  /** Broken artifacts whose type cannot be read. Each might be what any job lacks. */
  private untyped: number;

  constructor(table: RecordTable, links: Links, types: TypeTable) {
    this.table = table;
    this.links = links;
    this.types = types;
    this.verdicts = new Uint8Array(table.count);
    this.needed = new Float64Array(types.spellingCount);
    this.untyped = table.soundCountOf(ARTIFACT) + table.brokenCountOf(ARTIFACT);
    this.holdings = new NumberMap(Math.min(this.untyped, table.soundCountOf(PARTY) * types.spellingCount));
    this.countArtifacts();
    this.judgeJobs();
  }

  isJudged(job: number): boolean {
    return this.verdicts[job] !== NO_VERDICT;
  }

  isFeasible(job: number): boolean {
    return this.verdicts[job] === FEASIBLE;
  }

  /** The pool that a creature draws on. */
  poolOf(creature: number): number {
    const party = this.links.ownerOf(creature);
    if (party !== ABSENT) return party;
    const mayBeMisread = this.table.isBroken(creature) && this.table.referenceOf(creature) !== 0;
    return mayBeMisread || this.links.isInDoubt(creature) ? UNKNOWN_POOL : creature;
  }

  /** The pool of an artifact's or a job's creature; `ABSENT` if it surely has no creature. */
  poolOfOwner(row: number): number {
    const creature = this.links.ownerOf(row);
    if (creature !== ABSENT) return this.poolOf(creature);
    return this.links.isInDoubt(row) ? UNKNOWN_POOL : ABSENT;
  }

  held(pool: number, type: number): number {
    return this.holdings.countOf(this.keyOf(pool, type));
  }

  private keyOf(pool: number, type: number): number {
    return pool * this.types.spellingCount + type;
  }

  private countArtifacts(): void {
    for (let row = 0; row < this.table.count; row++) {
      const type = this.types.ofArtifact(row);
      if (type === ABSENT) continue;
      this.untyped--;
      const pool = this.poolOfOwner(row);
      if (pool !== ABSENT) this.holdings.increment(this.keyOf(pool, type));
    }
  }

  private judgeJobs(): void {
    const { table } = this;
    for (let row = 0; row < table.count; row++) {
      if (!table.is(row, JOB) || table.isBroken(row)) continue;
      const verdict = this.judge(row, this.poolOfOwner(row));
      this.verdicts[row] = verdict;
      if (verdict === FEASIBLE) this.feasibleCount++;
      else if (verdict === IMPOSSIBLE) this.impossible.push(row);
    }
  }

  private judge(job: number, pool: number): number {
    if (pool === ABSENT) return IMPOSSIBLE;
    if (pool === UNKNOWN_POOL) return NO_VERDICT;
    const { table, types, needed } = this;
    const from = table.requirementsStartOf(job);
    const to = table.requirementsEndOf(job);
    let verdict = FEASIBLE;
    let namesUnknownType = false;
    for (let at = from; at < to; at++) {
      const type = types.ofRequirement(at);
      const number = table.requiredNumberAt(at);
      if (number === 0) {
        namesUnknownType ||= !types.isDefined(type);
        continue;
      }
      const need = (needed[type] ?? 0) + number;
      needed[type] = need;
      const short = need - this.held(pool, type);
      if (short > 0 && verdict !== IMPOSSIBLE) {
        verdict = short > this.held(UNKNOWN_POOL, type) + this.untyped ? IMPOSSIBLE : NO_VERDICT;
      }
    }
    for (let at = from; at < to; at++) needed[types.ofRequirement(at)] = 0;
    if (namesUnknownType) this.namingUnknownTypes.push(job);
    return verdict;
  }
}
