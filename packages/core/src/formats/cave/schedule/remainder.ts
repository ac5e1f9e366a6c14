// The linear programme of relaxation.ts, for what remains of a partial schedule whose times are whole numbers. Each
// step of the search lowers the jobs' times and rules out sets. Neither spoils the dual solution, so the dual simplex
// method gets from one step's optimum to the next in a few pivots.
//
// No proof rests on the pivots, in which rounding errors build up. They only propose weights, and `certify` works out
// afresh what those weights prove.

import type { Effort } from "./effort.js";
import type { JobSets } from "./job-sets.js";

const TOLERANCE = 1e-7;
const PIVOTS_PER_JOB = 10;
/** Over a hundred times the relative error of a sum over the largest pool that is searched. */
const ROUNDING = 1e-12;
/** In the basis, a set that is ruled out: its time must come to zero. */
const RULED_OUT = -1;

/** No set that may still run weighs over 1, so what remains takes at least `weightLeft`. */
export interface Certificate {
  readonly weights: Float64Array;
  readonly weightLeft: number;
}

export interface SetInUse {
  readonly set: number;
  readonly time: number;
}

export class Remainder {
  private readonly sets: JobSets;
  /** The time that each job still needs. */
  private readonly left: Float64Array;
  /** The sets that may still run, and the reduced cost of each. */
  private open: number[] = [];
  private costs: number[] = [];
  /** For each row, a set and the time that it runs. */
  private readonly basis: Int32Array;
  private readonly times: Float64Array;
  /** The inverse of the basis, a column for each job. Those of jobs that have ended are not kept up. */
  private readonly inverse: readonly Float64Array[];
  private readonly cells: Float64Array;
  private readonly duals: Float64Array;
  private readonly weights: Float64Array;
  private readonly scratch: Float64Array;
  private next: Remainder | undefined;

  private constructor(sets: JobSets, size: number, effort: Effort) {
    this.sets = sets;
    this.left = new Float64Array(size);
    this.basis = new Int32Array(size).fill(RULED_OUT);
    this.times = new Float64Array(size);
    this.cells = new Float64Array(size * size);
    this.inverse = Array.from({ length: size }, (_, job) => this.cells.subarray(job * size, (job + 1) * size));
    this.duals = new Float64Array(size);
    this.weights = new Float64Array(size);
    this.scratch = new Float64Array(size);
    effort.left -= 16 * size;
  }

  /** The programme before any job has started, not yet solved. */
  static whole(sets: JobSets, durations: Float64Array, effort: Effort): Remainder {
    const whole = new Remainder(sets, durations.length, effort);
    whole.left.set(durations);
    whole.times.set(durations);
    for (const [job, column] of whole.inverse.entries()) column[job] = 1;
    for (let set = 0; set < sets.count; set++) {
      whole.open.push(set);
      // Costs that differ a little break the ties on which the method would stall.
      whole.costs.push(1 + TOLERANCE * ((set * Math.SQRT2) % 1));
    }
    effort.left -= sets.count;
    return whole;
  }

  /** The programme after `ran` have run together for `elapsed`, not yet solved. The next call overwrites it. */
  after(ran: readonly number[], elapsed: number, effort: Effort): Remainder {
    const next = this.copy(effort);
    for (const job of ran) {
      next.left[job]! -= elapsed;
      addTo(next.times, this.inverse[job]!, -elapsed);
    }
    next.keepSetsAfter(ran, effort);
    return next;
  }

  /** The programme with some sets ruled out, not yet solved. The next call, or one of `after`, overwrites it. */
  without(isOut: (set: number) => boolean, effort: Effort): Remainder {
    const next = this.copy(effort);
    next.ruleOut(isOut, effort);
    return next;
  }

  ruleOut(isOut: (set: number) => boolean, effort: Effort): void {
    const { basis, open, costs } = this;
    for (let row = 0; row < basis.length; row++)
      if (basis[row] !== RULED_OUT && isOut(basis[row]!)) basis[row] = RULED_OUT;
    this.open = [];
    this.costs = [];
    for (let at = 0; at < open.length; at++) {
      if (isOut(open[at]!)) continue;
      this.open.push(open[at]!);
      this.costs.push(costs[at]!);
    }
    effort.left -= (open.length + this.open.length) / 2;
  }

  get openSets(): readonly number[] {
    return this.open;
  }

  /** Whether just these jobs may run together. */
  allows(jobs: readonly number[], effort: Effort): boolean {
    effort.left -= 8 + this.open.length / 64;
    return this.open.includes(this.sets.numberOf(jobs));
  }

  /** The sets that the solution gives some time. */
  setsInUse(): SetInUse[] {
    const rows = Array.from(this.basis, (set, row) => ({ set, time: this.times[row]! }));
    return rows.filter(({ set, time }) => set !== RULED_OUT && time > TOLERANCE);
  }

  /** Nothing, if it is proved that what remains cannot be done within `span`. */
  solve(span: number, effort: Effort): Certificate | undefined {
    const { left, duals } = this;
    for (let pivots = 0; pivots < PIVOTS_PER_JOB * left.length && !effort.exhausted; pivots++) {
      const row = this.leavingRow();
      if (row < 0 || dot(left, duals) > span * (1 + 2 * TOLERANCE)) break;
      this.pivot(row, span, effort);
      effort.left -= 6 * left.length + this.open.length / 4;
    }
    return this.certify(span, effort);
  }

