import { Random } from "../../../base/random.js";
import type { Problem } from "./problem.js";

/** What a job's blame grows by when a search gets stuck on it, and the share of it that lasts to the next search. */
const BLAME = 0.3;
const BLAME_KEPT = 0.9;
/** Added to the share of a job that the programme would run now, so that jobs with none still have an order. */
const LEAST_SHARE = 0.1;

/**
 * Which jobs the exact search starts first. It follows the linear programme, and keeps small jobs for the end, where
 * they can fill the gaps. Chance, and blame for the jobs that were left over, send each new search another way.
 */
export class Priorities {
  private readonly problem: Problem;
  private readonly random = new Random(1);
  /** How much of the busy resources each job holds. */
  private readonly bulk: Float64Array;
  private readonly blame: Float64Array;
  private readonly scores: Float64Array;
  /** The jobs that still waited where this search got furthest. */
  private leftOver: readonly number[] | undefined;

  constructor(problem: Problem) {
    this.problem = problem;
    const prices = problem.loads().map((load, resource) => (load * load) / problem.capacityOf(resource));
    this.bulk = problem.durations.map((_, job) =>
      problem.usesOf(job).reduce((sum, { resource, amount }) => sum + prices[resource]! * amount, 0),
    );
    this.blame = new Float64Array(problem.size);
    this.scores = new Float64Array(problem.size);
  }

  restart(): void {
    for (const job of this.problem.jobs()) this.blame[job]! *= BLAME_KEPT;
    for (const job of this.leftOver ?? []) this.blame[job]! += BLAME;
    this.leftOver = undefined;
  }

  reached(waiting: readonly number[]): void {
    if (this.leftOver === undefined || waiting.length < this.leftOver.length) this.leftOver = waiting;
  }

  /** `planned` is how long the programme runs each job beside those that are running. An `owed` job comes first. */
  rank(jobs: readonly number[], planned: Float64Array, owed: number | undefined): number[] {
    const { scores } = this;
    for (const job of jobs) {
      const urgency = this.bulk[job]! * (1 + this.blame[job]!);
      const time = planned[job]! + LEAST_SHARE * this.problem.durationOf(job);
      scores[job] = time * urgency * urgency * this.random.between(100, 200);
    }
    if (owed !== undefined) scores[owed] = Number.MAX_VALUE;
    return jobs.toSorted((a, b) => scores[b]! - scores[a]!);
  }
}
