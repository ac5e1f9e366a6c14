import { CAVE_CUTOFFS } from "../limits.js";
import type { Effort } from "./effort.js";

/**
 * The search from a time when no job runs, for the schedules in which one job starts as early as it can. What leads
 * nowhere in it may still lead to other schedules, until the whole of it has failed.
 */
export interface Opening {
  readonly job: number;
  /** The least time that must be left when the job starts. */
  readonly leastTimeLeft: number;
  hasFailed: boolean;
}

/** Where the exact search stands just after jobs have ended. */
export interface State {
  /** The set of jobs, as a sum of bits. */
  readonly started: number;
  readonly now: number;
  readonly running: readonly number[];
  /** The opening whose job still waits. */
  readonly opening: Opening | undefined;
}

interface DeadEnd {
  readonly opening: Opening | undefined;
  /** The time that was left, then each running job and the time that was left after its end. */
  readonly times: readonly number[];
  readonly next: DeadEnd | undefined;
}

/** States of the exact search that lead nowhere. Times count back from the deadline, so they hold for any deadline. */
export class DeadEnds {
  /** When each job ends in the search's current state. */
  private readonly ends: Float64Array;
  private readonly byStarted = new Map<number, DeadEnd>();
  private readonly openings = new Map<string, Opening>();
  private count = 0;

  constructor(ends: Float64Array) {
    this.ends = ends;
  }

  /** The same opening each time that a search gets there, so that it goes on from what the earlier ones learnt. */
  opening(started: number, span: number, job: number, duration: number): Opening {
    const key = `${started} ${span} ${job}`;
    const known = this.openings.get(key);
    if (known) return known;
    // Past the middle, the job would start earlier in the same schedule read backwards.
    const opening = { job, leastTimeLeft: (span + duration) / 2, hasFailed: false };
    if (this.hasRoom()) this.openings.set(key, opening);
    return opening;
  }

  /** Whether the same jobs were started before, with no less time left after any of them, and that led nowhere. */
  covers(state: State, deadline: number, effort: Effort): boolean {
    effort.left -= 8;
    for (let deadEnd = this.byStarted.get(state.started); deadEnd; deadEnd = deadEnd.next) {
      effort.left--;
      const { opening, times } = deadEnd;
      const holdsHere = opening === undefined || opening.hasFailed || opening === state.opening;
      if (holdsHere && this.isNoBetter(state, deadline, times)) return true;
    }
    return false;
  }

  add({ started, now, running, opening }: State, deadline: number): void {
    if (!this.hasRoom()) return;
    const times = [deadline - now];
    for (const job of running) times.push(job, deadline - this.ends[job]!);
    // `slice` makes an array with no room to spare.
    this.byStarted.set(started, { opening, times: times.slice(), next: this.byStarted.get(started) });
  }

  private hasRoom(): boolean {
    return this.count++ < CAVE_CUTOFFS.deadEnds.value;
  }

  private isNoBetter({ now, running }: State, deadline: number, times: readonly number[]): boolean {
    if (times[0]! < deadline - now) return false;
    for (let at = 1; at < times.length; at += 2) {
      const job = times[at]!;
      if (times[at + 1]! < deadline - (running.includes(job) ? this.ends[job]! : now)) return false;
    }
    return true;
  }
}
