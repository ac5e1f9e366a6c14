import type { JobsResult, ScheduleResult, TreeResult } from "@lorecheck/core";

type Pool = ScheduleResult["pools"][number];
type Job = Pool["jobs"][number];

/** One pool at one time. */
export interface Moment {
  readonly artifacts: readonly { type: string; free: number; count: number }[];
  readonly running: readonly Job[];
  /** `lacks` is empty for a job that could start, but is held back to make the whole schedule shorter. */
  readonly waiting: readonly { job: Job; lacks: readonly string[] }[];
}

/** By a job's line: its creature's name, and how many it needs of each type. */
export type JobFacts = ReadonlyMap<number, { creature: string; needs: ReadonlyMap<string, number> }>;

export function jobFactsOf({ parties, loose }: TreeResult): JobFacts {
  const facts = new Map<number, { creature: string; needs: Map<string, number> }>();
  for (const { name, index, jobs } of [...parties.flatMap(({ creatures }) => creatures), ...loose.creatures]) {
    for (const { line, requirements } of jobs) {
      const needs = new Map<string, number>();
      for (const { type, need } of requirements) needs.set(type, (needs.get(type) ?? 0) + need);
      facts.set(line, { creature: name ?? String(index), needs });
    }
  }
  return facts;
}

export function momentOf(pool: Pool, holdings: JobsResult["pools"], facts: JobFacts, time: number): Moment {
  const held =
    holdings.find(({ party, creature }) => party === pool.party && creature === pool.creature)?.artifacts ?? [];
  const running = pool.jobs.filter(({ start, end }) => start <= time && time < end);
  const busy = new Set(running.map(({ creature }) => creature));
  const artifacts = held.map(({ type, count }) => ({
    type,
    count,
    free: running.reduce((free, { line }) => free - (facts.get(line)?.needs.get(type) ?? 0), count),
  }));
  const waiting = pool.jobs
    .filter(({ start }) => start > time)
    .map((job) => {
      const { creature = "its creature", needs } = facts.get(job.line) ?? {};
      const short = artifacts.filter(({ type, free }) => (needs?.get(type) ?? 0) > free).map(({ type }) => type);
      return { job, lacks: busy.has(job.creature) ? [creature, ...short] : short };
    });
  return { artifacts, running, waiting };
}
