// Raises the bound with a fact that the linear programme lacks. When three jobs run at once and none may be paused, one
// of them starts first and one ends last, and the third never runs apart from both. If the programme cannot be done in
// time whichever of the three is that third, the three never run at once, and every set that has them is ruled out.

import type { Effort } from "./effort.js";
import type { JobSets } from "./job-sets.js";
import type { Programme } from "./programme.js";

type Triple = readonly number[];

/** Rules out what it can for schedules no longer than `span`, and says whether that proves that there are none. */
export function refuteByTriples(programme: Programme, span: number, effort: Effort): boolean {
  const { sets } = programme;
  const whole = programme.whole(span, effort);

  const cannotRunAtOnce = (triple: Triple, solution: readonly number[]): boolean => {
    const runsApart = triple.map((job) => sets.matcher([job], triple));
    effort.left -= 64 + 3 * solution.length;
    // Where the solution never runs one of them apart, it shows a way without any solving.
    if (effort.exhausted || !runsApart.every((isApart) => solution.some(isApart))) return false;
    return !runsApart.some((isApart) => whole.without(isApart, effort).solve(span, effort));
  };

  while (whole.solve(span, effort)) {
    const solution = whole.setsInUse();
    const impossible = triplesIn(sets, solution).filter((triple) => cannotRunAtOnce(triple, solution));
    if (impossible.length === 0) return false;
    for (const triple of impossible) whole.ruleOut(sets.matcher(triple, triple), effort);
  }
  return true;
}

function triplesIn(sets: JobSets, solution: readonly number[]): Triple[] {
  const triples = solution.flatMap((set) => choices(sets.jobsOf(set), 3));
  return [...new Map(triples.map((triple) => [triple.join(), triple])).values()];
}

function choices(jobs: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return jobs.flatMap((job, at) => choices(jobs.slice(at + 1), count - 1).map((rest) => [job, ...rest]));
}
