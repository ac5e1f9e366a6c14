import { itemAt } from "../../../base/item-at.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { Core } from "./core.js";
import { dispatch } from "./dispatch.js";
import { type Effort, lengthOfRound } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import { LocalSearch } from "./local-search.js";
import type { Problem } from "./problem.js";
import { relax } from "./relaxation.js";
import { Rework } from "./rework.js";

const { exactSearchJobs, relaxationJobs, localSearchJobs, localSearchCells } = CAVE_CUTOFFS;
const FIRST_SEARCH_STEPS = 20_000;
const ROUND_STEPS = 200_000;
/** The bound is usually the answer, and aiming at it prunes hardest. Times with decimals need a little more. */
const LOW_AIM = 1 / 16;
/** While the best schedule is this far above the bound, a better one matters as much as a proof. */
const WIDE_GAP = 0.05;

/** The best schedule known, and the time that none can beat. */
export interface Solution {
  starts: Float64Array;
  makespan: number;
  lowerBound: number;
}

/** Where times cannot be counted exactly, a gap no wider than their rounding is none. */
export function isProved(problem: Problem, { lowerBound, makespan }: Solution): boolean {
  return lowerBound >= (problem.integral ? makespan : makespan * (1 - 1e-10));
}

/** Shortens `solution` and raises its bound, until the two meet or the effort runs out. */
export function shorten(problem: Problem, solution: Solution, effort: Effort): void {
  const isOpen = (): boolean => !isProved(problem, solution) && !effort.exhausted;
  const offer = (starts: Float64Array | undefined): boolean => {
    const makespan = starts ? problem.makespan(starts) : solution.makespan;
    if (makespan >= solution.makespan) return false;
    Object.assign(solution, { starts, makespan });
    return true;
  };

  for (const order of priorityOrders(problem)) if (isOpen()) offer(dispatch(problem, order, effort));
  const { size, capacities } = problem;
  // Local search keeps what is free of each resource between any two jobs' ends.
  if (!isOpen() || size > localSearchJobs.value || size * capacities.length > localSearchCells.value) return;

  const local = new LocalSearch(problem, solution.starts);
  const searchLocally = (part: Effort): void => {
    while (isOpen() && offer(local.improve(solution.makespan, part)));
  };
  effort.lend(Math.min(FIRST_SEARCH_STEPS, effort.left / 2), searchLocally);
  if (!isOpen()) return;

  const relaxation =
    size <= relaxationJobs.value ? effort.lend(effort.left / 2, (part) => relax(problem, part)) : undefined;
  solution.lowerBound = Math.max(solution.lowerBound, problem.roundBound(relaxation?.bound ?? 0));
  if (!isOpen()) return;
  if (relaxation === undefined || size > exactSearchJobs.value) {
    searchLocally(effort);
    return;
  }

  const exact = effort.lend(effort.left / 4, (part) => new ExactSearch(problem, relaxation.weights, part));
  const core = problem.integral ? new Core(problem, relaxation.weights) : undefined;
  const rework = new Rework(problem);
  /** A time to beat, `share` of the way from the bound to the best schedule. If it cannot be, it is the new bound. */
  const aim = (share: number): number => {
    const { lowerBound, makespan } = solution;
    return problem.integral ? lowerBound + 1 + Math.floor(share * (makespan - lowerBound)) : makespan;
  };
  const searchCore = (part: Effort): void => {
    while (core && isOpen() && !part.exhausted) {
      const result = core.search(aim(LOW_AIM), part);
      if (result === "none") solution.lowerBound = aim(LOW_AIM);
      else if (result !== "unknown") offer(result);
    }
  };
  const reworkBest = (part: Effort): void => {
    while (isOpen() && offer(rework.improve(solution.starts, part)));
  };
  const searchExactly = (share: number, part: Effort): void => {
    while (isOpen() && !part.exhausted) {
      const result = exact.search(aim(share), part);
      if (result === "found") offer(exact.starts.slice());
      else if (result === "none") solution.lowerBound = aim(share);
    }
  };

  for (let round = 1; isOpen(); round++) {
    const steps = ROUND_STEPS * lengthOfRound(round);
    const isFarOff = solution.makespan > solution.lowerBound * (1 + WIDE_GAP);
    effort.lend(exact.isGuided && !isFarOff ? steps / 8 : steps, searchLocally);
    effort.lend(steps / 2, searchCore);
    effort.lend(steps, (part) => searchExactly(exact.isGuided ? LOW_AIM : 1 / 2, part));
    effort.lend(steps / 4, (part) => searchExactly(1 / 2, part));
    // Reworking narrows gaps, but seldom closes them.
    if (exact.isGuided && solution.makespan > aim(LOW_AIM)) effort.lend(steps / 2, reworkBest);
  }
}

/** Lists for `dispatch`: jobs on the busiest resources first, then the greediest, then the longest. */
function* priorityOrders(problem: Problem): Iterable<Int32Array> {
  const { durations } = problem;
  const load = problem.loads();
  const byFalling = (score: (job: number) => number): Int32Array => {
    const scores = durations.map((_, job) => score(job));
    return problem
      .jobs()
      .sort((a, b) => itemAt(scores, b) - itemAt(scores, a) || problem.durationOf(b) - problem.durationOf(a) || a - b);
  };
  yield byFalling((job) =>
    problem
      .usesOf(job)
      .reduce((sum, { resource, amount }) => sum + (itemAt(load, resource) * amount) / problem.capacityOf(resource), 0),
  );
  yield byFalling((job) => itemAt(load, problem.creatureOf(job)));
  yield byFalling(() => 0);
}
