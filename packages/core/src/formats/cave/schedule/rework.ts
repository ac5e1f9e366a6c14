// Large-neighbourhood search: keeps the start of a schedule, and searches exactly for another way to end it. The
// schedule's blocks are shuffled and reversed first, which keeps its length and brings other jobs to the end.

import { itemAt } from "../../../base/item-at.js";
import { Random } from "../../../base/random.js";
import { shuffleBlocks } from "./blocks.js";
import type { Effort } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import type { Problem } from "./problem.js";

/** With fewer jobs there is rarely a better ending, and with more it is rarely found in `SEARCH_STEPS`. */
const FEWEST_JOBS = 14;
const MOST_JOBS = 24;
const SEARCH_STEPS = 100_000;

/** Times must be whole numbers. */
export class Rework {
  private readonly problem: Problem;
  private readonly random = new Random(1);
  private current: Float64Array | undefined;

  constructor(problem: Problem) {
    this.problem = problem;
  }

  /** A schedule that is shorter than `best`, or nothing when the effort runs out. */
  improve(best: Float64Array, effort: Effort): Float64Array | undefined {
    const { problem } = this;
    const makespan = problem.makespan(best);
    if (this.current === undefined || problem.makespan(this.current) > makespan) this.current = best;
    while (!effort.exhausted) {
      this.current = this.withNewEnding(shuffleBlocks(problem, this.current, this.random), effort);
      if (problem.makespan(this.current) < makespan) return this.current;
    }
    return undefined;
  }

  /** Failing a shorter ending, it takes one as long, so that the next try starts from somewhere else. */
  private withNewEnding(starts: Float64Array, effort: Effort): Float64Array {
    const { problem } = this;
    const kept = Math.max(0, problem.size - this.random.between(FEWEST_JOBS, MOST_JOBS));
    const cut = itemAt(starts.toSorted(), kept);
    const timeLeft = (job: number): number => Math.min(problem.durationOf(job), problem.endOf(job, starts) - cut);
    const jobs = [...problem.jobs()].filter((job) => timeLeft(job) > 0);
    const underWay = jobs.flatMap((job, at) => (itemAt(starts, job) < cut ? [at] : []));
    const ending = problem.only(jobs, timeLeft);
    const search = new ExactSearch(ending, new Float64Array(ending.size), effort, underWay);
    effort.left -= 200 * problem.size;

    const span = problem.makespan(starts) - cut;
    const finds = (below: number): boolean =>
      effort.lend(SEARCH_STEPS, (part) => search.search(below, part)) === "found";
    if (!finds(span) && !finds(span + 1)) return starts;
    return starts.map((start, job) => {
      if (start < cut) return start;
      return jobs.includes(job) ? cut + itemAt(search.starts, jobs.indexOf(job)) : 0;
    });
  }
}
