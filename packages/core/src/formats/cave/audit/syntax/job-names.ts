// Finds the job on a line of a log that gives its jobs by name.

import type { Span } from "../../../../base/span.js";
import { AUDIT_CUTOFFS } from "../limits.js";
import { byIndex, type Readings } from "./event-line.js";
import type { JobDirectory } from "./log.js";

const WORD = /[^\s"'.,:;!()[\]]+/g;
const QUOTES_AND_BRACKETS = /["'()[\]]/g;

interface NamedJob extends Span {
  readonly job: number;
}

export function byIndexOrName(line: string, verb: Span, jobs: JobDirectory): Readings | undefined {
  const indexed = byIndex(line, verb);
  if ([indexed?.before, indexed?.after].some((reading) => reading && jobs.has(reading.parts.job))) return indexed;
  const [head, tail] = [line.slice(0, verb.start), line.slice(verb.end)];
  return byNameBeside(head, tail, jobs) ?? byNameAsIndex(head, line.slice(verb.start, verb.end), tail, jobs);
}

/** The longest name beside the verb wins. */
function byNameBeside(head: string, tail: string, jobs: JobDirectory): Readings | undefined {
  const wordsAfter = tail.replace(/^[\s:=,;>-]*(?:(?:job|task)\b:?\s+(?!\d))?/i, "").split(/\s+/);
  const wordsBefore = head.replace(/[\s:,;>-]*(?:\b(?:has|is|was)\s+)?$/, "").split(/\s+/);
  const longest = Math.min(AUDIT_CUTOFFS.jobNameWords.value, Math.max(wordsAfter.length, wordsBefore.length));
  for (let count = longest; count > 0; count--) {
    const choices = [
      { name: wordsAfter.slice(0, count), isBeforeVerb: false, head, tail: ` ${wordsAfter.slice(count).join(" ")}` },
      { name: wordsBefore.slice(-count), isBeforeVerb: true, head: wordsBefore.slice(0, -count).join(" "), tail },
    ];
    for (const { name: words, isBeforeVerb, ...around } of choices) {
      const name = words.join(" ");
      const [job, other] = jobs.indicesNamed(name);
      if (other !== undefined) return { sharedName: name };
      if (job !== undefined) return { after: { parts: { job, ...around }, isMarked: true, isBeforeVerb, gap: "" } };
    }
  }
  return undefined;
}

/** A name further off will do wherever an index would: `done with Scout`, `Scout for Wren has been started`. */
function byNameAsIndex(head: string, verb: string, tail: string, jobs: JobDirectory): Readings | undefined {
  const withIndex = (part: string): string => {
    const named = namedJobIn(part, jobs);
    if (named === undefined) return part;
    const before = part
      .slice(0, named.start)
      .replace(QUOTES_AND_BRACKETS, "")
      .replace(/\b(?:job|task):? $/i, "");
    return `${before}job ${named.job}${part.slice(named.end)}`;
  };
  const [newHead, newTail] = [withIndex(head), withIndex(tail)];
  if (newHead === head && newTail === tail) return undefined;
  const readings = byIndex(newHead + verb + newTail, { start: newHead.length, end: newHead.length + verb.length });
  const reading = [readings?.after, readings?.before].find((it) => it?.isMarked && jobs.has(it.parts.job));
  if (reading === undefined) return undefined;
  const { parts, isBeforeVerb, gap } = reading;
  return { after: { parts, isMarked: true, isBeforeVerb, gap } };
}

/** The first name in a text, if just one job has it. */
export function namedJobIn(text: string, jobs: JobDirectory): NamedJob | undefined {
  const words = [...text.matchAll(WORD)];
  let triesLeft: number = AUDIT_CUTOFFS.jobNamesTried.value;
  for (const [first, { 0: word, index: start }] of words.entries()) {
    if (!jobs.beginsName(word)) continue;
    if (triesLeft-- === 0) return undefined;
    for (const last of words.slice(first, first + AUDIT_CUTOFFS.jobNameWords.value).reverse()) {
      const end = last.index + last[0].length;
      const [job, other] = jobs.indicesNamed(text.slice(start, end));
      if (job !== undefined) return other === undefined ? { job, start, end } : undefined;
    }
  }
  return undefined;
}
