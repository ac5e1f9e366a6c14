// Finds a line that speaks of a job in words that were not understood, so that a log is not blamed for lacking it.

import type { Budget } from "../../../../base/budget.js";
import { LineCursor } from "../../../../base/lines.js";
import type { Span } from "../../../../base/span.js";
import { AUDIT_CUTOFFS, AUDIT_LIMITS } from "../limits.js";
import { hasNotHappened, hasVerb, isCounter, textOfLine } from "./event-line.js";
import { firstHintedLine, stepsToTry } from "./hints.js";
import type { JobDirectory, LogEvent } from "./log.js";
import { indexReader, nameReader } from "./templates.js";

const LIKE_A_START = /\b(?:start|beg[iau]n|launch|running)\w*/i;
const LIKE_AN_END = /\b(?:(?:finish|complet|stop|terminat|exit|succe)\w*|end(?:s|ed|ing)?\b|done\b|is over\b|100 ?%)/i;
/** The last line of a job's progress may be meant as its end. */
const ALL_STEPS = /\b(\d+)(?:\/| of | out of )\1\b/;
const CANCELLED = /\b(?:cancell?(?:ed|ing)|abort(?:ed|ing)|killed|interrupted)\b/i;
const LONGEST_LINE_END = "\r\n".length;

export function notUnderstood(verb: "start" | "end"): string {
  return `a line seems to ${verb} a job, but its wording is not understood`;
}

/** The first line that seems to start one of the cave's jobs. */
export function likelyStart(text: string, jobs: JobDirectory, budget: Budget): Span | undefined {
  return firstHintedLine(
    text,
    jobs,
    budget,
    LIKE_A_START,
    ({ job, head, tail }) => jobs.has(job) && !hasNotHappened(head, tail, true),
  );
}

/** The first line that may start a job before its end. The end shows that it did start, whatever the line denies. */
export function missedStart(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  ends: readonly LogEvent[],
): Span | undefined {
  const endedAt = new Map(ends.map(({ job, start }) => [job, start]));
  return firstHintedLine(text, jobs, budget, LIKE_A_START, ({ job, at }) => at.start < (endedAt.get(job) ?? 0));
}

/** The first line that seems to end a job after its start. One that was read, and found to be other output, does not. */
export function missedEnd(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  startLines: ReadonlyMap<number, Span>,
): Span | undefined {
  const read = indexReader(jobs);
  return firstHintedLine(text, jobs, budget, LIKE_AN_END, ({ job, at, head, tail }) => {
    if (at.start <= (startLines.get(job)?.end ?? text.length)) return false;
    const isOver = !hasNotHappened(head, tail, false) || ALL_STEPS.test(head + tail);
    return isOver && !isCounter(head) && read(textOfLine(text, at)) === undefined;
  });
}

/** The first line that cancels one of some jobs. */
export function cancellation(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  indices: ReadonlySet<number>,
): Span | undefined {
  return firstHintedLine(text, jobs, budget, CANCELLED, ({ job }) => indices.has(job));
}

/** A line between `events` that starts a job by name, if another ends it so and no event has its index. */
export function startByNameAlone(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  events: readonly LogEvent[],
): Span | undefined {
  const read = nameReader(jobs);
  const [starts, ended] = [new Map<number, Span>(), new Set<number>()];
  let triesLeft: number = AUDIT_CUTOFFS.unreadLinesTried.value;
  for (let next = 0; next <= events.length && triesLeft > 0; next++) {
    const [from, to] = [events[next - 1]?.end ?? 0, events[next]?.start ?? text.length];
    if (to - from <= LONGEST_LINE_END) continue;
    const between = text.slice(from, to);
    for (const lines = new LineCursor(between); triesLeft > 0 && lines.advance(); ) {
      const written = textOfLine(between, lines);
      if (!hasVerb(written)) continue;
      triesLeft--;
      budget.spend(AUDIT_LIMITS.auditSteps, stepsToTry(written));
      const line = read(written);
      if (!line?.after?.isMarked || !jobs.has(line.after.job)) continue;
      if (line.isStart) starts.set(line.after.job, { start: from + lines.start, end: from + lines.end });
      else ended.add(line.after.job);
    }
  }
  if (starts.size > 0) for (const { job } of events) starts.delete(job);
  return [...starts].find(([job]) => ended.has(job))?.[1];
}
