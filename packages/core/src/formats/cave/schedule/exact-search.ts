// Depth-first search through time: whenever jobs end, try each set of waiting jobs that fits. Four rules cut it short.
// - Bound: the work left on some resource, or the weight left under the relaxation, cannot be done in time. Where the
//   sets of jobs can be listed, the relaxation is solved again at each step, and also says which jobs to try first.
// - Left shift: a job that would have fitted a moment earlier is not started now.
// - Dominance: these same jobs were started before, with none of them ending later, and that led nowhere.
// - Block order: a schedule splits into blocks wherever no job runs across. They can come in any order, and each can be
//   read backwards. So from a time when no job runs, it looks only for the schedules in which the job that is hardest to
//   place starts as early as it can: in the next block, and not past the middle. This needs the list of sets.
// Left shift and dominance are safe together because a job is always tried started before it is tried waiting, so each
// of them points to a schedule that has been ruled out already. Neither makes a job start later, so both are safe with
// block order too.

import { DeadEnds, type Opening } from "./dead-ends.js";
import { Effort } from "./effort.js";
import { Priorities } from "./priorities.js";
import type { Problem } from "./problem.js";
import type { Programme } from "./programme.js";
import type { Certificate, Remainder } from "./remainder.js";

/** `found`, `none` (proved), or `unknown` (the effort ran out). */
export type SearchResult = "found" | "none" | "unknown";

/** A time at which jobs may start. */
interface Moment extends Certificate {
  readonly now: number;
  /** The jobs that had not started before now. */
  readonly waiting: readonly number[];
  readonly running: number[];
  /** Its job waits, and must start before this block ends. */
  readonly opening: Opening | undefined;
  /** What is left to do on each resource. */
  readonly work: ArrayLike<number>;
  readonly remainder: Remainder | undefined;
}

export class ExactSearch {
  /** The schedule, after `found`. */
  readonly starts: Float64Array;
  private readonly problem: Problem;
  private readonly weights: Float64Array;
  private readonly order: readonly number[];
  private readonly programme: Programme | undefined;
  /** A set of jobs is a sum of these powers of two. It must be exact, which is why the size of a pool has a cutoff. */
  private readonly bits: Float64Array;
  private readonly ends: Float64Array;
  private readonly free: Int32Array;
  private readonly deadEnds: DeadEnds;
  private readonly priorities: Priorities;
  private below = 0;
  private effort = new Effort(0);

  /** Without the `programme`, it is poor at finding schedules. */
  constructor(problem: Problem, weights: Float64Array, programme?: Programme) {
    const { size } = problem;
    this.problem = problem;
    this.weights = weights;
    this.order = [...problem.jobs()]
      .filter((job) => problem.durationOf(job) > 0)
      .sort((a, b) => weights[b]! - weights[a]! || problem.durationOf(b) - problem.durationOf(a));
    this.programme = programme;
    this.bits = new Float64Array(size).map((_, job) => 2 ** job);
    this.starts = new Float64Array(size);
    this.ends = new Float64Array(size);
    this.free = problem.capacities.slice();
    this.deadEnds = new DeadEnds(this.ends);
    this.priorities = new Priorities(problem);
  }

  /** Looks for a schedule shorter than `below`. Each call starts afresh, with what the earlier ones learnt. */
  search(below: number, effort: Effort): SearchResult {
    const { problem, weights, order } = this;
    this.below = below;
    this.effort = effort;
    this.free.set(problem.capacities);
    this.priorities.restart();
    effort.left -= 16 * problem.size;
    const weightLeft = order.reduce((sum, job) => sum + weights[job]! * problem.durationOf(job), 0);
    const remainder = this.programme?.whole(below - 1, effort);
    const work = problem.work();
    const first = { now: 0, waiting: order, running: [], opening: undefined, work, weights, weightLeft, remainder };
    if (this.explore(first, order, 0)) return "found";
    return effort.exhausted ? "unknown" : "none";
  }

  private start(job: number, now: number): void {
    this.starts[job] = now;
    this.ends[job] = now + this.problem.durationOf(job);
    this.problem.take(job, this.free);
  }

  private endOf(job: number): number {
    return this.ends[job]!;
  }

