// Finds what one line of a program's output may say of a job's start or end.

import type { Span } from "../../../../base/span.js";
import { AUDIT_CUTOFFS } from "../limits.js";
import type { JobDirectory } from "./log.js";
import { CLOCK_TIME } from "./times.js";

const VERB =
  /(?<![a-z])(?:(start(?:s|ed|ing)?|beg[iau]ns?)|end(?:s|ed|ing)?|finish(?:e[sd]|ing)?|done|complete[sd]?)\b/gi;
const ANY_VERB = new RegExp(VERB, "i");
/** A comment, a record of the cave that the program echoes, or a line of a stack trace. */
const QUOTATION = /^\s*(?:\/\/|[pctaj]\s*:\s*\d+\s*:|at [\w.$/]+\()/;
const NOT_YET_WORDS =
  "to|not|cannot|never|will|can|could|may|should|yet|be|before|expected|estimated|planned|scheduled|predicted|due";
/** Before the verb, these say that it has not happened. */
const NOT_YET = new RegExp(
  String.raw`(?:\b(?:${NOT_YET_WORDS})|n['’]t|%)\W*$|\bwait(?:s|ing)\b|\bthread (?:for|of) job\b`,
  "i",
);
/** Just before the verb, these say how far a job has come: `1/2 complete`, `2 of 3 seconds done`, `almost done`. */
const PARTLY = new RegExp(
  String.raw`(?:\b(?:almost|nearly|half|halfway|partly|partially|mostly|percent(?:age)?|pct)\W*|` +
    String.raw`\bprogress\b[^a-z\d]*\d[^a-z]*|(?<!(?:job|task)\W*)\b\d+(?:/| of | out of )\d+ +(?:[a-z]+ +)?)$`,
  "i",
);
/** After the verb, these make it a flag that is not set, or a measure: `done: false`, `completed 40%`, `finished step 1`. */
const DENIED = new RegExp(
  String.raw`^["']?\s*[:=?]\s*["']?(?:(?:false|no|null)\b(?! \w)|\d[\d.]*\s*%)|` +
    String.raw`^\s+(?:\d\d?(?:\.\d+)?\s*%|(?:step|stage|part) \d|waiting\b)`,
  "i",
);
/** Just after the verb, these say how far it has come too: `completed 3 of 5`, `finished 2 steps`. */
const SO_FAR = /^[\s:]+\d+(?:(?:\/| of | out of )\d+(?![\d/]| (?:job|task))| (?:step|stage|part|unit|tick)s?\b)/i;
const JOB_WORD = String.raw`(?:job|task)[\s_-]*(?:(?:index|id|no|number)\b)?[\s#:=.[(]*`;
/** A number before these is a count: `Starting 6 worker threads`. */
const COUNTED = "(?:[a-z]+ )?(?:job|task|thread|worker|creature|partie|record|line|item)s";
/** A number after these and the verb is a count too: `Jobs finished: 3`. */
const COUNTER = new RegExp(String.raw`\b(?:${COUNTED}|total|count|number)\s+$`, "i");
/** Between a verb and its job: `done with job 51`, `started working on the job 51`. */
const LEAD_IN = String.raw`(?:(?:work(?:ing)?|of|with|on|the)\s+){1,3}`;
const INDEX_AFTER = new RegExp(
  String.raw`^[\s:=,;|>"#[\]()-]*(?:${LEAD_IN}(?=job|task))?(${JOB_WORD}|j\s*:\s*)?(\d+)` +
    String.raw`(?!(?!start|end|job)\w|[%/]|[.:]\d|\s+(?:of|out|[mn]?s|seconds?|${COUNTED})\b)`,
  "i",
);
const INDEX_BEFORE_WORD = /\b(?<!\.)(\d+)[\s:,"'([-]+(?=\p{L})/gu;
const MARKED_INDEX = new RegExp(String.raw`\b${JOB_WORD}(\d+)(?!\w|\.\d)`, "i");
/** The rest of `Job 1 of 3`, which counts jobs. */
const OUT_OF = /^\s*(?:\/|(?:out )?of)\s*\d+/i;
/** Not the number of a thread or of anything else that a word names. */
const INDEX_BEFORE =
  /(?:^|[\d\])>:,;|"]\s|\b(?:INFO|DEBUG)\s|[,;|[("#\t])\s*(\d+)[\s:,;|>"'()[\]-]+(?:(?:has|is|was)\s+(?:(?:been|now|just)\s+)?)?$/;
/** A verb that follows its job is not the first word of a name, as in `51 Start the Fire`. */
const CLOSES_CLAUSE = /^(?!\s+(?:the|an?|of|up|loading|reading|waiting)\b)/i;
const NUMBER_AFTER = /^\W*(?:(?:at|job|time)\W*)?\d/i;
const CLOCK = new RegExp(String.raw`(?<![\d:])(?=[\d/ T-]{0,14}\d:\d\d:\d\d|\d+:\d\d[.,]\d)(${CLOCK_TIME})`, "i");
const AMOUNT = String.raw`(-?\d+(?:[.,]\d+)*(?:e[+-]?\d+)?)`;
const LABELLED_TIME = new RegExp(String.raw`(?:\b(?:at|t|time)\b|@)[\s=:]*${AMOUNT}`, "i");
/** Not the number of whatever did the job, as in `Thread 3 started job 51`. */
const UNNUMBERED = String.raw`(?<!\b(?:thread|worker|creature|party|id)[\s#(]{1,3})`;
const LEADING_TIME = new RegExp(String.raw`(?:^|[\s[("])${UNNUMBERED}${AMOUNT}\s*(?:[mn]?s)?(?:$|[\s\]):,;|"])`, "i");
const TRAILING_TIME = new RegExp(String.raw`^[\s:,;|"]+${AMOUNT}\s*(?:[mn]?s)?[\s"]*$`, "i");
/** Best first. A pattern's first group is the time. */
const TIME_SEARCHES = [
  { pattern: CLOCK, part: "head" },
  { pattern: CLOCK, part: "tail" },
  { pattern: LABELLED_TIME, part: "head" },
  { pattern: LABELLED_TIME, part: "tail" },
  { pattern: LEADING_TIME, part: "head" },
  { pattern: TRAILING_TIME, part: "tail" },
] as const;

/** Padding and ruled lines, which are shortened so that no pattern backtracks through them. */
const FILLER = /([ -/:-@[-`{-~\s]{4})[ -/:-@[-`{-~\s]+([ -/:-@[-`{-~\s]{4})/g;
const SHORTEST_FILLER = 9;
const ESCAPE = "\x1b";
const COLOUR = new RegExp(String.raw`${ESCAPE}\[[\d;]*m`, "g");

/** A line's job, and the line on either side of the job and its verb. */
export interface Parts {
  readonly job: number;
  readonly head: string;
  readonly tail: string;
}

/** Where a line has its parts. */
export interface Places {
  readonly job: Span;
  readonly headEnd: number;
  /** The rest of a head that has a piece left out. */
  readonly moreHead?: Span | undefined;
  readonly tailStart: number;
}

/** One way to read a line. */
export interface Reading {
  readonly parts: Parts;
  /** Left out when the line names its job. */
  readonly places?: Places;
  /** Set when the line calls it a job, or names it. */
  readonly isMarked: boolean;
  readonly isBeforeVerb: boolean;
  /** What stands between the job and its verb. */
  readonly gap: string;
}

/** `7 start 9` has two readings. The other lines of its log show which is meant. */
export interface EventLine<Side> extends Readings<Side> {
  readonly isStart: boolean;
  readonly verb: string;
}

export interface Readings<Side = Reading> {
  readonly before?: Side | undefined;
  readonly after?: Side | undefined;
  /** A name that several jobs have. */
  readonly sharedName?: string | undefined;
}

type ReadJob = (line: string, verb: Span) => Readings | undefined;

/** Where one of a line's parts has the time. */
export interface TimePlace extends Span {
  readonly part: "head" | "tail";
}

/** Whether a text speaks of a job of the cave by its index, as in `Job 51 is waiting`. */
export function mentionsJob(text: string, jobs: JobDirectory): boolean {
  for (const index of markedIndices(withoutFiller(text))) if (jobs.has(index)) return true;
  return false;
}

/** The numbers that a text calls jobs. */
export function* markedIndices(text: string): Iterable<number> {
  for (const [, index] of text.matchAll(new RegExp(MARKED_INDEX, "gi"))) yield Number(index);
}

/** As much of a line as is read, without a terminal's colour codes. */
export function textOfLine(text: string, { start, end }: Span): string {
  const written = text.slice(start, Math.min(end, start + AUDIT_CUTOFFS.logLineLength.value));
  return written.includes(ESCAPE) ? written.replace(COLOUR, "") : written;
}

export function hasVerb(line: string): boolean {
  return ANY_VERB.test(line);
}

/** A line without padding and without its job's name. Nothing is left of one that only quotes something. */
export function plainLine(text: string, jobs: JobDirectory): string {
  return QUOTATION.test(text) ? "" : withoutJobName(withoutFiller(text), jobs);
}

/** The first verb on a plain line that has a job beside it. */
export function readEventLine(line: string, readJob: ReadJob): EventLine<Reading> | undefined {
  for (let from = 0, tried = 0; tried < AUDIT_CUTOFFS.verbsTried.value; tried++) {
    VERB.lastIndex = from;
    const verb = VERB.exec(line);
    if (verb === null) return undefined;
    from = verb.index + verb[0].length;
    const [head, tail, isStart] = [line.slice(0, verb.index), line.slice(from), verb[1] !== undefined];
    if (hasNotHappened(head, tail, isStart)) continue;
    const readings = readJob(line, { start: verb.index, end: from });
    if (readings === undefined) continue;
    return { isStart, verb: verb[0], before: readings.before, after: readings.after, sharedName: readings.sharedName };
  }
  return undefined;
}

/** Whether the text before and after a verb denies it. */
export function hasNotHappened(head: string, tail: string, isStart: boolean): boolean {
  return NOT_YET.test(head) || DENIED.test(tail) || (!isStart && (PARTLY.test(head) || SO_FAR.test(tail)));
}

/** Whether the text before a verb makes the number after it a count. */
export function isCounter(head: string): boolean {
  return COUNTER.test(head);
}

function withoutFiller(text: string): string {
  // Any filler covers one of these places, and the character before or after it.
  for (let at = SHORTEST_FILLER - 1; at < text.length; at += SHORTEST_FILLER) {
    if (isLowerOrDigit(text, at) || (isLowerOrDigit(text, at - 1) && isLowerOrDigit(text, at + 1))) continue;
    return text.replace(FILLER, "$1$2");
  }
  return text;
}

function isLowerOrDigit(text: string, at: number): boolean {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  return (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39);
}

/** A name that follows its index adds nothing, and may hold any word: `job 51 Dead End started`. */
function withoutJobName(line: string, jobs: JobDirectory): string {
  INDEX_BEFORE_WORD.lastIndex = 0;
  for (let match = INDEX_BEFORE_WORD.exec(line); match; match = INDEX_BEFORE_WORD.exec(line)) {
    const at = INDEX_BEFORE_WORD.lastIndex;
    const name = jobs.nameOf(Number(match[1]));
    if (!name || !line.startsWith(name, at) || /\p{L}/u.test(line.charAt(at + name.length))) continue;
    const shorter = line.slice(0, at) + line.slice(at + name.length);
    if (hasVerb(shorter) || name.split(" ").length > 1) return shorter;
  }
  return line;
}

export function partsAt(line: string, { job, headEnd, moreHead, tailStart }: Places): Parts {
  const head = line.slice(0, headEnd) + (moreHead ? line.slice(moreHead.start, moreHead.end) : "");
  return { job: Number(line.slice(job.start, job.end)), head, tail: line.slice(tailStart) };
}

/** It must not tell one digit from another, since a reading is reused for lines that differ only in those. */
export function byIndex(line: string, verb: Span): Readings | undefined {
  const [head, tail] = [line.slice(0, verb.start), line.slice(verb.end)];
  const marked = MARKED_INDEX.exec(head);
  const following = INDEX_AFTER.exec(tail);
  const isMarked = following?.[1] !== undefined;
  if (!marked && !isMarked && isCounter(head)) return undefined;
  const markedEnd = marked ? marked.index + marked[0].length : verb.start;
  const outOf = OUT_OF.exec(head.slice(markedEnd))?.[0];
  let after: Reading | undefined;
  if (following) {
    const job = digitsUpTo(verb.end + following[0].length, following[2]);
    // If the job follows, another number after `Job`, such as a line of `Job.java`, is no time either.
    const moreHead = marked ? { start: markedEnd + (outOf?.length ?? 0), end: verb.start } : undefined;
    const places = { job, headEnd: marked?.index ?? verb.start, moreHead, tailStart: job.end };
    const gap = line.slice(verb.end, job.start);
    after = { parts: partsAt(line, places), places, isMarked, isBeforeVerb: false, gap };
    if (isMarked || outOf) return { after };
  }
  if (!CLOSES_CLAUSE.test(tail)) return undefined;
  const job = marked ? digitsUpTo(markedEnd, marked[1]) : bareIndexIn(head);
  if (job === undefined) return after && { after };
  const places = { job, headEnd: marked?.index ?? job.start, tailStart: verb.end };
  const gap = head.slice(job.end);
  return {
    before: { parts: partsAt(line, places), places, isMarked: marked !== null, isBeforeVerb: true, gap },
    after,
  };
}

function bareIndexIn(head: string): Span | undefined {
  const digits = INDEX_BEFORE.exec(head)?.[1];
  return digits === undefined ? undefined : digitsUpTo(head.lastIndexOf(digits) + digits.length, digits);
}

function digitsUpTo(end: number, digits = ""): Span {
  return { start: end - digits.length, end };
}

/** Whether the rest of a line goes on to another start or end, as when two threads print at once. */
export function hasSecondEvent(rest: string, jobs: JobDirectory): boolean {
  return rest !== "" && hasVerb(rest) && readEventLine(plainLine(rest, jobs), byAnyNumber) !== undefined;
}

function byAnyNumber(line: string, verb: Span): Readings | undefined {
  return NUMBER_AFTER.test(line.slice(verb.end)) ? {} : byIndex(line, verb);
}

export function timeIn(parts: Parts): TimePlace | undefined {
  for (const { pattern, part } of TIME_SEARCHES) {
    const match = pattern.exec(parts[part]);
    if (match === null) continue;
    const time = match[1] ?? "";
    const start = match.index + match[0].indexOf(time);
    return { part, start, end: start + time.length };
  }
  return undefined;
}
