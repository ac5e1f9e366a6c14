import { itemAt } from "../item-at.js";
import type { Effort } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import type { Problem } from "./problem.js";

/** Past this share of a pool's jobs, a core is hardly easier to search than the pool. */
const SMALL_SHARE = 3 / 4;

interface Stage {
  readonly search: ExactSearch;
  readonly jobsSearched: number;
  readonly timeAlone: number;
}

/**
 * The jobs that make a pool hard, as a source of lower bounds: leaving out the others can only make a schedule shorter.
 * It starts as the jobs that have weight, and while it is small, takes in another whenever it proves too easy. A search
 * of the whole pool would meet the core's dead ends anew for each way to place the rest.
 * Times must be whole numbers.
 */
export class Core {
  private readonly problem: Problem;
  private readonly weights: Float64Array;
  /** Every job, in the order in which they join. The first `size` are in the core. */
  private readonly jobs: readonly number[];
  private size: number;
  private current: Stage | undefined;
  /** Whether it is too easy, and can grow no more. */
  private isSpent = false;

  constructor(problem: Problem, weights: Float64Array) {
    this.problem = problem;
    this.weights = weights;
    const jobs = [...problem.jobs()].filter((job) => problem.durationOf(job) > 0);
    const weighty = jobs.filter((job) => itemAt(weights, job) > 0);
    // The weighty work that a job could run beside, for each unit of its own time.
    const room = problem.durations.map((duration, job) =>
      problem
        .partnersOf(job, weighty)
        .reduce((sum, other) => sum + (itemAt(weights, other) * problem.durationOf(other)) / duration, 0),
    );
    const others = jobs.filter((job) => !weighty.includes(job)).sort((a, b) => itemAt(room, a) - itemAt(room, b));
    this.jobs = [...weighty, ...others];
    this.size = weighty.length;
  }

  get isSmall(): boolean {
    return (this.current?.jobsSearched ?? 0) <= SMALL_SHARE * this.jobs.length;
  }

  /** Whether it is proved that no schedule of the pool is shorter than `below`. */
  refutes(below: number, effort: Effort): boolean {
    while (!this.isSpent && !effort.exhausted) {
      this.current ??= this.prepare(effort);
      const { search, timeAlone } = this.current;
      const result = below <= timeAlone ? "none" : search.search(below - timeAlone, effort);
      if (result !== "found") return result === "none";
      this.isSpent = !this.isSmall || this.size === this.jobs.length;
      this.size++;
      this.current = undefined;
    }
    return false;
  }

  /** Jobs that can run beside no other of the core need no search, as their times simply add. */
  private prepare(effort: Effort): Stage {
    const { problem } = this;
    const core = this.jobs.slice(0, this.size);
    const paired = core.filter((job) => problem.partnersOf(job, core).length > 0);
    const timeAlone = core.reduce((sum, job) => (paired.includes(job) ? sum : sum + problem.durationOf(job)), 0);
    effort.left -= core.length ** 2 * problem.stepsPerTest;
    const weights = Float64Array.from(paired, (job) => itemAt(this.weights, job));
    const search = new ExactSearch(problem.only(paired), weights, effort, { ordersBlocks: true });
    return { search, jobsSearched: paired.length, timeAlone };
  }
}
