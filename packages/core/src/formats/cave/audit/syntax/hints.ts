// Searches a log's other output for a word beside a job.

import type { Budget } from "../../../../base/budget.js";
import { LineCursor } from "../../../../base/lines.js";
import type { Span } from "../../../../base/span.js";
import { AUDIT_CUTOFFS, AUDIT_LIMITS } from "../limits.js";
import { markedIndices, plainLine, textOfLine } from "./event-line.js";
import { namedJobIn } from "./job-names.js";
import type { JobDirectory } from "./log.js";

/** Any other number is no job: `Process finished with exit code 1`. */
const NUMBER_BEFORE = /(?<![\w.:-])\d+(?=\W{1,4}$)/;
const NUMBER_AFTER = /(?<=^\W{1,4}(?:j ?: ?)?)\d+(?![\w%]|[.:]\d)/;
const STEPS_PER_TRY = 24;

/** A job that a line mentions, and the line on either side of the word that was looked for. */
export interface Hint {
  readonly job: number;
  readonly at: Span;
  readonly head: string;
  readonly tail: string;
}

/** The first line with `word` and a job for which `isMeant` holds. It tries only the first few thousand that have the word. */
export function firstHintedLine(
  text: string,
  jobs: JobDirectory,
  budget: Budget,
  word: RegExp,
  isMeant: (hint: Hint) => boolean,
): Span | undefined {
  let triesLeft: number = AUDIT_CUTOFFS.unreadLinesTried.value;
  for (const lines = new LineCursor(text); triesLeft > 0 && lines.advance(); ) {
    const at = { start: lines.start, end: lines.end };
    const written = textOfLine(text, at);
    if (!word.test(written)) continue;
    triesLeft--;
    budget.spend(AUDIT_LIMITS.auditSteps, stepsToTry(written));
    const line = plainLine(written, jobs);
    const found = word.exec(line);
    if (found === null) continue;
    const [head, tail] = [line.slice(0, found.index), line.slice(found.index + found[0].length)];
    const beside = [NUMBER_BEFORE.exec(head), NUMBER_AFTER.exec(tail)].flatMap((match) =>
      match ? Number(match[0]) : [],
    );
    const named = [head, tail].flatMap((part) => namedJobIn(part, jobs)?.job ?? []);
    if ([...markedIndices(line), ...beside, ...named].some((job) => isMeant({ job, at, head, tail }))) return at;
  }
  return undefined;
}

export function stepsToTry(line: string): number {
  return STEPS_PER_TRY + (line.length >> 2);
}
