import type { Effort } from "./effort.js";
import { JobSets } from "./job-sets.js";
import { SEARCH_CUTOFFS } from "./limits.js";
import type { Problem } from "./problem.js";
import { Remainder } from "./remainder.js";

const WHOLES_KEPT = 4;

/** A pool's linear programme with its sets of jobs listed. Searches share it, and so the sets that each rules out. */
export class Programme {
  readonly sets: JobSets;
  private readonly durations: Float64Array;
  private readonly wholes = new Map<number, Remainder>();

  private constructor(sets: JobSets, durations: Float64Array) {
    this.sets = sets;
    this.durations = durations;
  }

  /** Nothing, if times are not whole numbers or the sets are too many to list. */
  static of(problem: Problem, effort: Effort): Programme | undefined {
    const sets = problem.integral ? JobSets.list(problem, SEARCH_CUTOFFS.jobSets.value, effort) : undefined;
    return sets && new Programme(sets, problem.durations);
  }

  /**
   * The programme before any job has started. Callers change it in place, and may rule out only the sets that no
   * schedule within `span` can use.
   */
  whole(span: number, effort: Effort): Remainder {
    const { wholes } = this;
    const whole = wholes.get(span) ?? Remainder.whole(this.sets, this.durations, effort);
    // A map keeps its keys in the order of setting, so the first is the one unused for longest.
    wholes.delete(span);
    wholes.set(span, whole);
    if (wholes.size > WHOLES_KEPT) wholes.delete(wholes.keys().next().value!);
    return whole;
  }
}
