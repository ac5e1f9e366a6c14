// Pairs a log's starts with its ends.

import type { Span } from "../../../../base/span.js";
import { ABSENT } from "../../model/number-map.js";
import type { LogEvent, Obstacle } from "../syntax/log.js";
import type { Roster } from "./roster.js";

/** One time that a job was run. */
export interface Execution {
  readonly index: number;
  /** The job's row in the cave, or `ABSENT`. */
  readonly row: number;
  readonly startLine: Span;
  readonly from: number;
  /** The job's first execution, if this is a later one. */
  readonly first: Execution | undefined;
  endLine: Span | undefined;
  /** The same as `from` if it never ends, since the log shows no later moment at which it held anything. */
  to: number;
}

/** A job that the cave lacks has no row, and goes by its index. */
type JobKey = Pick<LogEvent, "job" | "row">;

export interface Timeline {
  /** In the order of their start lines. */
  readonly executions: readonly Execution[];
  /** Each job's first, in the same order. */
  readonly firsts: readonly Execution[];
  firstOf(job: JobKey): Execution | undefined;
  /** Ends that no start is left for. */
  readonly strayEnds: readonly LogEvent[];
  /** False when `from` and `to` only count the log's events. */
  readonly isTimed: boolean;
}

/** A job's first start goes with its first end, and so on, wherever the lines stand. A table's row is a pair. */
export function paired(
  events: readonly LogEvent[],
  times: Float64Array,
  roster: Roster,
  isTimed: boolean,
): Timeline | Obstacle {
  const executions: Execution[] = [];
  const firsts: Execution[] = [];
  const firstByRow = new Int32Array(roster.cave.table.count).fill(ABSENT);
  const firstByIndex = new Map<number, number>();
  const firstOf = ({ job, row }: JobKey): Execution | undefined => {
    const position = row === ABSENT ? (firstByIndex.get(job) ?? ABSENT) : firstByRow[row]!;
    return position === ABSENT ? undefined : firsts[position];
  };
  const repeats = new Map<number, Execution[]>();
  const byLine = new Map<number, Execution>();
  for (let at = 0; at < events.length; at++) {
    const event = events[at]!;
    if (!event.isStart) continue;
    const { job: index, row } = event;
    const from = times[at]!;
    const first = firstOf(event);
    const execution = { index, row, startLine: event, from, first, endLine: undefined, to: from };
    executions.push(execution);
    if (first === undefined) {
      if (row === ABSENT) firstByIndex.set(index, firsts.length);
      else firstByRow[row] = firsts.length;
      firsts.push(execution);
    } else {
      if (!repeats.get(index)?.push(execution)) repeats.set(index, [execution]);
      byLine.set(event.start, execution);
    }
  }

  const strayEnds: LogEvent[] = [];
  const repeatsEnded = new Map<number, number>();
  const nextOpen = (end: LogEvent): Execution | undefined => {
    const { job } = end;
    const first = firstOf(end);
    if (first?.endLine === undefined) return first;
    const ended = repeatsEnded.get(job) ?? 0;
    repeatsEnded.set(job, ended + 1);
    return repeats.get(job)?.[ended];
  };
  for (let at = 0; at < events.length; at++) {
    const event = events[at]!;
    if (event.isStart) continue;
    const execution = byLine.get(event.start) ?? nextOpen(event);
    if (execution === undefined) {
      strayEnds.push(event);
      continue;
    }
    execution.endLine = event;
    execution.to = times[at]!;
    if (execution.to < execution.from) return { reason: `job ${event.job} ends before it starts`, at: event };
  }
  return { executions, firsts, firstOf, strayEnds, isTimed };
}
