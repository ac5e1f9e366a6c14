// Large-neighbourhood search: keeps the start of a schedule, and searches exactly for another way to end it. The
// schedule's blocks are shuffled and reversed first, which keeps its length and brings other jobs to the end.

import { Random } from "../../../base/random.js";
import { itemAt } from "../item-at.js";
import type { Effort } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import type { Problem } from "./problem.js";

/** With fewer jobs there is rarely a better ending, and with more it is rarely found in `SEARCH_STEPS`. */
const FEWEST_JOBS = 14;
const MOST_JOBS = 24;
const SEARCH_STEPS = 100_000;

/** A stretch of a schedule that no job runs into or out of. */
interface Block {
  readonly jobs: number[];
  readonly start: number;
  end: number;
}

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
      this.current = this.withNewEnding(this.shuffled(this.current), effort);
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
    const search = new ExactSearch(ending, new Float64Array(ending.size), effort, { underWay, ordersBlocks: true });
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

  private shuffled(starts: Float64Array): Float64Array {
    const { problem, random } = this;
    const blocks = this.blocksOf(starts);
    const moved = new Float64Array(problem.size);
    for (let now = 0; blocks.length > 0; ) {
      const { jobs, start, end } = itemAt(blocks.splice(random.below(blocks.length), 1), 0);
      const isReversed = random.below(2) === 0;
      for (const job of jobs) {
        moved[job] = now + (isReversed ? end - problem.endOf(job, starts) : itemAt(starts, job) - start);
      }
      now += end - start;
    }
    return moved;
  }

  private blocksOf(starts: Float64Array): Block[] {
    const { problem } = this;
    const blocks: Block[] = [];
    for (const job of problem.jobs().sort((a, b) => itemAt(starts, a) - itemAt(starts, b))) {
      const [start, end] = [itemAt(starts, job), problem.endOf(job, starts)];
      const block = blocks.at(-1);
      if (block === undefined || start >= block.end) blocks.push({ jobs: [job], start, end });
      else {
        block.jobs.push(job);
        block.end = Math.max(block.end, end);
      }
    }
    return blocks;
  }
}
