const CHARACTERS_PER_STEP = 16;
const STEPS_PER_ENTRY = 24;
const DIGITS_PER_STEP = 50;

/** Reckons the work of following directives in steps. */
export class Meter {
  /** Is told of steps before they are taken, and throws to stop the work. */
  readonly steps: (count: number) => void;

  constructor(steps: (count: number) => void) {
    this.steps = steps;
  }

  /** Rows that are about to be gone through, or cases of a part. They are kept a while, so their room counts. */
  entries(count: number): void {
    this.steps(count * STEPS_PER_ENTRY);
  }

  /** Reducing a fraction of large numbers takes time by the square of their length. */
  number(value: bigint): void {
    if (value <= Number.MAX_SAFE_INTEGER) return;
    const digits = value.toString(16).length;
    this.steps(digits * (2 + digits / DIGITS_PER_STEP));
  }

  text(text: string): void {
    this.steps(text.length / CHARACTERS_PER_STEP);
  }
}
