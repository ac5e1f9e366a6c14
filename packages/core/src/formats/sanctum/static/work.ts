import { type Budget, type Limit, overLimit } from "../../../base/budget.js";
import { Meter } from "../dynamic/meter.js";
import { STATIC_LIMITS } from "./limits.js";

/** An outcome takes this many steps, and one more for each part of its state. */
const STEPS_PER_OUTCOME = 8;

/** Counts what making one generator's static tables takes, and refuses past the limits. */
export class Work extends Meter {
  private readonly budget: Budget;
  private readonly explain: () => string;
  private stepsLeft: number;
  private rowsLeft: number;

  /** `explain` says why there is so much to do, and is asked only for a refusal. */
  constructor(budget: Budget, explain: () => string) {
    super((count) => {
      this.stepsLeft -= count;
      if (this.stepsLeft < 0) this.refuse(STATIC_LIMITS.staticSteps);
    });
    this.budget = budget;
    this.explain = explain;
    this.stepsLeft = budget.most(STATIC_LIMITS.staticSteps);
    this.rowsLeft = budget.most(STATIC_LIMITS.staticRows);
  }

  outcomes(count: number, state: readonly unknown[]): void {
    this.steps(count * (STEPS_PER_OUTCOME + state.length));
  }

  rows(count: number): void {
    this.rowsLeft -= count;
    if (this.rowsLeft < 0) this.refuse(STATIC_LIMITS.staticRows);
  }

  private refuse(limit: Limit): never {
    throw overLimit({ ...limit, advice: this.explain() }, this.budget.limits);
  }
}
