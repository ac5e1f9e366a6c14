import { lazyIfLong, type Streamed } from "../../../base/lazy.js";
import type { DeadlockStep, DeadlockVerdict } from "../results.js";
import type { Workload } from "../schedule/workload.js";
import { findDeadlock, type StuckJob } from "./find.js";

export function describeDeadlock(workload: Workload): Streamed<DeadlockVerdict> {
  const found = findDeadlock(workload);
  if (found === "none") return { deadlock: null, deadlockFree: true };
  if (found === "unknown") return { deadlock: null, deadlockFree: null };
  const { jobs, smallest } = found;
  const awaited = new Set(jobs.map(({ waitsFor }) => waitsFor));
  const inOrderTaken = new Set(jobs.flatMap(({ takes }) => takes.map(({ resource }) => resource)));
  const types = [...inOrderTaken].filter((type) => awaited.has(type));
  return {
    deadlock: {
      jobs: jobs.map(({ job }) => workload.job(job).index),
      lines: jobs.map(({ job }) => workload.job(job).line),
      types: lazyIfLong(
        types,
        (type) => ({ type: workload.typeName(type), have: workload.problem.capacityOf(type) }),
        types.length,
      ),
      smallest,
      steps: lazyIfLong(jobs, (stuck) => describeStep(workload, stuck), jobs.length),
    },
    deadlockFree: false,
  };
}

function describeStep(workload: Workload, { job, takes, waitsFor }: StuckJob): Streamed<DeadlockStep> {
  const { index, line, name, reference } = workload.job(job);
  return {
    index,
    line,
    name,
    creature: reference,
    takes: lazyIfLong(takes, (use) => ({ type: workload.typeName(use.resource), count: use.amount }), takes.length),
    waitsFor: workload.typeName(waitsFor),
  };
}
