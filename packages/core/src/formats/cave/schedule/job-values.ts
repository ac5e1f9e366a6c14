import type { Effort } from "./effort.js";
import type { JobSets } from "./job-sets.js";
import type { Problem } from "./problem.js";

const ROUNDS = 40;
/** A set that weighs 1 runs for this share of a job's mean time, and e times less for each `SOFTNESS` that it lacks. */
const FULL_SHARE = 0.1;
const SOFTNESS = 0.05;
const STEP = 0.8 * SOFTNESS;
const SQUARINGS = 5;

/**
 * The programme's weights take only a few values, and say nothing of how easy a job is to place. These are the weights
 * of a programme that spreads its time over all the good sets, so a job that is in few of them is worth more.
 */
export function jobValues(problem: Problem, sets: JobSets, weights: Float64Array, effort: Effort): Float64Array {
  const every = Array.from({ length: sets.count }, (_, set) => set);
  const meanTime = problem.durations.reduce((sum, time) => sum + time, 0) / problem.size;
  const values = weights.slice();
  for (let round = 0; round < ROUNDS; round++) {
    const sums = sets.sums(every, values, effort);
    const given = new Float64Array(problem.size);
    for (let set = 0; set < sets.count; set++) {
      const time = FULL_SHARE * meanTime * exponential((sums[set]! - 1) / SOFTNESS);
      for (const job of sets.jobsOf(set)) given[job]! += time;
    }
    for (const [job, needed] of problem.durations.entries()) {
      if (needed > 0) values[job]! += (STEP * (needed - given[job]!)) / (needed + given[job]!);
    }
    effort.left -= sets.count;
  }
  return values;
}

/** Near enough, and the same on every runtime, which `Math.exp` need not be. */
function exponential(power: number): number {
  let result = Math.max(0, 1 + power / 2 ** SQUARINGS);
  for (let times = 0; times < SQUARINGS; times++) result *= result;
  return result;
}
