// Telling the log of a run from other text.

import type { Budget } from "../../../base/budget.js";
import { Refusal } from "../../../base/refusal.js";
import { otherTextIn } from "../../../files/other-text.js";
import { type JobDirectory, NO_JOBS } from "./syntax/log.js";
import { readLog } from "./syntax/parse.js";

/** The audit was given no log. It is the one refusal that leaves no run unjudged. */
export class NoRunGiven extends Refusal {}

/** Whether a text has a table of jobs, or lines that say, clearly or not, that jobs start or end. */
export function showsRun(text: string, jobs: JobDirectory, budget: Budget): boolean {
  const { form, events, obstacle } = readLog(text, jobs, budget);
  const stopsAtLine = obstacle?.at !== undefined && !obstacle.isGuess;
  return form === "table" || stopsAtLine || events.length > 1 || events.some(({ job }) => jobs.has(job));
}

/** Whether a text has what Java prints as a program dies. */
export function showsCrash(text: string): boolean {
  return /^Exception in thread "/m.test(text);
}

export function isProgramOrPage(text: string): boolean {
  return otherTextIn(text).share > 0.5;
}

/** Whether a text is plainly a log, even with no cave to name its jobs. */
export function isEvidentRun(text: string, budget: Budget): boolean {
  return !isProgramOrPage(text) && showsRun(text, NO_JOBS, budget);
}
