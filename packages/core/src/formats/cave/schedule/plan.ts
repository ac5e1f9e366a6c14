import { type Budget, overLimit } from "../../../base/budget.js";
import { Groups } from "../../../base/groups.js";
import { itemAt } from "../../../base/item-at.js";
import { CAVE_LIMITS } from "../limits.js";
import type { Cave } from "../model/cave.js";
import { ABSENT } from "../model/number-map.js";
import { PARTY } from "../syntax/layout.js";
import { quickBound } from "./bounds.js";
import { dispatch } from "./dispatch.js";
import { Effort, STEPS_PER_NODE } from "./effort.js";
import { Gap } from "./gap.js";
import { shorten } from "./shortest.js";
import { Workload } from "./workload.js";

export const ORDERS = ["file-order", "shortest"] as const;
export type Order = (typeof ORDERS)[number];

export interface PlanRequest {
  readonly order: Order;
  /** In search nodes, for the whole cave. */
  readonly effort: number;
  /** The index of the only party to schedule. */
  readonly party?: number | undefined;
}

/** One pool's schedule. Its times are the problem's: `workload.seconds` gives the file's. */
export interface PoolPlan {
  readonly workload: Workload;
  readonly starts: Float64Array;
  readonly makespan: number;
  /** The time that no schedule can beat. */
  readonly lowerBound: number;
}

/** When each feasible job of a cave starts. Only starts and bounds are kept: workloads are made again when read. */
export class Plan {
  readonly cave: Cave;
  readonly order: Order;
  readonly makespan: number;
  private readonly jobsByPool: Groups;
  /** The pools that have work, in the order of their first jobs. */
  private readonly keepers: readonly number[];
  /** By row: a job's start, or a pool's lower bound. */
  private readonly times: Float64Array;

  constructor(cave: Cave, { order, effort, party }: PlanRequest, budget: Budget) {
    const { table, feasibility } = cave;
    this.cave = cave;
    this.order = order;
    this.times = new Float64Array(table.count);
    const poolOf = (row: number): number => (feasibility.isFeasible(row) ? feasibility.poolOfOwner(row) : ABSENT);
    this.jobsByPool = new Groups(table.count, table.count, poolOf);
    const keepers: number[] = [];
    for (let row = 0; row < table.count; row++) {
      if (poolOf(row) !== ABSENT && this.jobsByPool.of(poolOf(row))[0] === row) keepers.push(poolOf(row));
    }
    this.keepers = keepers.filter((keeper) => party === undefined || keeper === cave.links.find(party, PARTY));
    this.makespan = this.solveAll(new Effort(order === "shortest" ? effort * STEPS_PER_NODE : 0), budget);
  }

  get poolCount(): number {
    return this.keepers.length;
  }

  *pools(): Iterable<PoolPlan> {
    for (const keeper of this.keepers) {
      const rows = this.jobsByPool.of(keeper);
      const workload = new Workload(this.cave, keeper, rows);
      const starts = new Float64Array(rows.length).map((_, job) => this.times[rows[job]!]!);
      yield { workload, starts, makespan: workload.problem.makespan(starts), lowerBound: itemAt(this.times, keeper) };
    }
  }

  /** Each pool may use its share of the effort that is left. Small ones go first, and pass on what they do not need. */
  private solveAll(effort: Effort, budget: Budget): number {
    const { jobsByPool, times } = this;
    const required = new Effort(budget.left(CAVE_LIMITS.dispatchSteps));
    let jobsLeft = this.keepers.reduce((sum, keeper) => sum + jobsByPool.size(keeper), 0);
    let latest = 0;
    for (const keeper of this.keepers.toSorted((a, b) => jobsByPool.size(a) - jobsByPool.size(b))) {
      const rows = jobsByPool.of(keeper);
      const workload = new Workload(this.cave, keeper, rows);
      const { problem } = workload;
      budget.allow(CAVE_LIMITS.poolResources, problem.capacities.length);
      const starts = dispatch(problem, problem.jobs(), required);
      if (starts === undefined) throw overLimit(CAVE_LIMITS.dispatchSteps, budget.limits);
      const gap = new Gap(problem, starts, quickBound(problem));
      if (!effort.exhausted)
        effort.lend((effort.left * rows.length) / jobsLeft, (share) => shorten(problem, gap, share));
      jobsLeft -= rows.length;
      for (let job = 0; job < rows.length; job++) times[rows[job]!] = gap.starts[job]!;
      times[keeper] = gap.isOpen ? gap.lowerBound : gap.makespan;
      latest = Math.max(latest, workload.seconds(gap.makespan));
    }
    return latest;
  }
}
