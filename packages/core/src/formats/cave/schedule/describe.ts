import * as z from "zod";
import { lazyIfLong, lazyMap, type Streamed } from "../../../base/lazy.js";
import { DeadlockVerdict, describeDeadlock } from "../deadlock/describe.js";
import { itemAt } from "../item-at.js";
import { poolIdentity } from "../query/pool-identity.js";
import type { PoolPlan } from "./plan.js";
import { Supply, suppliesOf } from "./supply.js";
import { bottleneckOf, type Start, startsInOrder } from "./waits.js";

const ScheduledJob = z.object({
  index: z.int(),
  line: z.int(),
  name: z.string(),
  creature: z.int(),
  start: z.number(),
  end: z.number(),
  waitsFor: z
    .object({ creature: z.boolean(), artifacts: z.array(z.string()) })
    .nullable()
    .describe("What it still lacked just before it started; null if it starts at once"),
});
export type ScheduledJob = z.infer<typeof ScheduledJob>;

export const PoolSchedule = z.object({
  ...poolIdentity,
  makespan: z.number().describe("When the last job of this pool ends"),
  lowerBound: z.number().describe("No schedule is shorter than this"),
  optimal: z.boolean().describe("True when it is proved that no schedule is shorter"),
  bottleneck: z
    .object({
      kind: z.enum(["creature", "artifact"]),
      name: z.string(),
      use: z.number().describe("The share of the time for which it is busy, 0 to 1"),
    })
    .describe("The creature or artifact type that is busiest"),
  ...DeadlockVerdict.shape,
  artifacts: z.array(Supply).describe("The types that its jobs use"),
  jobs: z.array(ScheduledJob).describe("In order of starting"),
});
export type PoolSchedule = z.infer<typeof PoolSchedule>;

export function describePool(plan: PoolPlan): Streamed<PoolSchedule> {
  const { workload, makespan, lowerBound } = plan;
  const { resource, use } = bottleneckOf(plan);
  const creature = workload.creature(resource);
  return {
    ...workload.pool.identity,
    makespan: workload.seconds(makespan),
    lowerBound: workload.seconds(lowerBound),
    optimal: lowerBound >= makespan,
    bottleneck: {
      kind: creature ? "creature" : "artifact",
      name: creature ? creature.shortName : workload.typeName(resource),
      use: Math.round(use * 100) / 100,
    },
    ...describeDeadlock(workload),
    artifacts: suppliesOf(plan),
    jobs: lazyMap(startsInOrder(plan), (start) => describeJob(plan, start)),
  };
}

export function describeJob({ workload, starts }: PoolPlan, { job, lacked }: Start): Streamed<ScheduledJob> {
  const { index, line, name, reference } = workload.job(job);
  const types = lacked.map(({ resource }) => resource).filter((it) => it !== workload.problem.creatureOf(job));
  return {
    index,
    line,
    name,
    creature: reference,
    start: workload.seconds(itemAt(starts, job)),
    end: workload.seconds(workload.problem.endOf(job, starts)),
    waitsFor:
      lacked.length === 0
        ? null
        : {
            creature: types.length < lacked.length,
            artifacts: lazyIfLong(types, (type) => workload.typeName(type), types.length),
          },
  };
}
