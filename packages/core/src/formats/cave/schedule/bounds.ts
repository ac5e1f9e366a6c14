import type { Problem } from "./problem.js";

const MOST_AT_ONCE = 3;

/**
 * A bound that takes no search. No schedule beats a resource's work divided by its capacity. Nor can more than `k` jobs
 * run at once that each hold over 1/(k+1) of a resource.
 */
export function quickBound(problem: Problem): number {
  let bound = problem.loads().reduce((most, load) => Math.max(most, load), 0);
  const work = new Array<number>(problem.capacities.length);
  for (let k = 1; k <= MOST_AT_ONCE; k++) {
    work.fill(0);
    for (let job = 0; job < problem.size; job++) {
      for (let use = problem.firstUseOf(job); use < problem.firstUseOf(job + 1); use++) {
        const resource = problem.resourceOf(use);
        const slots = Math.ceil(((k + 1) * problem.amountOf(use)) / problem.capacityOf(resource)) - 1;
        work[resource]! += slots * problem.durationOf(job);
        bound = Math.max(bound, work[resource]! / k);
      }
    }
  }
  return problem.durations.reduce((most, time) => Math.max(most, time), problem.roundBound(bound));
}
