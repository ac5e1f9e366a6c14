// Plays a run through, and notes each start that takes what is not free.

import type { Budget } from "../../../../base/budget.js";
import { Groups } from "../../../../base/groups.js";
import { AUDIT_LIMITS } from "../limits.js";
import type { Execution } from "./executions.js";
import type { Roster } from "./roster.js";

export interface Clashes {
  /** Starts on a creature that is busy. */
  readonly overlaps: readonly Execution[];
  /** Starts that take more than the pool has left, with the types that it lacks. */
  readonly overdrafts: ReadonlyMap<Execution, readonly number[]>;
}

/** Whether an execution counts towards what is in use. Where it does not, another finding or a doubt covers it. */
export function holdsThings({ row, first, from }: Execution, roster: Roster): boolean {
  const isEcho = first !== undefined && (from === first.from || (from > first.from && from < first.to));
  return !isEcho && roster.isCertain(row) && roster.cave.feasibility.isFeasible(row);
}

/** The order of starts. At one moment, jobs that take no time come first, and so hold up none of the others. */
export function byStart(a: Execution, b: Execution): number {
  return a.from - b.from || Number(a.to > a.from) - Number(b.to > b.from) || a.startLine.start - b.startLine.start;
}

/** Pools share nothing, so each is played through alone, which keeps the sorts short and the records close together. */
export function findClashes(holders: readonly Execution[], roster: Roster, budget: Budget): Clashes {
  const { table, feasibility } = roster.cave;
  const byPool = new Groups(holders.length, table.count, (at) => feasibility.poolOfOwner(holders[at]!.row));
  const replay = new Replay(roster, budget);
  for (let pool = 0; pool < table.count; pool++) {
    if (byPool.size(pool) === 0) continue;
    const executions: Execution[] = [];
    for (const at of byPool.of(pool)) executions.push(holders[at]!);
    replay.play(pool, executions);
  }
  return {
    overlaps: replay.overlaps.sort(byStart),
    overdrafts: new Map(replay.overdrafts.sort(([a], [b]) => byStart(a, b))),
  };
}

class Replay {
  readonly overlaps: Execution[] = [];
  readonly overdrafts: [Execution, number[]][] = [];
  private readonly roster: Roster;
  private readonly budget: Budget;
  /** By the creature's row. */
  private readonly jobsInHand: Int32Array;
  /** By type. All zero between pools. */
  private readonly inUse: Float64Array;

  constructor(roster: Roster, budget: Budget) {
    this.roster = roster;
    this.budget = budget;
    this.jobsInHand = new Int32Array(roster.cave.table.count);
    this.inUse = new Float64Array(roster.cave.types.spellingCount);
  }

  play(pool: number, executions: Execution[]): void {
    const endings = executions.filter(({ from, to }) => to > from).sort((a, b) => a.to - b.to);
    let ended = 0;
    const endUntil = (time: number): void => {
      for (let next = endings[ended]; next && next.to <= time; next = endings[++ended]) this.change(pool, next, -1);
    };
    for (const execution of executions.sort(byStart)) {
      endUntil(execution.from);
      this.change(pool, execution, 1);
      if (execution.to === execution.from) this.change(pool, execution, -1);
    }
    endUntil(Number.POSITIVE_INFINITY);
  }

  /** Takes a job's creature and artifacts, or gives them back. */
  private change(pool: number, execution: Execution, sign: 1 | -1): void {
    const { roster, jobsInHand, inUse } = this;
    const { table, links, types } = roster.cave;
    const { row } = execution;
    const creature = links.ownerOf(row);
    const jobs = (jobsInHand[creature] ?? 0) + sign;
    jobsInHand[creature] = jobs;
    if (sign > 0 && jobs > 1) this.overlaps.push(execution);
    const first = table.requirementsStartOf(row);
    const last = table.requirementsEndOf(row);
    this.budget.spend(AUDIT_LIMITS.auditSteps, 1 + last - first);
    let lacking: Set<number> | undefined;
    for (let at = first; at < last; at++) {
      const number = table.requiredNumberAt(at);
      if (number === 0) continue;
      const type = types.ofRequirement(at);
      const total = (inUse[type] ?? 0) + sign * number;
      inUse[type] = total;
      if (sign > 0 && total > roster.mostHeld(pool, type)) lacking = (lacking ?? new Set<number>()).add(type);
    }
    if (lacking) this.overdrafts.push([execution, [...lacking]]);
  }
}
