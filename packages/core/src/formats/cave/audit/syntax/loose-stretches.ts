// Some programs print a job's start as its thread is launched, before the job has taken anything, or its end only
// after it has given everything back.

import type { Budget } from "../../../../base/budget.js";
import type { Span } from "../../../../base/span.js";
import { markedIndices } from "./event-line.js";
import { firstHintedLine, type Hint } from "./hints.js";
import { namedJobIn } from "./job-names.js";
import type { JobDirectory, LogEvent, Obstacle } from "./log.js";

const WAITING = new RegExp(
  String.raw`\b(?:wait(?:s|ing)|blocked|queued|pending|suspended|paused|busy|retry(?:ing)?|try(?:ing)? again|lacks|` +
    String.raw`insufficient|not enough|(?:un|not |0 )available|(?:cannot|can't|could not|unable to) (?:get|take|acquire|start))\b`,
  "i",
);
/** A job may say each of these as it gets under way. */
const UNDER_WAY = [/\b(?:running|working|executing|resumed)\b/i, /\bacquired\b/i];
const RELEASED = /\b(?:releas(?:e[sd]|ing)|return(?:s|ed|ing))\b/i;
/** Before any of those words, these say that it is not so, or no longer. */
const DENIAL = /(?:\b(?:not|done|finished|stopped|longer|after|without)|n['’]t)\W*$/i;
const PROGRESS = /[1-9][\d.]* ?%|\bstill\b|\d(?:\/| of )\d+(?![\d/])|\bfor \d/i;
const WHEN_TO_PRINT = "which must be printed once it has its creature and artifacts";

/** From a job's first start to its first end. */
interface Stretch extends Span {
  /** Where the next end in its pool stands, be that its own. */
  readonly nextEnd: number;
  /** Where the last start in its pool before its end stands, be that its own. */
  readonly lastStart: number;
}

/** A line that shows that a job did not hold its things from start to end. `pools` has the events of each pool in question. */
export function looseStretchIn(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  pools: Iterable<readonly LogEvent[]>,
): Obstacle | undefined {
  const stretches = stretchesOf(pools, text.length + 1);
  const wait = firstHintedLine(text, jobs, budget, WAITING, ({ job, at, head }) => {
    const stretch = stretches.get(job);
    if (stretch === undefined || at.start <= stretch.start || at.end >= stretch.end || DENIAL.test(head)) return false;
    // In `Job 52 is waiting for job 51`, only the first one waits.
    return [...markedIndices(head)].includes(job) || namedJobIn(head, jobs)?.job === job;
  });
  if (wait) return { reason: `a job waits after its start, ${WHEN_TO_PRINT}`, at: wait };
  for (const word of UNDER_WAY) {
    const at = firstHintedLine(text, jobs, budget, word, firstAndLate(stretches));
    if (at) return { reason: `a job seems to get under way only well after its start, ${WHEN_TO_PRINT}`, at };
  }
  const release = firstHintedLine(text, jobs, budget, RELEASED, ({ job, at }) => {
    const stretch = stretches.get(job);
    return stretch !== undefined && at.start > stretch.start && at.start < stretch.lastStart;
  });
  return release && { reason: "a job gives things back before its end, which must be printed first", at: release };
}

/** A test for a job's first line of a kind, which comes only once another job has ended. Lines must come in order. */
function firstAndLate(stretches: ReadonlyMap<number, Stretch>): (hint: Hint) => boolean {
  const met = new Set<number>();
  return ({ job, at, head, tail }) => {
    const stretch = stretches.get(job);
    const isInPassing = new Set(markedIndices(head + tail)).size > 1;
    if (stretch === undefined || met.has(job) || isInPassing || DENIAL.test(head)) return false;
    met.add(job);
    return at.start > stretch.nextEnd && at.end < stretch.end && !PROGRESS.test(head + tail);
  };
}

function stretchesOf(pools: Iterable<readonly LogEvent[]>, never: number): Map<number, Stretch> {
  const stretches = new Map<number, Stretch>();
  for (const events of pools) {
    const ends = new Map<number, Pick<Stretch, "end" | "lastStart">>();
    let lastStart = 0;
    for (const { job, isStart, start, end } of events) {
      if (isStart) lastStart = start;
      else if (!ends.has(job)) ends.set(job, { end, lastStart });
    }
    let nextEnd = never;
    for (const { job, isStart, start } of events.toReversed()) {
      if (isStart) stretches.set(job, { start, nextEnd, ...(ends.get(job) ?? { end: never, lastStart }) });
      else nextEnd = start;
    }
  }
  return stretches;
}
