import { lazyIfLong, lazyMap, type Streamed } from "../../../base/lazy.js";
import { describeDeadlock } from "../deadlock/describe.js";
import type { PoolSchedule, ScheduledJob } from "../results.js";
import type { PoolPlan } from "./plan.js";
import { suppliesOf } from "./supply.js";
import { bottleneckOf, type Start, startsInOrder } from "./waits.js";

export function describePool(plan: PoolPlan): Streamed<PoolSchedule> {
  const { workload, makespan, lowerBound } = plan;
  const { resource, use } = bottleneckOf(plan);
  const creatureName = workload.creatureName(resource);
  const { identity } = workload.pool;
  const { deadlock, deadlockFree } = describeDeadlock(workload);
  // Spreading these two would make the object several times slower to build.
  return {
    party: identity.party,
    creature: identity.creature,
    name: identity.name,
    makespan: workload.seconds(makespan),
    lowerBound: workload.seconds(lowerBound),
    optimal: lowerBound >= makespan,
    bottleneck: {
      kind: creatureName === undefined ? "artifact" : "creature",
      name: creatureName ?? workload.typeName(resource),
      use: Math.round(use * 100) / 100,
    },
    deadlock,
    deadlockFree,
    artifacts: suppliesOf(plan),
    jobs: lazyMap(startsInOrder(plan), (start) => describeJob(plan, start)),
  };
}

export function timesOf({ workload, starts }: PoolPlan, job: number): [start: number, end: number] {
  return [workload.seconds(starts[job]!), workload.seconds(workload.problem.endOf(job, starts))];
}

export function describeJob(plan: PoolPlan, { job, lacked }: Start): Streamed<ScheduledJob> {
  const { workload } = plan;
  const [start, end] = timesOf(plan, job);
  const { index, line, name, reference } = workload.job(job);
  const types = lacked.map(({ resource }) => resource).filter((it) => it !== workload.problem.creatureOf(job));
  return {
    index,
    line,
    name,
    creature: reference,
    start,
    end,
    waitsFor:
      lacked.length === 0
        ? null
        : {
            creature: types.length < lacked.length,
            artifacts: lazyIfLong(types, (type) => workload.typeName(type), types.length),
          },
  };
}
