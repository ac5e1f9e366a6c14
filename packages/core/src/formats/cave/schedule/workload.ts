import { CAVE_CUTOFFS } from "../limits.js";
import type { Cave } from "../model/cave.js";
import { Pool } from "../model/pool.js";
import { Creature, Job, recordAt } from "../model/records.js";
import { Problem } from "./problem.js";

/** One pool's feasible jobs: the problem that they pose, and the way back from its numbers to the cave. */
export class Workload {
  readonly pool: Pool;
  readonly problem: Problem;
  private readonly cave: Cave;
  private readonly rows: Int32Array;
  /** For each resource, a creature's row, or the complement of a type. */
  private readonly identities: readonly number[];
  private readonly tick: Tick;
  /** By resource. A schedule names each creature many times. */
  private readonly creatureNames: (string | undefined)[] = [];

  constructor(cave: Cave, keeper: number, rows: Int32Array) {
    this.cave = cave;
    this.rows = rows;
    this.pool = new Pool(recordAt(cave, keeper));
    const resourceOf = new Map<number, number>();
    const capacities: number[] = [];
    const firstUse: number[] = [];
    const resources: number[] = [];
    const amounts: number[] = [];
    const times: number[] = [];
    const use = (identity: number, amount: number): void => {
      const resource = resourceOf.get(identity) ?? capacities.length;
      if (resource === capacities.length) {
        resourceOf.set(identity, resource);
        capacities.push(identity < 0 ? this.pool.held(~identity) : 1);
      }
      resources.push(resource);
      amounts.push(amount);
    };
    for (const row of rows) {
      const job = new Job(cave, row);
      firstUse.push(resources.length);
      use(cave.links.ownerOf(row), 1);
      for (const { typeId, need } of job.needs()) use(~typeId, need);
      times.push(job.time);
    }
    firstUse.push(resources.length);
    this.identities = [...resourceOf.keys()];
    this.tick = tickOf(times);
    const durations = times.map((time) =>
      this.tick.exact ? Math.round(time * this.tick.scale) / this.tick.size : time,
    );
    this.problem = Problem.of({ durations, capacities, firstUse, resources, amounts });
  }

  job(job: number): Job {
    return new Job(this.cave, this.rows[job]!);
  }

  /** The creature that a resource is, if it is one. */
  creature(resource: number): Creature | undefined {
    const identity = this.identities[resource]!;
    return identity < 0 ? undefined : new Creature(this.cave, identity);
  }

  creatureName(resource: number): string | undefined {
    this.creatureNames[resource] ??= this.creature(resource)?.shortName;
    return this.creatureNames[resource];
  }

  typeName(resource: number): string {
    return this.cave.types.nameOf(~this.identities[resource]!);
  }

  /** `3 Wands` */
  quantity(count: number, resource: number): string {
    const { types } = this.cave;
    return types.quantity(count, types.usualSpellingOf(~this.identities[resource]!));
  }

  /** A time of the problem's, in the file's own unit. */
  seconds(ticks: number): number {
    return (ticks * this.tick.size) / this.tick.scale;
  }
}

/** The longest time, `size / scale`, that every job lasts a whole number of. Counted in it, 0.1 + 0.2 is 0.3. */
interface Tick {
  readonly size: number;
  readonly scale: number;
  readonly exact: boolean;
}

function tickOf(times: readonly number[]): Tick {
  const total = times.reduce((sum, time) => sum + time, 0);
  const finestScale = 10 ** CAVE_CUTOFFS.timeDecimals.value;
  for (let scale = 1; scale <= finestScale && total * scale < Number.MAX_SAFE_INTEGER; scale *= 10) {
    if (!times.every((time) => Math.round(time * scale) / scale === time)) continue;
    return { size: times.reduce((size, time) => gcd(size, Math.round(time * scale)), 0) || 1, scale, exact: true };
  }
  return { size: 1, scale: 1, exact: false };
}

function gcd(a: number, b: number): number {
  return a === 1 || b === 0 ? a : gcd(b, a % b);
}