  /** Goes on from `moment`, unless the programme for what remains rules that out. */
  private explore(moment: Moment, candidates: readonly number[], started: number): boolean {
    const { now, waiting, running, work, remainder } = moment;
    if (remainder === undefined) return this.choose(moment, candidates, 0, started);
    const certificate = remainder.solve(this.below - 1 - now, this.effort);
    if (certificate === undefined) return false;
    this.priorities.reached(waiting);
    const opened = running.length === 0 ? this.open(moment, remainder, started) : undefined;
    const opening = opened ?? moment.opening;
    const ranked = this.priorities.rank(opened ? waiting : candidates, remainder.timesBeside(running), opening?.job);
    const { weights, weightLeft } = certificate;
    if (this.choose({ now, waiting, running, opening, work, weights, weightLeft, remainder }, ranked, 0, started))
      return true;
    if (opened && !this.effort.exhausted) opened.hasFailed = true;
    return false;
  }

  private open({ now, waiting }: Moment, remainder: Remainder, started: number): Opening | undefined {
    const job = remainder.scarcest(waiting, this.effort);
    if (job === undefined) return undefined;
    return this.deadEnds.opening(started, this.below - 1 - now, job, this.problem.durationOf(job));
  }

  /** Tries each way to start some of `candidates`, from position `from` on. */
  private choose(moment: Moment, candidates: readonly number[], from: number, started: number): boolean {
    const { problem, free, effort } = this;
    for (let at = from; at < candidates.length && !effort.exhausted; at++) {
      const job = candidates[at]!;
      effort.left -= problem.stepsPerTest;
      if (!problem.fits(job, free)) continue;
      this.start(job, moment.now);
      moment.running.push(job);
      if (this.choose(moment, candidates, at + 1, started + this.bits[job]!)) return true;
      moment.running.pop();
      problem.release(job, free);
    }
    return !effort.exhausted && this.advance(moment, started);
  }

  /** Moves on to the next time that jobs end. */
  private advance(moment: Moment, started: number): boolean {
    const { problem, free, below, deadEnds, effort } = this;
    const { weights } = moment;
    if (moment.running.length === 0) return moment.waiting.length === 0;
    let now = Number.POSITIVE_INFINITY;
    let runningWeight = 0;
    for (const job of moment.running) {
      const end = this.endOf(job);
      if (end >= below) return false;
      now = Math.min(now, end);
      runningWeight += weights[job]!;
    }
    effort.left -= 4;
    const elapsed = now - moment.now;
    const weightLeft = moment.weightLeft - runningWeight * elapsed;
    if (problem.roundBound(now + weightLeft) >= below) return false;
    if (moment.remainder?.allows(moment.running, effort) === false) return false;
    const work = this.workLeft(moment.work, now, elapsed);
    if (work === undefined) return false;
    const running = moment.running.filter((job) => this.endOf(job) > now);
    const opening = moment.opening && moment.running.includes(moment.opening.job) ? undefined : moment.opening;
    if (opening && (running.length === 0 || below - 1 - now < opening.leastTimeLeft)) return false;
    const state = { started, now, running, opening };
    if (deadEnds.covers(state, below, effort)) return false;

    const waiting = moment.waiting.filter((job) => !moment.running.includes(job));
    const heldBack = waiting.filter((job) => !problem.fits(job, free));
    const ended = moment.running.filter((job) => this.endOf(job) === now);
    const remainder = moment.remainder?.after(moment.running, elapsed, effort);
    effort.left -= 32 + 2 * waiting.length * problem.stepsPerTest;
    for (const job of ended) problem.release(job, free);
    if (this.explore({ now, waiting, running, opening, work, weights, weightLeft, remainder }, heldBack, started))
      return true;
    for (const job of ended) problem.take(job, free);
    if (!effort.exhausted) deadEnds.add(state, below);
    return false;
  }

  /** Nothing, if what is left on some resource cannot be done in time. */
  private workLeft(before: ArrayLike<number>, now: number, elapsed: number): number[] | undefined {
    const { problem, free } = this;
    const { capacities } = problem;
    const work: number[] = [];
    this.effort.left -= capacities.length / 2;
    for (let resource = 0; resource < capacities.length; resource++) {
      const left = before[resource]! - (problem.capacityOf(resource) - free[resource]!) * elapsed;
      if (problem.roundBound(now + left / problem.capacityOf(resource)) >= this.below) return undefined;
      work.push(left);
    }
    return work;
  }
}
