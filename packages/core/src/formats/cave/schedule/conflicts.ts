// The linear programme may pause jobs, so its solution can overlap them in ways that no schedule can. A conflict is a few
// patterns of overlap that cannot all occur in one schedule. They are among A. Tucker's forbidden matrices for the
// consecutive-ones property (1972).

import type { Effort } from "./effort.js";
import type { JobSets } from "./job-sets.js";
import type { SetInUse } from "./remainder.js";

/** Tests whether a set of jobs has a pattern. */
export type Pattern = (set: number) => boolean;

export interface Conflict {
  /** Those that the solution uses least come first, as the likeliest to be done without. */
  readonly patterns: readonly Pattern[];
  /** How much the solution leans on it: the product of the times for which it uses the patterns. */
  readonly weight: number;
}

/** The jobs that a set has, and the jobs that they are among. It has no other of those. */
type Shape = readonly [jobs: readonly number[], among: readonly number[]];

/** For each job, those that the solution runs beside it. */
type Partners = ReadonlyMap<number, readonly number[]>;

export type ConflictKind = (partners: Partners) => Iterable<readonly Shape[]>;

/** Of three jobs that run at once, one starts first and one ends last, so the third never runs apart from both. */
export function* triples(partners: Partners): Iterable<readonly Shape[]> {
  for (const among of trianglesIn(partners)) yield [[among, among], ...among.map((job): Shape => [[job], among])];
}

/** Time is a line, so each two of three jobs cannot meet at a time when the third is not running. */
export function* rings(partners: Partners): Iterable<readonly Shape[]> {
  for (const among of trianglesIn(partners)) yield choices(among, 2).map((pair) => [pair, among]);
}

/** When a job meets three others one at a time, the middle one of them runs only beside it. */
export function* claws(partners: Partners): Iterable<readonly Shape[]> {
  for (const [job, others] of partners) {
    for (const three of choices(others, 3)) {
      yield three.flatMap((other): Shape[] => [
        [
          [job, other],
          [job, ...three],
        ],
        [[other], [job, other]],
      ]);
    }
  }
}

/** The conflicts of one kind whose patterns the solution all uses, the heaviest first. */
export function conflictsIn(
  sets: JobSets,
  solution: readonly SetInUse[],
  kind: ConflictKind,
  effort: Effort,
): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const shapes of kind(partnersIn(sets, solution))) {
    if (effort.exhausted) break;
    const uses: { pattern: Pattern; time: number }[] = [];
    for (const [jobs, among] of shapes) {
      const pattern = sets.matcher(jobs, among);
      let time = 0;
      for (const use of solution) if (pattern(use.set)) time += use.time;
      if (time === 0) break;
      uses.push({ pattern, time });
    }
    effort.left -= 32 + (uses.length + 1) * (8 + solution.length / 2);
    if (uses.length < shapes.length) continue;
    const patterns = uses.sort((a, b) => a.time - b.time).map(({ pattern }) => pattern);
    conflicts.push({ patterns, weight: uses.reduce((product, { time }) => product * time, 1) });
  }
  return conflicts.sort((a, b) => b.weight - a.weight);
}

function partnersIn(sets: JobSets, solution: readonly SetInUse[]): Partners {
  const partners = new Map<number, number[]>();
  for (const { set } of solution) {
    for (const job of sets.jobsOf(set)) {
      const known = partners.get(job) ?? [];
      partners.set(job, [...known, ...sets.jobsOf(set).filter((other) => other !== job && !known.includes(other))]);
    }
  }
  return partners;
}

function* trianglesIn(partners: Partners): Iterable<readonly number[]> {
  for (const [first, others] of partners) {
    for (const [second, third] of choices(
      others.filter((job) => job > first),
      2,
    )) {
      if (partners.get(second!)!.includes(third!)) yield [first, second!, third!];
    }
  }
}

function choices(jobs: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return jobs.flatMap((job, at) => choices(jobs.slice(at + 1), count - 1).map((rest) => [job, ...rest]));
}
