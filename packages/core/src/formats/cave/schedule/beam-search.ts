// Finds schedules that waste next to nothing. Each sweep keeps only the drafts that have done the most valuable work in
// their time. A job's value grows whenever a sweep ends with the job left over, so that the next one places it sooner.

import { type Goal, startOf, sweep, timeLeft } from "./beam.js";
import type { Effort } from "./effort.js";
import { bitsOf } from "./job-bits.js";
import { jobValues } from "./job-values.js";
import type { Problem } from "./problem.js";
import type { Programme } from "./programme.js";
import { Team, Teams } from "./teams.js";

/** What a job's value grows by when it is left over, and the share of that which lasts to the next sweep. */
const BLAME = 0.03;
const BLAME_KEPT = 0.985;

export class BeamSearch {
  private readonly problem: Problem;
  private readonly programme: Programme;
  private readonly blame: Float64Array;
  private values: Float64Array | undefined;
  private goal: Goal | undefined;

  constructor(problem: Problem, programme: Programme) {
    this.problem = problem;
    this.programme = programme;
    this.blame = new Float64Array(problem.size);
  }

  /** A schedule that is shorter than `below`, if it finds one. Each call goes on with what the earlier ones learnt. */
  search(below: number, effort: Effort): Float64Array | undefined {
    const { problem, blame } = this;
    if (this.goal?.span !== below - 1) this.aimAt(below - 1, effort);
    const { goal, values } = this;
    while (goal && values && !effort.exhausted) {
      goal.teams.setGains(
        values.map((value, job) => value + blame[job]!),
        goal.span,
        effort,
      );
      const draft = sweep(problem, goal, effort);
      const left = problem.durations.map((_, job) => timeLeft(problem, job, draft));
      if (left.every((time) => time === 0))
        return problem.durations.map((time, job) => (time > 0 ? startOf(job, draft) : 0));
      for (const [job, time] of left.entries()) {
        blame[job] = blame[job]! * BLAME_KEPT + (time > 0 ? (BLAME * time) / problem.durationOf(job) : 0);
      }
    }
    return undefined;
  }

  /** It leaves no goal if the programme rules out the span, or is not solved in time. */
  private aimAt(span: number, effort: Effort): void {
    const { problem, programme } = this;
    const { sets } = programme;
    const whole = programme.whole(span, effort);
    const certificate = whole.solve(span, effort);
    this.goal = undefined;
    if (certificate === undefined || effort.exhausted) return;
    const { weights, weightLeft } = certificate;
    const teams = whole.openSets.map((set) => new Team(sets.jobsOf(set), 1 - sets.sum(set, weights)));
    const jobs = bitsOf([...problem.jobs()].filter((job) => problem.durationOf(job) > 0));
    effort.left -= 16 * teams.length;
    this.goal = { jobs, teams: new Teams(problem, teams), span, mostWaste: span - weightLeft };
    this.values ??= jobValues(problem, sets, weights, effort);
  }
}
