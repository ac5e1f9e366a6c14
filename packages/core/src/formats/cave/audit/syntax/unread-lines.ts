// Finds a line that speaks of a job in words that were not understood, so that a log is not blamed for lacking it.

import { LineCursor } from "../../../../base/lines.js";
import type { Span } from "../../../../base/span.js";
import { AUDIT_CUTOFFS } from "../limits.js";
import { hasNotHappened, hasVerb, markedIndices, plainLine, textOfLine } from "./event-line.js";
import { namedJobIn } from "./job-names.js";
import type { JobDirectory, LogEvent } from "./log.js";
import { nameReader } from "./templates.js";

const LIKE_A_START = /\b(?:start|beg[iau]n|launch|running)\w*/i;
const LIKE_AN_END = /\b(?:(?:finish|complet|stop|terminat|exit|succe)\w*|end(?:s|ed|ing)?\b|done\b|is over\b|100 ?%)/i;
/** Any other number is no job: `Process finished with exit code 1`. */
const NUMBER_BEFORE = /(?<![\w.:-])\d+(?=\W{1,4}$)/;
const NUMBER_AFTER = /(?<=^\W{1,4})\d+(?![\w%]|[.:]\d)/;
const LONGEST_LINE_END = "\r\n".length;

/** The first line that seems to start one of the cave's jobs. */
export function likelyStart(text: string, jobs: JobDirectory): Span | undefined {
  return firstLine(text, jobs, LIKE_A_START, (job) => jobs.has(job));
}

/** The first line that seems to end a job after its start. */
export function likelyEnd(text: string, jobs: JobDirectory, starts: readonly LogEvent[]): Span | undefined {
  const startedBy = new Map(starts.map(({ job, end }) => [job, end]));
  return firstLine(text, jobs, LIKE_AN_END, (job, line) => (startedBy.get(job) ?? text.length) < line.start);
}

/** A line between `events` that starts a job by name, if another ends it so and no event has its index. */
export function startByNameAlone(text: string, jobs: JobDirectory, events: readonly LogEvent[]): Span | undefined {
  const read = nameReader(jobs);
  const [starts, ended] = [new Map<number, Span>(), new Set<number>()];
  let triesLeft: number = AUDIT_CUTOFFS.namedLinesTried.value;
  for (let next = 0; next <= events.length && triesLeft > 0; next++) {
    const [from, to] = [events[next - 1]?.end ?? 0, events[next]?.start ?? text.length];
    if (to - from <= LONGEST_LINE_END) continue;
    const between = text.slice(from, to);
    for (const lines = new LineCursor(between); triesLeft > 0 && lines.advance(); ) {
      const written = textOfLine(between, lines);
      if (!hasVerb(written)) continue;
      triesLeft--;
      const line = read(written);
      if (!line?.after?.isMarked || !jobs.has(line.after.job)) continue;
      if (line.isStart) starts.set(line.after.job, { start: from + lines.start, end: from + lines.end });
      else ended.add(line.after.job);
    }
  }
  if (starts.size > 0) for (const { job } of events) starts.delete(job);
  return [...starts].find(([job]) => ended.has(job))?.[1];
}

function firstLine(
  text: string,
  jobs: JobDirectory,
  word: RegExp,
  isMeant: (job: number, line: Span) => boolean,
): Span | undefined {
  let triesLeft: number = AUDIT_CUTOFFS.unreadLinesTried.value;
  for (const lines = new LineCursor(text); triesLeft > 0 && lines.advance(); ) {
    const { start, end } = lines;
    const written = textOfLine(text, lines);
    if (!word.test(written)) continue;
    triesLeft--;
    const line = plainLine(written, jobs);
    const found = word.exec(line);
    if (found === null) continue;
    const [head, tail] = [line.slice(0, found.index), line.slice(found.index + found[0].length)];
    if (hasNotHappened(head, tail, word === LIKE_A_START)) continue;
    const beside = [NUMBER_BEFORE.exec(head), NUMBER_AFTER.exec(tail)].flatMap((match) =>
      match ? Number(match[0]) : [],
    );
    const named = [head, tail].flatMap((part) => namedJobIn(part, jobs)?.job ?? []);
    if ([...markedIndices(line), ...beside, ...named].some((job) => isMeant(job, lines))) return { start, end };
  }
  return undefined;
}
