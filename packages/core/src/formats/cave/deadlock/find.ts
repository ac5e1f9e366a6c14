// The program in question takes a job's creature, then its artifacts one at a time in the listed order, and keeps what
// it has while it waits.

import { itemAt } from "../../../base/item-at.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { Effort } from "../schedule/effort.js";
import type { Use } from "../schedule/problem.js";
import type { Workload } from "../schedule/workload.js";
import { type Scope, searchDeadlock } from "./search.js";
import { Stops, scarceTypes } from "./stops.js";

/** A feasible job cannot hang alone. */
const FEWEST_JOBS = 2;
/** Most deadlocks are simple, and quick to find in a narrow search. These go first, so a hard search hides none. */
const NARROW_SCOPES: readonly Scope[] = [
  { mostJobs: FEWEST_JOBS },
  { mostTypes: 1 },
  { mostTypes: 2 },
  { mostTypes: 3 },
];
const SHARE_FOR_NARROW_SCOPE = 0.15;

export interface StuckJob {
  readonly job: number;
  /** The first part of its list, in order. */
  readonly takes: readonly Use[];
  /** The type of its next artifact. */
  readonly waitsFor: number;
}

export interface Deadlock {
  /** In file order. All that they take fits in the pool, so any order of taking leads there. */
  readonly jobs: readonly StuckJob[];
  /** Whether it is proved that no deadlock has fewer jobs. */
  readonly smallest: boolean;
}

export function findDeadlock(workload: Workload): Deadlock | "none" | "unknown" {
  const scarce = scarceTypes(workload.problem);
  if (scarce.size === 0) return "none";
  const stops = new Stops(workload.problem, scarce, (job) => listOf(workload, job));
  const effort = new Effort(stepsFor(workload));
  const first = searchWidening(stops, effort);
  if (!first) return effort.exhausted ? "unknown" : "none";
  const { chosen, smallest } = effort.lend(CAVE_CUTOFFS.smallerDeadlockSteps.value, (share) =>
    shrink(stops, first, share),
  );
  return { jobs: stuckJobs(workload, stops, chosen), smallest };
}

/** A pool's share goes by its number of jobs, so its answer is the same whichever other pools are asked about. */
function stepsFor({ problem, pool }: Workload): number {
  const { deadlockSteps, deadlockStepsPerNeed } = CAVE_CUTOFFS;
  const share = problem.size / pool.keeper.cave.feasibility.feasibleCount;
  return Math.ceil(deadlockSteps.value * share) + deadlockStepsPerNeed.value * problem.resources.length;
}

function searchWidening(stops: Stops, effort: Effort): readonly number[] | undefined {
  for (const scope of NARROW_SCOPES) {
    const found = effort.lend(effort.left * SHARE_FOR_NARROW_SCOPE, (share) => searchDeadlock(stops, scope, share));
    if (found) return found;
  }
  return searchDeadlock(stops, {}, effort);
}

/** Closes in on the least size from both sides. */
function shrink(
  stops: Stops,
  first: readonly number[],
  effort: Effort,
): { chosen: readonly number[]; smallest: boolean } {
  let chosen = first;
  for (let fewest = FEWEST_JOBS; fewest < chosen.length; ) {
    // Small sizes are the quickest to search, so the size tried at most doubles.
    const mostJobs = Math.min(2 * fewest, Math.floor((fewest + chosen.length - 1) / 2));
    const smaller = searchDeadlock(stops, { mostJobs }, effort);
    if (smaller) chosen = smaller;
    else if (effort.exhausted) return { chosen, smallest: false };
    else fewest = mostJobs + 1;
  }
  return { chosen, smallest: true };
}

/** What a job takes, in the order written. The problem has the same types, but adds up one that is listed twice. */
function listOf(workload: Workload, job: number): Use[] {
  const { problem } = workload;
  const resources = new Map<number, number>();
  const list: Use[] = [];
  for (const { typeId, need } of workload.job(job).requirements()) {
    if (need === 0) continue;
    const resource = resources.get(typeId) ?? problem.resourceOf(problem.firstUseOf(job) + 1 + resources.size);
    resources.set(typeId, resource);
    list.push({ resource, amount: need });
  }
  return list;
}

/** Gives each job the entries before its stop, then shares out the rest of each type among those that wait for it. */
function stuckJobs(workload: Workload, stops: Stops, chosen: readonly number[]): StuckJob[] {
  const free = workload.problem.capacities.slice();
  const take = (use: Use): Use => {
    free[use.resource] = itemAt(free, use.resource) - use.amount;
    return use;
  };
  const started = chosen
    .toSorted((a, b) => a - b)
    .map((stop) => {
      let next = stops.startOf(stop);
      const list = listOf(workload, stops.jobAt(stop));
      const position = list.findIndex(({ resource }) => resource === stops.typeAt(next) && next++ === stop);
      return { stop, takes: list.slice(0, position).map(take) };
    });
  return started.map(({ stop, takes }) => {
    const waitsFor = stops.typeAt(stop);
    const amount = Math.min(stops.needAt(stop) - 1, itemAt(free, waitsFor));
    const all = amount > 0 ? takes.concat(take({ resource: waitsFor, amount })) : takes;
    return { job: stops.jobAt(stop), takes: all, waitsFor };
  });
}
