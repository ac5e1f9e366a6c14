import type { Problem } from "./problem.js";

const MOST_AT_ONCE = 3;

/**
 * A bound that takes no search. No schedule beats a resource's work divided by its capacity. Nor can more than `k` jobs
 * run at once that each hold over 1/(k+1) of a resource.
 */
export function quickBound(problem: Problem): number {
  let bound = problem.loads().reduce((most, load) => Math.max(most, load), 0);
  for (let k = 1; k <= MOST_AT_ONCE; k++) {
    const slotsOf = (use: number): number =>
      Math.ceil(((k + 1) * problem.amountOf(use)) / problem.capacityOf(problem.resourceOf(use))) - 1;
    bound = problem.work(slotsOf).reduce((most, sum) => Math.max(most, sum / k), bound);
  }
  return problem.durations.reduce((most, time) => Math.max(most, time), problem.roundBound(bound));
}
