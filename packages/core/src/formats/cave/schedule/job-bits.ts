/** A set of up to 60 jobs, in two numbers that are small enough for the engine to keep as integers. */
export interface JobBits {
  readonly low: number;
  readonly high: number;
}

const WORD = 30;

export function bitsOf(jobs: readonly number[]): JobBits {
  let [low, high] = [0, 0];
  for (const job of jobs) {
    if (job < WORD) low |= 1 << job;
    else high |= 1 << (job - WORD);
  }
  return { low, high };
}

export function hasJob({ low, high }: JobBits, job: number): boolean {
  return ((job < WORD ? low >> job : high >> (job - WORD)) & 1) === 1;
}

/** One number for a set, which is exact for up to 53 jobs. */
export function keyOf(jobs: readonly number[]): number {
  const { low, high } = bitsOf(jobs);
  return high * 2 ** WORD + low;
}
