import { CAVE_CUTOFFS } from "../limits.js";
import type { Effort } from "./effort.js";

/** Where the exact search stands just after jobs have ended. */
export interface State {
  /** The set of jobs, as a sum of bits. */
  readonly started: number;
  readonly now: number;
  readonly running: readonly number[];
  /** A waiting job that must start before the running ones have all ended. */
  readonly owed: number | undefined;
}

/** The time that was left, the job owed, then each running job and the time that was left after its end. */
type DeadEnd = readonly number[];
const NOTHING_OWED = -1;

/** States of the exact search that lead nowhere. Times count back from the deadline, so they hold for any deadline. */
export class DeadEnds {
  /** When each job ends in the search's current state. */
  private readonly ends: Float64Array;
  private readonly byStarted = new Map<number, DeadEnd[]>();
  private count = 0;

  constructor(ends: Float64Array) {
    this.ends = ends;
  }

  /** Whether the same jobs were started before, with no less time left after any of them, and that led nowhere. */
  covers({ started, now, running, owed }: State, deadline: number, effort: Effort): boolean {
    const deadEnds = this.byStarted.get(started) ?? [];
    effort.left -= 8 + deadEnds.length;
    return deadEnds.some((deadEnd) => {
      const lead = deadEnd[0]! - (deadline - now);
      // A job that ends sooner could end the block too soon, so a state that owed a job covers only itself, later.
      const mustMatch = deadEnd[1] !== NOTHING_OWED;
      if (lead < 0 || (mustMatch && (deadEnd[1] !== owed || deadEnd.length !== 2 + 2 * running.length))) return false;
      for (let at = 2; at < deadEnd.length; at += 2) {
        const job = deadEnd[at]!;
        const jobLead = deadEnd[at + 1]! - (deadline - (running.includes(job) ? this.ends[job]! : now));
        if (mustMatch ? jobLead !== lead : jobLead < 0) return false;
      }
      return true;
    });
  }

  add({ started, now, running, owed = NOTHING_OWED }: State, deadline: number): void {
    if (this.count++ >= CAVE_CUTOFFS.deadEnds.value) return;
    const deadEnd = [deadline - now, owed];
    for (const job of running) deadEnd.push(job, deadline - this.ends[job]!);
    // `concat` and `slice` make arrays with no room to spare.
    this.byStarted.set(started, (this.byStarted.get(started) ?? []).concat([deadEnd.slice()]));
  }
}