  /** For each job, how long the solution runs it together with all of `running`. Read it at once. */
  timesBeside(running: readonly number[]): Float64Array {
    const beside = this.scratch.fill(0);
    this.basis.forEach((set, row) => {
      const time = this.times[row]!;
      if (set === RULED_OUT || time < TOLERANCE) return;
      const jobs = this.sets.jobsOf(set);
      if (running.every((job) => jobs.includes(job))) for (const job of jobs) beside[job]! += time;
    });
    return beside;
  }

  /** The one of `jobs` that looks hardest to place: it is long, and in few of the open sets. */
  scarcest(jobs: readonly number[], effort: Effort): number | undefined {
    const choices = this.scratch.fill(0);
    for (const set of this.open) for (const job of this.sets.jobsOf(set)) choices[job]! += 1 / this.left[job]! ** 2;
    effort.left -= this.open.length;
    return jobs.toSorted((a, b) => choices[a]! - choices[b]!)[0];
  }

  /** It shares the lists of sets and costs, until `ruleOut` gives it its own. */
  private copy(effort: Effort): Remainder {
    this.next ??= new Remainder(this.sets, this.left.length, effort);
    const { next, left } = this;
    next.left.set(left);
    next.duals.set(this.duals);
    next.times.set(this.times);
    next.basis.set(this.basis);
    next.cells.set(this.cells);
    next.open = this.open;
    next.costs = this.costs;
    effort.left -= 10 * left.length;
    return next;
  }

  /**
   * Keeps the sets that can still run. Such a set has no job that has ended. And as jobs cannot be paused, with any
   * running job it has all that end no sooner. A sum of marks tells both: a running job is a bit, and an
   * ended one makes the sum negative.
   */
  private keepSetsAfter(ran: readonly number[], effort: Effort): void {
    const { sets, left, scratch: marks } = this;
    const running = ran.filter((job) => left[job]! > 0);
    for (let job = 0; job < left.length; job++) marks[job] = left[job] === 0 ? -(1 << running.length) : 0;
    for (const [bit, job] of running.entries()) marks[job] = 1 << bit;
    const allowed = running.map((job) =>
      running.reduce((sum, other) => (left[other]! >= left[job]! ? sum + marks[other]! : sum), 0),
    );
    this.ruleOut((set) => {
      const sum = sets.sum(set, marks);
      return sum < 0 || (sum > 0 && !allowed.includes(sum));
    }, effort);
  }

  /** The row whose time is furthest from what is allowed, or -1 at the optimum. */
  private leavingRow(): number {
    const { basis, times } = this;
    let leaving = -1;
    let worst = TOLERANCE;
    for (let row = 0; row < basis.length; row++) {
      const excess = basis[row] === RULED_OUT ? Math.abs(times[row]!) : -times[row]!;
      if (excess <= worst) continue;
      leaving = row;
      worst = excess;
    }
    return leaving;
  }

  /** Moves the duals along `row` of the inverse until a set's reduced cost is zero, and gives that set the row. */
  private pivot(row: number, span: number, effort: Effort): void {
    const { sets, open, costs, left, inverse, scratch: direction } = this;
    const time = this.times[row]!;
    const sign = Math.sign(time);
    for (let job = 0; job < left.length; job++) direction[job] = left[job]! > 0 ? sign * inverse[job]![row]! : 0;
    const rates = sets.sums(open, direction, effort);
    let entering: number | undefined;
    // A step this long raises the bound past the span, so it will do when no set stops it.
    let step = (span + 1) / Math.abs(time);
    for (let at = 0; at < open.length; at++) {
      if (costs[at]! >= step * rates[at]! || rates[at]! <= TOLERANCE) continue;
      entering = open[at];
      step = costs[at]! / rates[at]!;
    }
    for (let at = 0; at < open.length; at++) costs[at]! -= step * rates[at]!;
    addTo(this.duals, direction, step);
    if (entering !== undefined) this.enter(entering, row);
  }

  private enter(set: number, row: number): void {
    const { left, inverse, times } = this;
    const change = this.scratch.fill(0);
    for (const job of this.sets.jobsOf(set)) addTo(change, inverse[job]!, 1);
    const pivot = change[row]!;
    change[row] = pivot - 1;
    addTo(times, change, -times[row]! / pivot);
    for (let job = 0; job < left.length; job++) {
      const column = inverse[job]!;
      if (left[job] === 0 || Math.abs(column[row]!) < ROUNDING) continue;
      addTo(column, change, -column[row]! / pivot);
    }
    this.basis[row] = set;
  }

  /** Holds for any duals, right or wrong. It also rules out each set that would waste too much in one unit of time. */
  private certify(span: number, effort: Effort): Certificate | undefined {
    const { sets, open, costs, duals, weights } = this;
    const sums = sets.sums(open, duals, effort);
    let heaviest = 1;
    for (let at = 0; at < open.length; at++) if (sums[at]! > heaviest) heaviest = sums[at]!;
    let magnitude = 1;
    for (let job = 0; job < duals.length; job++) {
      weights[job] = duals[job]! / heaviest;
      magnitude += Math.abs(weights[job]!);
    }
    const weightLeft = dot(this.left, weights) - ROUNDING * magnitude * span;
    if (weightLeft > span) return undefined;

    let kept = 0;
    for (let at = 0; at < open.length; at++) {
      const waste = 1 - sums[at]! / heaviest;
      if (weightLeft + waste > span) continue;
      open[kept] = open[at]!;
      costs[kept++] = costs[at]!;
    }
    open.length = kept;
    costs.length = kept;
    return { weights, weightLeft };
  }
}

function dot(values: Float64Array, others: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]! * others[at]!;
  return sum;
}

function addTo(target: Float64Array, values: Float64Array, factor: number): void {
  for (let at = 0; at < values.length; at++) target[at]! += factor * values[at]!;
}
