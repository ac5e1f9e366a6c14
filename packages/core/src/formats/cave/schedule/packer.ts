import type { Effort } from "./effort.js";
import type { Problem } from "./problem.js";

/** Makes a list of all the jobs into a schedule, by putting each at its earliest possible time. */
export class Packer {
  readonly starts: Float64Array;
  private readonly problem: Problem;
  /** The schedule being packed, as a linked list of stretches of time, each with what is free in it. */
  private readonly stretchStart: Float64Array;
  private readonly nextStretch: Int32Array;
  private readonly free: Int32Array;

  constructor(problem: Problem) {
    this.problem = problem;
    this.starts = new Float64Array(problem.size);
    this.stretchStart = new Float64Array(problem.size + 1);
    this.nextStretch = new Int32Array(problem.size + 1);
    this.free = new Int32Array((problem.size + 1) * problem.capacities.length);
  }

  /** Sets `starts`, and gives the makespan. */
  pack(order: Int32Array, effort: Effort): number {
    const { problem, stretchStart, nextStretch, free, starts } = this;
    const width = problem.capacities.length;
    free.set(problem.capacities);
    nextStretch[0] = -1;
    let stretches = 1;
    let makespan = 0;
    let tests = 0;
    for (const job of order) {
      const duration = problem.durationOf(job);
      starts[job] = 0;
      if (duration === 0) continue;
      let first = 0;
      for (
        let at = 0;
        at >= 0 && (at === first || stretchStart[at]! < stretchStart[first]! + duration);
        at = nextStretch[at]!
      ) {
        tests++;
        if (!problem.fits(job, free, at * width)) first = nextStretch[at]!;
      }
      const start = stretchStart[first]!;
      const end = start + duration;
      for (let at = first; stretchStart[at]! < end; at = nextStretch[at]!) {
        const next = nextStretch[at]!;
        if (next < 0 || stretchStart[next]! > end) {
          for (let resource = 0; resource < width; resource++)
            free[stretches * width + resource] = free[at * width + resource]!;
          stretchStart[stretches] = end;
          nextStretch[stretches] = next;
          nextStretch[at] = stretches++;
        }
        problem.take(job, free, at * width);
      }
      starts[job] = start;
      makespan = Math.max(makespan, end);
    }
    effort.left -= tests * problem.stepsPerTest + order.length * (4 + width / 4);
    return makespan;
  }
}
