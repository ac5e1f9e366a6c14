import { itemAt } from "../../../base/item-at.js";
import type { Streamed } from "../../../base/lazy.js";
import type { Supply } from "../results.js";
import type { PoolPlan } from "./plan.js";

/** For each type of artifact that a pool's jobs use, how many are free as its schedule goes on. */
export function* suppliesOf({ workload, starts }: PoolPlan): Iterable<Streamed<Supply>> {
  const { problem } = workload;
  const gainsByType = new Map<number, Map<number, number>>();
  for (const job of problem.jobs()) {
    const [start, end] = [itemAt(starts, job), problem.endOf(job, starts)];
    for (const { resource, amount } of problem.usesOf(job)) {
      if (resource === problem.creatureOf(job)) continue;
      const gains = gainsByType.get(resource) ?? new Map<number, number>();
      gainsByType.set(resource, gains);
      gains.set(start, (gains.get(start) ?? 0) - amount);
      gains.set(end, (gains.get(end) ?? 0) + amount);
    }
  }
  for (const [resource, gains] of gainsByType) {
    const count = problem.capacityOf(resource);
    const changes: Supply["changes"] = [];
    let free = count;
    for (const [ticks, gain] of [...gains].sort(([a], [b]) => a - b)) {
      free += gain;
      if (gain !== 0) changes.push({ time: workload.seconds(ticks), free });
    }
    yield { type: workload.typeName(resource), count, changes };
  }
}
