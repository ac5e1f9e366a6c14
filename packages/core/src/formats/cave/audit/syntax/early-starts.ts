// Some programs print a job's start as its thread is launched, before the job has taken anything.

import type { Budget } from "../../../../base/budget.js";
import type { Span } from "../../../../base/span.js";
import { markedIndices } from "./event-line.js";
import { firstLine, type Hint } from "./hints.js";
import { namedJobIn } from "./job-names.js";
import type { JobDirectory, LogEvent } from "./log.js";

const WAITING = /\b(?:wait(?:s|ing)|blocked)\b/i;
const WAIT_IS_OVER = /\b(?:done|finished|stopped|longer|after|without)\W*$/i;
const UNDER_WAY = /\b(?:running|working|executing|acquired|obtained)\b/i;
const PROGRESS = /%|\bstill\b/i;

/** From a job's first start to its first end. */
interface Stretch extends Span {
  /** Where the first end of any job stands in it. */
  readonly firstEnd: number;
}

/** A line that shows that a job had not begun at its start: it waits, or gets under way only once another has ended. */
export function lineAfterEarlyStart(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  events: readonly LogEvent[],
): Span | undefined {
  const stretches = stretchesOf(events, text.length);
  // In `Job 52 is waiting for job 51`, only the first one waits.
  const isSubject = ({ job, head }: Hint): boolean =>
    [...markedIndices(head)].includes(job) || namedJobIn(head, jobs)?.job === job;
  const waits = (hint: Hint): boolean => {
    const { job, at, head } = hint;
    const stretch = stretches.get(job);
    if (stretch === undefined || at.start <= stretch.start || at.end >= stretch.end) return false;
    return isSubject(hint) && !WAIT_IS_OVER.test(head);
  };
  const underWay = new Set<number>();
  const beginsLate = ({ job, at, head, tail }: Hint): boolean => {
    const stretch = stretches.get(job);
    if (stretch === undefined || underWay.has(job)) return false;
    underWay.add(job);
    return at.start > stretch.firstEnd && at.end < stretch.end && !PROGRESS.test(head + tail);
  };
  return firstLine(text, jobs, budget, WAITING, waits) ?? firstLine(text, jobs, budget, UNDER_WAY, beginsLate);
}

function stretchesOf(events: readonly LogEvent[], textEnd: number): Map<number, Stretch> {
  const stretches = new Map<number, Stretch>();
  const ends = new Map<number, number>();
  let firstEnd = textEnd;
  for (const { job, isStart, start, end } of events.toReversed()) {
    if (isStart) {
      stretches.set(job, { start, end: ends.get(job) ?? textEnd + 1, firstEnd });
    } else {
      ends.set(job, end);
      firstEnd = start;
    }
  }
  return stretches;
}
