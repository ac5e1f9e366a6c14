import { itemAt } from "../../../base/item-at.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { dispatch } from "./dispatch.js";
import type { Effort } from "./effort.js";
import type { Gap } from "./gap.js";
import { LocalSearch } from "./local-search.js";
import type { Problem } from "./problem.js";
import { relax } from "./relaxation.js";
import { type Attempt, closeInRounds, persist } from "./rounds.js";

const { exactSearchJobs, relaxationJobs, localSearchJobs, localSearchCells } = CAVE_CUTOFFS;
const FIRST_SEARCH_STEPS = 20_000;

/** Shortens the schedule and raises its bound, until the two meet or the effort runs out. The cheapest ways go first. */
export function shorten(problem: Problem, gap: Gap, effort: Effort): void {
  const isDone = (): boolean => !gap.isOpen || effort.exhausted;
  for (const order of priorityOrders(problem)) if (!isDone()) gap.offer(dispatch(problem, order, effort));
  const { size, capacities } = problem;
  // Local search keeps what is free of each resource between any two jobs' ends.
  if (isDone() || size > localSearchJobs.value || size * capacities.length > localSearchCells.value) return;

  const search = new LocalSearch(problem, gap.starts);
  const local: Attempt = (part) => gap.offer(search.improve(gap.makespan, part));
  persist(gap, local, Math.min(FIRST_SEARCH_STEPS, effort.left / 2), effort);
  if (isDone()) return;

  const relaxation =
    size <= relaxationJobs.value ? effort.lend(effort.left / 2, (part) => relax(problem, part)) : undefined;
  gap.lowerBound = Math.max(gap.lowerBound, problem.roundBound(relaxation?.bound ?? 0));
  if (isDone()) return;
  if (relaxation && size <= exactSearchJobs.value) closeInRounds(problem, gap, relaxation.weights, local, effort);
  else persist(gap, local, effort.left, effort);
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
