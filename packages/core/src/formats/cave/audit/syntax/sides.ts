// Decides which number is the job, in a log whose lines have one on each side of the verb.

import type { EventLine } from "./event-line.js";
import type { JobDirectory } from "./log.js";
import type { Mention } from "./templates.js";

export type Side = (line: EventLine<Mention>) => Mention | undefined;

const BEFORE: Side = ({ before, after }) => before ?? after;
const AFTER: Side = ({ before, after }) => after ?? before;
/** The side that is read unless the log shows otherwise. */
export const USUAL_SIDE: Side = (line) => (line.before?.isMarked ? line.before : AFTER(line));

/** The side on which more jobs both start and end, or else more lines name a job. Nothing if both give a run. */
export function sideOfJobs(lines: readonly EventLine<Mention>[], jobs: JobDirectory): Side | undefined {
  const [before, after] = [fitOf(BEFORE, lines, jobs), fitOf(AFTER, lines, jobs)];
  const lead = after.paired - before.paired || after.known - before.known;
  if (lead !== 0) return lead > 0 ? AFTER : BEFORE;
  return after.paired > 0 ? undefined : USUAL_SIDE;
}

/** Whether the other side of a line has another job of the cave. */
export function isContested(line: EventLine<Mention>, jobs: JobDirectory): boolean {
  const usual = USUAL_SIDE(line);
  const other = usual === line.after ? line.before : line.after;
  return other !== undefined && other.job !== usual?.job && jobs.has(other.job);
}

function fitOf(
  side: Side,
  lines: readonly EventLine<Mention>[],
  jobs: JobDirectory,
): { paired: number; known: number } {
  const [started, ended] = [new Set<number>(), new Set<number>()];
  let known = 0;
  for (const line of lines) {
    const job = side(line)?.job;
    if (job === undefined || !jobs.has(job)) continue;
    known++;
    (line.isStart ? started : ended).add(job);
  }
  return { paired: [...started].filter((job) => ended.has(job)).length, known };
}
