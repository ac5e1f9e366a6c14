import type { Effort } from "./effort.js";
import { bitsOf, type JobBits, keyOf } from "./job-bits.js";
import type { Problem } from "./problem.js";

/** Every set of jobs that can run together, each known by its number. */
export class JobSets {
  private readonly sets: readonly (readonly number[])[];
  private numbers: ReadonlyMap<number, number> | undefined;
  private bits: readonly JobBits[] | undefined;
  /** `width` jobs for each set, filled out with a job past the last, whose value is 0. Even loops are much faster. */
  private readonly members: Int32Array;
  private readonly width: number;
  private readonly values: Float64Array;
  private readonly totals: Float64Array;

  private constructor(sets: readonly (readonly number[])[], size: number) {
    this.sets = sets;
    this.width = sets.reduce((most, jobs) => Math.max(most, jobs.length), 0);
    this.members = new Int32Array(sets.length * this.width).fill(size);
    for (const [set, jobs] of sets.entries()) this.members.set(jobs, set * this.width);
    this.values = new Float64Array(size + 1);
    this.totals = new Float64Array(sets.length);
  }

  /** Nothing, if there are over `most` sets or the effort runs out. Jobs that take no time are in no set. */
  static list(problem: Problem, most: number, effort: Effort): JobSets | undefined {
    const sets: number[][] = [];
    const free = problem.capacities.slice();
    const mustStop = (): boolean => sets.length > most || effort.exhausted;
    function extend(chosen: readonly number[], from: number): void {
      for (let job = from; job < problem.size && !mustStop(); job++) {
        effort.left -= problem.stepsPerTest;
        if (problem.durationOf(job) === 0 || !problem.fits(job, free)) continue;
        const set = chosen.concat(job);
        sets.push(set);
        effort.left -= 16;
        problem.take(job, free);
        extend(set, job + 1);
        problem.release(job, free);
      }
    }
    extend([], 0);
    return mustStop() ? undefined : new JobSets(sets, problem.size);
  }

  get count(): number {
    return this.sets.length;
  }

  jobsOf(set: number): readonly number[] {
    return this.sets[set]!;
  }

  /** The set of these jobs, in any order. They must be able to run together. */
  numberOf(jobs: readonly number[]): number {
    this.numbers ??= new Map(this.sets.map((members, set) => [keyOf(members), set]));
    return this.numbers.get(keyOf(jobs))!;
  }

  /** Tests whether a set has these `jobs`, and no other of those that they are `among`. */
  matcher(jobs: readonly number[], among: readonly number[]): (set: number) => boolean {
    this.bits ??= this.sets.map(bitsOf);
    const [bits, wanted, mask] = [this.bits, bitsOf(jobs), bitsOf(among)];
    return (set) => (bits[set]!.low & mask.low) === wanted.low && (bits[set]!.high & mask.high) === wanted.high;
  }

  sum(set: number, valueOfJob: Float64Array): number {
    let sum = 0;
    for (const job of this.jobsOf(set)) sum += valueOfJob[job]!;
    return sum;
  }

  /** For each of `sets`, the sum of its jobs' values. The next call overwrites the result. */
  sums(sets: readonly number[], valueOfJob: Float64Array, effort: Effort): Float64Array {
    const { members, width, values, totals } = this;
    values.set(valueOfJob);
    for (let at = 0; at < sets.length; at++) {
      let total = 0;
      for (let member = sets[at]! * width, end = member + width; member < end; member++) {
        total += values[members[member]!]!;
      }
      totals[at] = total;
    }
    effort.left -= (sets.length * width) / 6;
    return totals;
  }
}
