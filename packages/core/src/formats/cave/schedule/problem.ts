/** How much of a resource a job holds while it runs. */
export interface Use {
  readonly resource: number;
  readonly amount: number;
}

type ProblemLists = Record<"durations" | "capacities" | "firstUse" | "resources" | "amounts", readonly number[]>;

/**
 * One pool's jobs as a scheduling problem, with no trace of the cave. Creatures and artifact types are both resources,
 * a creature being one of capacity 1. Job `j` holds `amounts[u]` of `resources[u]` for `u` from `firstUse[j]` up to
 * `firstUse[j + 1]`, and its first use is its creature.
 */
export class Problem {
  readonly size: number;
  readonly durations: Float64Array;
  readonly capacities: Int32Array;
  readonly firstUse: Int32Array;
  readonly resources: Int32Array;
  readonly amounts: Int32Array;
  /** Whether every sum of durations is a whole number, held exactly. */
  readonly integral: boolean;
  /** What it costs in `Effort` to test whether a job fits. */
  readonly stepsPerTest: number;

  constructor(
    durations: Float64Array,
    capacities: Int32Array,
    firstUse: Int32Array,
    resources: Int32Array,
    amounts: Int32Array,
  ) {
    this.size = durations.length;
    this.durations = durations;
    this.capacities = capacities;
    this.firstUse = firstUse;
    this.resources = resources;
    this.amounts = amounts;
    this.stepsPerTest = Math.ceil(resources.length / Math.max(1, this.size) / 6);
    this.integral =
      durations.every(Number.isInteger) && Number.isSafeInteger(durations.reduce((sum, time) => sum + time, 0));
  }

  /** Its lists share one buffer, since a cave may have thousands of pools, and a buffer is slow to make. */
  static of({ durations, capacities, firstUse, resources, amounts }: ProblemLists): Problem {
    const integers = capacities.length + firstUse.length + resources.length + amounts.length;
    let used = Float64Array.BYTES_PER_ELEMENT * durations.length;
    const buffer = new ArrayBuffer(used + Int32Array.BYTES_PER_ELEMENT * integers);
    const times = new Float64Array(buffer, 0, durations.length);
    times.set(durations);
    const stored = (list: readonly number[]): Int32Array => {
      const view = new Int32Array(buffer, used, list.length);
      view.set(list);
      used += view.byteLength;
      return view;
    };
    return new Problem(times, stored(capacities), stored(firstUse), stored(resources), stored(amounts));
  }

  /** A problem of `jobs` alone, numbered in that order. */
  only(jobs: readonly number[]): Problem {
    const uses: Use[] = [];
    const firstUse = new Int32Array(jobs.length + 1);
    for (const [at, job] of jobs.entries()) {
      uses.push(...this.usesOf(job));
      firstUse[at + 1] = uses.length;
    }
    return new Problem(
      Float64Array.from(jobs, (job) => this.durationOf(job)),
      this.capacities,
      firstUse,
      Int32Array.from(uses.map(({ resource }) => resource)),
      Int32Array.from(uses.map(({ amount }) => amount)),
    );
  }

  /** Every job, in file order. */
  jobs(): Int32Array {
    return new Int32Array(this.size).map((_, job) => job);
  }

  // These take a job, resource or use of this problem. Each reads one type of array, so hot loops can inline it.

  durationOf(job: number): number {
    return this.durations[job]!;
  }

  capacityOf(resource: number): number {
    return this.capacities[resource]!;
  }

  /** A job's uses run from here up to the next job's. */
  firstUseOf(job: number): number {
    return this.firstUse[job]!;
  }

  resourceOf(use: number): number {
    return this.resources[use]!;
  }

  amountOf(use: number): number {
    return this.amounts[use]!;
  }

  creatureOf(job: number): number {
    return this.resourceOf(this.firstUseOf(job));
  }

  /** When a job ends in a schedule. */
  endOf(job: number, starts: Float64Array): number {
    return starts[job]! + this.durationOf(job);
  }

  /** What a job holds, its creature first. The hot loops step through its uses instead. */
  usesOf(job: number): Use[] {
    const uses: Use[] = [];
    for (let use = this.firstUseOf(job); use < this.firstUseOf(job + 1); use++) {
      uses.push({ resource: this.resourceOf(use), amount: this.amountOf(use) });
    }
    return uses;
  }

  /** Whether two jobs hold the same things, listed in the same order. */
  haveSameUses(job: number, other: number): boolean {
    const count = this.firstUseOf(job + 1) - this.firstUseOf(job);
    if (count !== this.firstUseOf(other + 1) - this.firstUseOf(other)) return false;
    for (let at = 0; at < count; at++) {
      const use = this.firstUseOf(job) + at;
      const otherUse = this.firstUseOf(other) + at;
      if (this.resourceOf(use) !== this.resourceOf(otherUse) || this.amountOf(use) !== this.amountOf(otherUse))
        return false;
    }
    return true;
  }

  /** The first of the job's uses that `free`, read from `offset`, cannot meet; or -1. */
  blockedUse(job: number, free: Int32Array, offset = 0): number {
    const { resources, amounts } = this;
    for (let use = this.firstUseOf(job), end = this.firstUseOf(job + 1); use < end; use++) {
      if (free[offset + resources[use]!]! < amounts[use]!) return use;
    }
    return -1;
  }

  fits(job: number, free: Int32Array, offset = 0): boolean {
    return this.blockedUse(job, free, offset) < 0;
  }

  /** Those of `others` that can run beside `job`. It is not its own partner, as it holds its creature. */
  partnersOf(job: number, others: readonly number[]): number[] {
    const free = this.capacities.slice();
    this.take(job, free);
    return others.filter((other) => this.fits(other, free));
  }

  take(job: number, free: Int32Array, offset = 0): void {
    for (let use = this.firstUseOf(job), end = this.firstUseOf(job + 1); use < end; use++) {
      free[offset + this.resourceOf(use)]! -= this.amountOf(use);
    }
  }

  release(job: number, free: Int32Array): void {
    for (let use = this.firstUseOf(job), end = this.firstUseOf(job + 1); use < end; use++) {
      free[this.resourceOf(use)]! += this.amountOf(use);
    }
  }

  /** For each resource, the sum over all jobs of duration times what `weightOf` gives: by default, the amount. */
  work(weightOf = (use: number): number => this.amountOf(use)): number[] {
    const work = new Array<number>(this.capacities.length).fill(0);
    for (let job = 0; job < this.size; job++) {
      for (let use = this.firstUseOf(job); use < this.firstUseOf(job + 1); use++) {
        work[this.resourceOf(use)]! += weightOf(use) * this.durationOf(job);
      }
    }
    return work;
  }

  /** For each resource, the least time that its work takes: that work over its capacity. */
  loads(): number[] {
    return this.work().map((work, resource) => work / this.capacityOf(resource));
  }

  makespan(starts: Float64Array): number {
    return starts.reduce((latest, start, job) => Math.max(latest, start + this.durationOf(job)), 0);
  }

  /** A bound that was worked out in floating point, made safe against rounding, and then as tight as it can be. */
  roundBound(bound: number): number {
    const safe = bound * (1 - 1e-11);
    return this.integral ? Math.ceil(safe) : safe;
  }
}
