import { itemAt } from "../../../base/item-at.js";
import { Random } from "../../../base/random.js";
import { inOrderOfStart, shuffleBlocks } from "./blocks.js";
import { type Effort, lengthOfRound } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import { Packer } from "./packer.js";
import type { Problem } from "./problem.js";
import { Programme } from "./programme.js";

const SEARCH_STEPS = 400_000;
/** The steps that a grown core gets before another is tried. */
const PATIENCE = 4_000_000;
const TRIES_TO_COMPLETE = 10;

interface Stage {
  /** Those that are searched come first. The others can run beside none of these, so their times simply add. */
  readonly jobs: readonly number[];
  readonly search: ExactSearch;
  readonly timeAlone: number;
  searches: number;
  patience: number;
}

/**
 * The jobs that make a pool hard. Leaving out the others can only make a schedule shorter, so a bound for the core
 * holds for the pool, whose own search would meet the core's dead ends anew for each way to place the rest.
 * It starts as the jobs that have weight. Whenever it proves too easy, it takes in the job that is hardest to fit into
 * its schedule. Times must be whole numbers.
 */
export class Core {
  private readonly problem: Problem;
  private readonly weights: Float64Array;
  private readonly weighty: readonly number[];
  private readonly packer: Packer;
  private readonly random = new Random(1);
  private first: Stage | undefined;
  private grown: Stage | undefined;
  private attempts = 1;

  constructor(problem: Problem, weights: Float64Array) {
    this.problem = problem;
    this.weights = weights;
    this.packer = new Packer(problem);
    this.weighty = [...problem.jobs()].filter((job) => itemAt(weights, job) > 0);
  }

  /** A schedule of the whole pool that is shorter than `below`, or why there is none to give. */
  search(below: number, effort: Effort): Float64Array | "none" | "unknown" {
    this.first ??= this.prepare(this.weighty, effort);
    while (!effort.exhausted) {
      const stage = this.grown ?? this.first;
      if (below <= stage.timeAlone) return "none";
      const steps = Math.min(effort.left, SEARCH_STEPS * lengthOfRound(++stage.searches));
      const result = effort.lend(steps, (part) => stage.search.search(below - stage.timeAlone, part));
      if (result === "none") return result;
      if (result === "found") {
        const misfit = this.complete(stage, below, effort);
        if (misfit === undefined) return this.packer.starts.slice();
        this.grown = this.prepare([...stage.jobs, misfit], effort);
      } else if (stage === this.grown) {
        stage.patience -= steps;
        if (stage.patience > 0) continue;
        this.grown = undefined;
        this.attempts++;
      }
    }
    return "unknown";
  }

  /** Fits the other jobs into the core's schedule. Unless all fit, it gives the one that most often ran late. */
  private complete({ jobs, search }: Stage, below: number, effort: Effort): number | undefined {
    const { problem, packer, random } = this;
    const core = problem.only(jobs);
    const starts = new Float64Array(core.size);
    starts.set(search.starts);
    for (let job = search.starts.length, now = below; job < core.size; now += core.durationOf(job++)) starts[job] = now;
    const others = [...problem.jobs()].filter((job) => !jobs.includes(job));
    const blame = problem.durations.slice();
    for (let tries = 0; tries < TRIES_TO_COMPLETE; tries++) {
      const order = inOrderOfStart(shuffleBlocks(core, starts, random)).map((job) => itemAt(jobs, job));
      const urgency = blame.map((value) => value * random.below(1000));
      others.sort((a, b) => itemAt(urgency, b) - itemAt(urgency, a));
      effort.left -= 64 * problem.size;
      if (packer.pack(Int32Array.of(...order, ...others), effort) < below) return undefined;
      for (const job of others) if (problem.endOf(job, packer.starts) >= below) blame[job]! += problem.durationOf(job);
    }
    return others.reduce((worst, job) => (itemAt(blame, job) > itemAt(blame, worst) ? job : worst));
  }

  private prepare(jobs: readonly number[], effort: Effort): Stage {
    const { problem, attempts } = this;
    const paired = jobs.filter((job) => problem.partnersOf(job, jobs).length > 0);
    const alone = jobs.filter((job) => !paired.includes(job));
    effort.left -= jobs.length ** 2 * problem.stepsPerTest;
    const weights = Float64Array.from(paired, (job) => itemAt(this.weights, job));
    const core = problem.only(paired);
    return {
      jobs: [...paired, ...alone],
      search: new ExactSearch(core, weights, Programme.of(core, effort)),
      timeAlone: alone.reduce((sum, job) => sum + problem.durationOf(job), 0),
      searches: 0,
      patience: PATIENCE * lengthOfRound(attempts),
    };
  }
}
