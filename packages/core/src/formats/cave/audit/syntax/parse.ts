import type { Budget } from "../../../../base/budget.js";
import { readEvents } from "./events.js";
import type { JobDirectory, Log } from "./log.js";
import { readTable } from "./table.js";
import { likelyStart, notUnderstood } from "./unread-lines.js";

const ROW_OF_NUMBERS = /^[ "]*\d[\d.:]*(?:[ "]*[,;\t][ "]*\d[\d.:]*){2}/m;

/** Reads a log in whichever form it has. One with no events has an obstacle, unless it is an empty table. */
export function readLog(text: string, jobs: JobDirectory, budget: Budget): Log {
  const table = readTable(text, jobs, budget);
  if (table && (table.obstacle || table.events.length > 0)) return table;
  const log = readEvents(text, jobs, budget);
  if (log.obstacle || log.events.some(({ isStart }) => isStart)) return log;
  if (table && log.events.length === 0) return table;
  const at = likelyStart(text, jobs, budget);
  if (at) return { ...log, obstacle: { reason: notUnderstood("start"), at, isGuess: true } };
  const reason =
    log.events.length > 0
      ? "it says when jobs end, but not when they start"
      : hasRowsOfNumbers(text)
        ? "its table has no headings for the job, the start and the end"
        : "it has neither a table of jobs nor lines that say when they start and end";
  return { ...log, obstacle: { reason } };
}

export function hasRowsOfNumbers(text: string): boolean {
  return ROW_OF_NUMBERS.test(text);
}
