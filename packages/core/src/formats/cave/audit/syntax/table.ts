// Reads a run that is logged as a table, with a row for each job.

import type { Budget } from "../../../../base/budget.js";
import { LineCursor } from "../../../../base/lines.js";
import { quoted } from "../../../../base/words.js";
import { AUDIT_CUTOFFS, AUDIT_LIMITS } from "../limits.js";
import type { JobDirectory, Log, LogEvent } from "./log.js";
import { isTime } from "./times.js";

const BLANKS = " ";
const SEPARATORS = ["\t", ";", ",", "|", BLANKS];
/** Best first: `job` may hold names when there is an `index` too. */
const JOB_HEADINGS = [/^(?:job)?(?:index|id)$|^job(?:no|number)$/, /^job$/, /^(?:job)?name$/];
const START_HEADING = /^(?:start|started|begin)(?:time|at)?(?:[mn]?s|seconds)?$/;
const END_HEADING = /^(?:end|ended|finish|finished|stop)(?:time|at)?(?:[mn]?s|seconds)?$/;
const INDEX = /^(?:job\s*)?#?([+-]?\d+|\d{1,3}(?:[,.\s]\d{3})+)(?:[.,]0{1,2})?$/i;
/** What programs write for a moment that never came. */
const NEVER = /^(?:|[-–—?]+|-1(?:[.,]0+)?|null|none|nan|n\/?a|never|infinity)$/i;
const FOOTER = /^(?:totals?|sum|average|mean|min|max|makespan)\b/i;

export interface Columns {
  readonly separator: string;
  readonly count: number;
  readonly job: number;
  readonly start: number;
  readonly end: number;
}

/** The columns that a line names, if it is a table's headings. */
function columnsIn(line: string): Columns | undefined {
  if (!/start|begin/i.test(line) || !/end|finish|stop/i.test(line)) return undefined;
  for (const separator of SEPARATORS) {
    const cells = cellsOf(line, separator);
    // A sentence, too, may have these words.
    if (separator === BLANKS && /[\d,.]|\b(?:and|of|the)\b/i.test(line)) continue;
    const headings = cells.map((cell) => cell.toLowerCase().replace(/[([][^()[\]]*[)\]]|[^a-z]/g, ""));
    const find = (heading: RegExp): number => headings.findIndex((text) => heading.test(text));
    const job = JOB_HEADINGS.map(find).find((column) => column >= 0);
    const [start, end] = [find(START_HEADING), find(END_HEADING)];
    if (job !== undefined && start >= 0 && end >= 0) return { separator, count: cells.length, job, start, end };
  }
  return undefined;
}

/** Nothing if the text has no headings. Lines that are no rows, such as a title, are passed over. */
export function readTable(text: string, jobs: JobDirectory, budget: Budget): Log | undefined {
  const events: LogEvent[] = [];
  let columns: Columns | undefined;
  for (const lines = new LineCursor(text); lines.advance(); ) {
    const { start, end } = lines;
    const line = text.slice(start, Math.min(end, start + AUDIT_CUTOFFS.logLineLength.value));
    const headings = columnsIn(line);
    columns = headings ?? columns;
    const row = columns && !headings ? readRow(line, columns, jobs) : undefined;
    if (row === undefined) continue;
    const isCut = end === text.length && (typeof row === "string" || row.isShort);
    if (typeof row === "string") {
      const at = { start, end };
      return { form: "table", events, ...(isCut ? { cut: at } : { obstacle: { reason: row, at } }) };
    }
    budget.spend(AUDIT_LIMITS.runEvents, 2);
    const { job, started, ended } = row;
    const rowInCave = jobs.rowOf(job);
    if (started) events.push({ start, end, isStart: true, job, row: rowInCave, time: started });
    if (ended) events.push({ start, end, isStart: false, job, row: rowInCave, time: ended });
    if (isCut) return { form: "table", events, cut: { start, end } };
  }
  return columns && { form: "table", events };
}

interface Row {
  readonly job: number;
  readonly started: string | undefined;
  readonly ended: string | undefined;
  readonly isShort: boolean;
}

/** A row; or why it cannot be read; or nothing for a line that is no row. */
function readRow(line: string, columns: Columns, jobs: JobDirectory): Row | string | undefined {
  const cells = cellsOf(line, columns.separator);
  const [job = "", started = "", ended = ""] = [cells[columns.job], cells[columns.start], cells[columns.end]];
  const digits = INDEX.exec(job)?.[1];
  const hasTimes = isTime(started) && isTime(ended);
  const isAligned = columns.separator === BLANKS;
  if (!hasTimes && (digits === undefined ? !isTime(started) : isAligned && !isTime(started))) return undefined;
  const indices = digits === undefined ? jobs.indicesNamed(job) : [Number(digits.replace(/[,.\s]/g, ""))];
  const [index] = indices;
  if (index === undefined) {
    return hasTimes && job !== "" && !FOOTER.test(job) ? `${quoted(job)} is no job's index or name` : undefined;
  }
  if (indices.length > 1) return `several jobs are named ${quoted(job)}, so the log must give their indices`;
  if (!isAligned && cells.length > columns.count && cells.slice(columns.count).some(Boolean)) {
    return "a row has more cells than there are headings, as happens with decimal commas between commas";
  }
  const unreadable = hasTimes ? undefined : [started, ended].find((cell) => !isTime(cell) && !NEVER.test(cell));
  if (unreadable !== undefined) return `${quoted(unreadable)} is not a time`;
  return {
    job: index,
    started: NEVER.test(started) ? undefined : started,
    ended: NEVER.test(ended) ? undefined : ended,
    isShort: cells.length <= Math.max(columns.start, columns.end),
  };
}

function cellsOf(line: string, separator: string): string[] {
  if (separator === BLANKS) return line.trim().split(/\s+/);
  const cells = [];
  let open: string | undefined;
  for (const piece of line.split(separator)) {
    const cell = open === undefined ? piece.trim() : open + separator + piece.trimEnd();
    const isQuoted = open !== undefined || cell.startsWith('"');
    const hasOddQuotes = isQuoted && piece.split('"').length % 2 === 0;
    open = hasOddQuotes === (open === undefined) ? cell : undefined;
    if (open === undefined) cells.push(isQuoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell);
  }
  return open === undefined ? cells : [...cells, open];
}
