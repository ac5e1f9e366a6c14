import { Meter } from "../dynamic/meter.js";

/** A calculation that was given up. Its message says why, to follow "because". */
export class TooHard extends Error {}

export class OutOfSteps extends TooHard {}

const METER_STEPS_PER_STEP = 24;

/** Counts the steps of one calculation, and stops it when they run out. */
export class Effort {
  /** For work on states, which is reckoned in smaller steps. */
  readonly meter: Meter = new Meter((steps) => this.spend(steps / METER_STEPS_PER_STEP));
  private left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps("it takes too many steps");
  }
}

/** What a calculation gives, or nothing if it was given up. */
export function unlessTooHard<Result>(calculate: () => Result): Result | undefined {
  try {
    return calculate();
  } catch (error) {
    if (error instanceof TooHard) return undefined;
    throw error;
  }
}
