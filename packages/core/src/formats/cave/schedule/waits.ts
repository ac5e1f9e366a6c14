import { itemAt } from "../../../base/item-at.js";
import { inOrderOfStart } from "./blocks.js";
import type { PoolPlan } from "./plan.js";
import type { Use } from "./problem.js";

/** A job in a schedule, with what it still lacked in the moment before it started. */
export interface Start {
  readonly job: number;
  readonly lacked: readonly Use[];
}

/** A pool's jobs in order of starting. */
export function* startsInOrder({ workload: { problem }, starts }: PoolPlan): Iterable<Start> {
  const startOf = (job: number): number => starts[job]!;
  const endOf = (job: number): number => problem.endOf(job, starts);
  const byStart = inOrderOfStart(starts);
  const byEnd = byStart.toSorted((a, b) => endOf(a) - endOf(b));
  const free = problem.capacities.slice();
  let taken = 0;
  let released = 0;
  for (const job of byStart) {
    const now = startOf(job);
    while (startOf(byStart[taken]!) < now) problem.take(byStart[taken++]!, free);
    while (endOf(byEnd[released]!) < now) problem.release(byEnd[released++]!, free);
    const lacked = problem.usesOf(job).filter(({ resource, amount }) => free[resource]! < amount);
    yield { job, lacked };
  }
}

/** The resource with the most work for its capacity, and the share of the makespan for which it is in use. */
export function bottleneckOf({ workload: { problem }, makespan }: PoolPlan): { resource: number; use: number } {
  const loads = problem.loads();
  const resource = loads.reduce((busiest, load, at) => (load > itemAt(loads, busiest) ? at : busiest), 0);
  return { resource, use: makespan === 0 ? 0 : itemAt(loads, resource) / makespan };
}
