// A deadlock is a set of stuck jobs in which every type that one of them waits for can be used up. The search starts
// from one type, and adds a holder of the first type that is not yet used up. That job's own wait may add a type to use
// up. Counts are only added and compared, so large ones cost no more than small ones.

import { itemAt } from "../../../base/item-at.js";
import type { Effort } from "../schedule/effort.js";
import { Holders, type Untried } from "./holders.js";
import type { Stops } from "./stops.js";
import { StuckJobs } from "./stuck-jobs.js";

const STEPS_PER_CHOICE = 16;
const NO_GATE = -1;
/** Keeps a bound that was worked out with a division on the safe side. */
const ROUNDING = 1e-6;

/** The choice of one more job. These are kept on a stack of our own, since a ring can be thousands of jobs long. */
interface Choice {
  /** Which of the goals it serves. */
  readonly goal: number;
  readonly untried: Untried;
  readonly firstHolder: number;
  /** Where its own stops start in the trail. */
  readonly trailStart: number;
}

/** Which deadlocks to look for. By default, any. */
export interface Scope {
  readonly mostJobs?: number;
  /** The most types that the jobs wait for. */
  readonly mostTypes?: number;
}

/** The stops of a deadlock within the scope. Finding none is a proof, unless the effort is exhausted. */
export function searchDeadlock(stops: Stops, scope: Scope, effort: Effort): readonly number[] | undefined {
  if (effort.exhausted) return undefined;
  effort.left -= stops.problem.size + stops.count;
  return new Search(stops, scope, effort).run();
}

class Search {
  private readonly stops: Stops;
  private readonly mostJobs: number;
  private readonly effort: Effort;
  private readonly holders: Holders;
  private readonly stuck: StuckJobs;
  /** Stops that an open choice has tried. Every set with one of them has been seen, or is being looked at. */
  private readonly tried: Uint8Array;
  /** The same stops, in the order tried. */
  private readonly trail: number[] = [];
  /** For each creature, the last call of `mayCloseGap` that counted it. */
  private readonly countedIn: Int32Array;
  private counts = 0;
  private firstType = 0;

  constructor(stops: Stops, { mostJobs = Infinity, mostTypes = Infinity }: Scope, effort: Effort) {
    this.stops = stops;
    this.mostJobs = mostJobs;
    this.effort = effort;
    this.holders = new Holders(stops, effort);
    this.stuck = new StuckJobs(stops, mostTypes, effort);
    this.tried = new Uint8Array(stops.count);
    this.countedIn = new Int32Array(stops.problem.capacities.length);
  }

  /** Late types go first: few stops hold them, and ruling one out takes holders from every earlier type. */
  run(): readonly number[] | undefined {
    for (const type of this.stops.lastTypesFirst) {
      if (this.effort.exhausted) break;
      if (this.useUp(type)) return this.stuck.chosen;
      this.holders.ruleOut(type);
    }
    return undefined;
  }

  /** Looks for a deadlock in which none of this type is free. */
  private useUp(type: number): boolean {
    const { stuck } = this;
    this.firstType = type;
    const choices = [this.open(0)];
    let hopeful = this.mayReachGoals(0);
    for (let choice = choices.at(-1); choice && !this.effort.exhausted; choice = choices.at(-1)) {
      if (hopeful && this.addNextHolder(choice)) {
        let goal = choice.goal;
        while (goal <= stuck.chosen.length && stuck.gapOf(this.typeOf(goal)) <= 0) goal++;
        if (goal > stuck.chosen.length) return true;
        this.effort.left -= goal - choice.goal;
        choices.push(this.open(goal));
      } else {
        this.close(choice);
        choices.pop();
        stuck.removeLast();
        // The bounds take a pass over the holders, so they are worked out only where a first try has failed.
        const previous = choices.at(-1);
        hopeful = previous !== undefined && this.mayReachGoals(previous.goal);
      }
    }
    return false;
  }

  /** The goals are the types to use up: the first one, then the one that each stuck job waits for. */
  private typeOf(goal: number): number {
    return goal === 0 ? this.firstType : this.stops.typeAt(itemAt(this.stuck.chosen, goal - 1));
  }

  private get room(): number {
    return this.mostJobs - this.stuck.chosen.length;
  }

  private open(goal: number): Choice {
    this.effort.left -= STEPS_PER_CHOICE;
    const untried = this.holders.untried(this.typeOf(goal));
    return { goal, untried, firstHolder: untried.next, trailStart: this.trail.length };
  }

  private close({ untried, firstHolder, trailStart }: Choice): void {
    untried.next = firstHolder;
    for (const stop of this.trail.splice(trailStart)) this.tried[stop] = 0;
  }

  private addNextHolder({ goal, untried }: Choice): boolean {
    const gap = this.stuck.gapOf(this.typeOf(goal));
    while (untried.next < untried.end && this.room * this.holders.amountOf(untried.next) >= gap) {
      const stop = this.holders.stopOf(untried.next++);
      if (!this.isAvailable(stop)) continue;
      this.tried[stop] = 1;
      this.trail.push(stop);
      this.stuck.add(stop);
      return true;
    }
    return false;
  }

  private isAvailable(stop: number): boolean {
    if (--this.effort.left <= 0) return false;
    return this.tried[stop] === 0 && !this.holders.isRuledOut(stop) && this.stuck.admits(stop);
  }

  /** False when some goal from this one on is surely out of reach. */
  private mayReachGoals(firstGoal: number): boolean {
    for (let goal = firstGoal; goal <= this.stuck.chosen.length; goal++) {
      if (--this.effort.left <= 0) return false;
      const type = this.typeOf(goal);
      if (this.stuck.gapOf(type) > 0 && !this.mayUseUp(type)) return false;
    }
    return true;
  }

  /** Tries as a gate each type that the greediest holder left must take on its way. */
  private mayUseUp(type: number): boolean {
    const { stops, holders } = this;
    const { next, end } = holders.untried(type);
    let greediest = next;
    while (greediest < end && !this.isAvailable(holders.stopOf(greediest))) greediest++;
    if (!this.mayCloseGap(type, greediest, NO_GATE)) return false;
    const stop = holders.stopOf(greediest);
    for (let earlier = stops.startOf(stop); earlier < stop && !this.effort.exhausted; earlier++) {
      if (!this.mayCloseGap(type, greediest, stops.typeAt(earlier))) return false;
    }
    return true;
  }

  /**
   * Whether the holders from `first` on might hold all that is free of a type. Each creature counts once, with its
   * greediest. Those that must first take some of the `gate` type count together: at best they spend all that is free
   * of it, at the rate of the one that gets the most for it.
   */
  private mayCloseGap(type: number, first: number, gate: number): boolean {
    const { stops, holders, stuck, countedIn } = this;
    const gap = stuck.gapOf(type);
    const count = ++this.counts;
    let { room } = this;
    let ungated = 0;
    let gated = 0;
    for (let holder = first, { end } = holders.untried(type); holder < end && room > 0; holder++) {
      const stop = holders.stopOf(holder);
      const creature = stops.creatureAt(stop);
      if (--this.effort.left <= 0) return false;
      if (countedIn[creature] === count || !this.isAvailable(stop)) continue;
      const toll = gate === NO_GATE ? 0 : stops.heldBefore(stop, gate);
      if (toll > 0) {
        gated = Math.max(gated, (holders.amountOf(holder) * stuck.freeOf(gate)) / toll);
      } else {
        ungated += holders.amountOf(holder);
        countedIn[creature] = count;
        room--;
      }
      if (ungated + gated + ROUNDING >= gap) return true;
    }
    return room === 0 && gate !== NO_GATE;
  }
}
