// Reads a run that is logged as start and end lines, among whatever else its program prints.

import type { Budget } from "../../../../base/budget.js";
import { LineCursor } from "../../../../base/lines.js";
import type { Span } from "../../../../base/span.js";
import { quoted } from "../../../../base/words.js";
import { AUDIT_LIMITS } from "../limits.js";
import { type EventLine, hasSecondEvent, hasVerb, textOfLine } from "./event-line.js";
import { isOfKnownJob, type JobDirectory, type Log, type LogEvent, type Obstacle } from "./log.js";
import { isContested, type Side, sideOfJobs, USUAL_SIDE } from "./sides.js";
import { indexReader, type Mention, nameReader, type ReadLine } from "./templates.js";
import { startByNameAlone } from "./unread-lines.js";
import { Wordings } from "./wordings.js";

/** What reading a short line costs, in steps of playing a run through. A longer one costs more. */
const STEPS_PER_LINE = 12;
const INDICES_AND_NAMES = "it gives some jobs by index, and others by name alone";
const TWO_EVENTS = "one line has two starts or ends";

interface Candidate extends Span {
  readonly line: EventLine<Mention>;
}

export function readEvents(text: string, jobs: JobDirectory, budget: Budget): Log {
  const loan = budget.loan();
  const indexed = readLines(text, jobs, loan, indexReader(jobs));
  const has = (isStart: boolean): boolean => indexed.events.some((it) => it.isStart === isStart && isOfKnownJob(it));
  if (indexed.obstacle) return indexed;
  if (has(true) && has(false)) {
    const at = startByNameAlone(text, jobs, budget, indexed.events);
    return at ? stopped({ reason: INDICES_AND_NAMES, at }, indexed.events) : indexed;
  }
  loan.repay();
  const named = readLines(text, jobs, budget, nameReader(jobs));
  return named.obstacle || named.events.length > 0 ? named : indexed;
}

/** The lines are kept for a comparison of their two sides only if one of them calls for it. */
function readLines(text: string, jobs: JobDirectory, budget: Budget, read: ReadLine): Log {
  const loan = budget.loan();
  let contested: Span | undefined;
  const log = chooseEvents(text, candidatesIn(text, loan, read), jobs, (candidate) => {
    if (isContested(candidate.line, jobs)) contested = candidate;
    return contested ? undefined : USUAL_SIDE;
  });
  if (contested === undefined) return log;
  loan.repay();
  const candidates = [...candidatesIn(text, budget, read)];
  const side = sideOfJobs(
    candidates.map(({ line }) => line),
    jobs,
  );
  if (side) return chooseEvents(text, candidates, jobs, () => side);
  return stopped({ reason: "either of two numbers on a line may be the job", at: contested }, log.events);
}

function* candidatesIn(text: string, budget: Budget, read: ReadLine): Iterable<Candidate> {
  const [stepsLeft, eventsLeft] = [budget.left(AUDIT_LIMITS.auditSteps), budget.left(AUDIT_LIMITS.runEvents)];
  let [steps, events] = [0, 0];
  try {
    for (const lines = new LineCursor(text); steps <= stepsLeft && events <= eventsLeft && lines.advance(); ) {
      const { start, end } = lines;
      const written = textOfLine(text, lines);
      if (!hasVerb(written)) continue;
      steps += STEPS_PER_LINE + (written.length >> 2);
      const line = read(written);
      if (line === undefined) continue;
      events++;
      yield { start, end, line };
    }
  } finally {
    budget.spend(AUDIT_LIMITS.auditSteps, steps);
    budget.spend(AUDIT_LIMITS.runEvents, events);
  }
}

/** It reads up to the first line that it is given no side for. */
function chooseEvents(
  text: string,
  candidates: Iterable<Candidate>,
  jobs: JobDirectory,
  sideOf: (candidate: Candidate) => Side | undefined,
): Log {
  const events: LogEvent[] = [];
  const wordings = new Wordings();
  const strangers: { event: LogEvent; mention: Mention }[] = [];
  let cut: Span | undefined;
  for (const candidate of candidates) {
    const side = sideOf(candidate);
    if (side === undefined) break;
    const { start, end, line } = candidate;
    if (line.sharedName) {
      const reason = `several jobs are named ${quoted(line.sharedName)}, so the log must give indices`;
      return stopped({ reason, at: { start, end } }, events);
    }
    const mention = side(line);
    if (mention === undefined) continue;
    const { job, time } = mention;
    const event = { start, end, isStart: line.isStart, job, row: jobs.rowOf(job), time };
    if (isOfKnownJob(event)) {
      if (hasSecondEvent(mention.tail, jobs)) return stopped({ reason: TWO_EVENTS, at: event }, events);
      events.push(event);
      wordings.add(event, line.verb, mention.phrase);
    } else if (end === text.length && mention.tail === "" && beginsAnIndex(event.job, events)) cut = { start, end };
    else strangers.push({ event, mention });
  }
  const real = wordings.sift(events);
  if ("reason" in real) return stopped(real, events);
  if (strangers.length === 0) return { form: "events", events: real, cut };

  // A bare number that is no job's index counts only on a line like those of the jobs: `End: 78` does not.
  const shapes = new Set(real.map((event) => shapeOf(text, event)));
  const unknown = strangers.filter(
    ({ event, mention }) => mention.isMarked || shapes.size === 0 || shapes.has(shapeOf(text, event)),
  );
  const all = [...real, ...unknown.map(({ event }) => event)].sort((a, b) => a.start - b.start);
  const double = unknown.find(({ mention }) => hasSecondEvent(mention.tail, jobs));
  return double ? stopped({ reason: TWO_EVENTS, at: double.event }, all) : { form: "events", events: all, cut };
}

function stopped(obstacle: Obstacle, events: readonly LogEvent[]): Log {
  return { form: "events", events, obstacle };
}

function beginsAnIndex(digits: number, events: readonly LogEvent[]): boolean {
  return events.some(({ job }) => String(job).startsWith(String(digits)));
}

/** A line's punctuation and count of fields. */
function shapeOf(text: string, { start, end }: Span): string {
  return text
    .slice(start, end)
    .trim()
    .replace(/[\p{L}\d.]+/gu, "x")
    .replace(/\s+/g, " ");
}
