/** A search node is reckoned as this many simple steps, such as testing whether a job fits. The worker's time sets it. */
export const STEPS_PER_NODE = 11.2;

/** A supply of steps. Counting them, and not time, makes the same input give the same schedule everywhere. */
export class Effort {
  left: number;

  constructor(steps: number) {
    this.left = steps;
  }

  get exhausted(): boolean {
    return this.left <= 0;
  }

  /** Runs `work` on at most `steps` of this supply. */
  lend<Result>(steps: number, work: (effort: Effort) => Result): Result {
    const lent = Math.min(steps, this.left);
    const part = new Effort(lent);
    const result = work(part);
    this.left -= lent - part.left;
    return result;
  }
}

/** Rounds last 1, 2, 1, 4, 1, 2, 1, 8… units. Fresh starts find schedules, and long runs finish proofs. */
export function lengthOfRound(round: number): number {
  return round & -round;
}
