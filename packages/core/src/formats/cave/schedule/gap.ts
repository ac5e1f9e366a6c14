import type { Problem } from "./problem.js";

/** The best schedule known, and the time that none can beat. Searches narrow the gap between them. */
export class Gap {
  starts: Float64Array;
  makespan: number;
  lowerBound: number;
  private readonly problem: Problem;

  constructor(problem: Problem, starts: Float64Array, lowerBound: number) {
    this.problem = problem;
    this.starts = starts;
    this.makespan = problem.makespan(starts);
    this.lowerBound = Math.min(this.makespan, lowerBound);
  }

  /** Where times cannot be counted exactly, a gap no wider than their rounding is none. */
  get isOpen(): boolean {
    return this.lowerBound < (this.problem.integral ? this.makespan : this.makespan * (1 - 1e-10));
  }

  /** Takes a schedule if it is the shortest so far, and says whether it was. */
  offer(starts: Float64Array | undefined): boolean {
    if (starts === undefined) return false;
    const makespan = this.problem.makespan(starts);
    if (makespan >= this.makespan) return false;
    this.starts = starts;
    this.makespan = makespan;
    return true;
  }

  /** A time to beat, `share` of the way from the bound to the best schedule. If it cannot be, it is the new bound. */
  aim(share: number): number {
    const { lowerBound, makespan } = this;
    return this.problem.integral ? lowerBound + 1 + Math.floor(share * (makespan - lowerBound)) : makespan;
  }
}
