// Finds good schedules quickly. Jobs have no order among them, so a schedule read backwards is a schedule too, and
// packing it again from its far end never makes it longer. The search moves a few jobs in a list, packs it, and packs
// that from the other end.

import { itemAt } from "../../../base/item-at.js";
import { Random } from "../../../base/random.js";
import type { Effort } from "./effort.js";
import { Packer } from "./packer.js";
import type { Problem } from "./problem.js";

/** After this many tries for each job without a gain, a slightly longer schedule is taken, to get out of a rut. */
const PATIENCE_PER_JOB = 8;

export class LocalSearch {
  private readonly problem: Problem;
  private readonly random = new Random(1);
  private readonly packer: Packer;
  private current: Int32Array;
  private currentMakespan: number;
  private triesSinceGain = 0;

  constructor(problem: Problem, starts: Float64Array) {
    this.problem = problem;
    this.packer = new Packer(problem);
    this.packer.starts.set(starts);
    this.current = this.latestEndFirst(problem.jobs());
    this.currentMakespan = problem.makespan(starts);
  }

  /** The next schedule that is shorter than `below`, or nothing when the effort runs out. */
  improve(below: number, effort: Effort): Float64Array | undefined {
    const { size } = this.problem;
    while (!effort.exhausted) {
      const order = this.current.slice();
      for (let moves = this.random.between(1, 2); moves > 0; moves--)
        move(order, this.random.below(size), this.random.below(size));
      this.packer.pack(order, effort);
      const makespan = this.packer.pack(this.latestEndFirst(order), effort);
      const stuck = ++this.triesSinceGain > PATIENCE_PER_JOB * size;
      if (makespan <= this.currentMakespan || stuck) {
        if (makespan !== this.currentMakespan) this.triesSinceGain = 0;
        this.current = this.latestEndFirst(order);
        this.currentMakespan = makespan;
      }
      if (makespan < below) return this.packer.starts.slice();
    }
    return undefined;
  }

  /** Sorts in place. Reversed, the list is nearly in order already, which suits insertion sort. */
  private latestEndFirst(order: Int32Array): Int32Array {
    const { problem } = this;
    const { starts } = this.packer;
    order.reverse();
    for (let next = 1; next < order.length; next++) {
      const job = order[next]!;
      const end = problem.endOf(job, starts);
      let at = next;
      for (; at > 0 && problem.endOf(order[at - 1]!, starts) < end; at--) order[at] = order[at - 1]!;
      order[at] = job;
    }
    return order;
  }
}

function move(order: Int32Array, from: number, to: number): void {
  const job = itemAt(order, from);
  if (from < to) order.copyWithin(from, from + 1, to + 1);
  else order.copyWithin(to + 1, to, from);
  order[to] = job;
}
