import type { Effort } from "./effort.js";
import { bitsOf, hasJob, type JobBits, keyOf } from "./job-bits.js";
import { SEARCH_CUTOFFS } from "./limits.js";
import type { Problem } from "./problem.js";

/** Jobs that can run together, as the beam search uses them. */
export class Team implements JobBits {
  readonly jobs: readonly number[];
  readonly low: number;
  readonly high: number;
  /** The share of its time by which it raises the linear programme's bound. */
  readonly waste: number;
  /** What it adds to a draft's score in a unit of time. `Teams.setGains` sets it. */
  gain = 0;
  /** The moves that can follow, by which of its jobs run on: bit `n` is for `jobs[n]`. */
  readonly sequels: (readonly Move[] | undefined)[] = [];

  constructor(jobs: readonly number[], waste: number) {
    const { low, high } = bitsOf(jobs);
    this.jobs = jobs;
    this.low = low;
    this.high = high;
    this.waste = waste;
  }
}

/** A way to go on when some jobs are running. Its bits are the jobs that start. */
export interface Move extends JobBits {
  readonly team: Team;
  /** The time of the shortest job that starts. */
  readonly shortest: number;
}

/** The teams that a schedule may use, and which can follow which. */
export class Teams {
  private readonly all: readonly Team[];
  private readonly problem: Problem;
  private readonly movesByRunning = new Map<number, readonly Move[]>();
  private movesKept = 0;

  constructor(problem: Problem, all: readonly Team[]) {
    this.problem = problem;
    this.all = all;
  }

  /** A team's gain is what its jobs are worth, less the rate of work that would end just at `span`. */
  setGains(values: Float64Array, span: number, effort: Effort): void {
    const rate = values.reduce((sum, value, job) => sum + value * this.problem.durationOf(job), 0) / span;
    for (const team of this.all) {
      let worth = 0;
      for (const job of team.jobs) worth += values[job]!;
      // Over the span, so that scores are of the same size whatever the unit of time.
      team.gain = (worth - rate) / span;
    }
    effort.left -= this.all.length + 16 * values.length;
  }

  /** `runningOn` has bit `n` set if `team.jobs[n]` has not ended. */
  movesAfter(team: Team, runningOn: number, effort: Effort): readonly Move[] {
    team.sequels[runningOn] ??= this.movesBeside(
      team.jobs.filter((_, at) => (runningOn >> at) & 1),
      effort,
    );
    return team.sequels[runningOn];
  }

  private movesBeside(running: readonly number[], effort: Effort): readonly Move[] {
    effort.left -= 32;
    const key = keyOf(running);
    const known = this.movesByRunning.get(key);
    if (known) return known;
    if (this.movesKept > SEARCH_CUTOFFS.movesKept.value) this.forgetMoves();
    const held = bitsOf(running);
    const moves: Move[] = [];
    for (const team of this.all) {
      if ((team.low & held.low) !== held.low || (team.high & held.high) !== held.high) continue;
      let shortest = Number.POSITIVE_INFINITY;
      for (const job of team.jobs) if (!hasJob(held, job)) shortest = Math.min(shortest, this.problem.durationOf(job));
      moves.push({ low: team.low ^ held.low, high: team.high ^ held.high, team, shortest });
    }
    effort.left -= this.all.length / 3 + 8 * moves.length;
    this.movesByRunning.set(key, moves);
    this.movesKept += moves.length;
    return moves;
  }

  private forgetMoves(): void {
    this.movesByRunning.clear();
    for (const team of this.all) team.sequels.length = 0;
    this.movesKept = 0;
  }
}
