// Pairs a log's starts with its ends.

import type { Span } from "../../../../base/span.js";
import { itemAt } from "../../item-at.js";
import { ABSENT, NumberMap } from "../../model/number-map.js";
import type { LogEvent, Obstacle } from "../syntax/log.js";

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

export interface Timeline {
  /** In the order of their start lines. */
  readonly executions: readonly Execution[];
  /** Each job's first, in the same order. */
  readonly firsts: readonly Execution[];
  firstOf(index: number): Execution | undefined;
  /** Ends that no start is left for. */
  readonly strayEnds: readonly LogEvent[];
  /** False when `from` and `to` only count the log's events. */
  readonly isTimed: boolean;
}

/** A job's first start goes with its first end, and so on, wherever the lines stand. A table's row is a pair. */
export function paired(events: readonly LogEvent[], times: Float64Array, isTimed: boolean): Timeline | Obstacle {
  const executions: Execution[] = [];
  const firsts: Execution[] = [];
  const positions = new NumberMap(events.length >> 1);
  const firstOf = (index: number): Execution | undefined => {
    const position = positions.get(index);
    return position === ABSENT ? undefined : firsts[position];
  };
  const repeats = new Map<number, Execution[]>();
  const byLine = new Map<number, Execution>();
  for (let at = 0; at < events.length; at++) {
    const event = itemAt(events, at);
    if (!event.isStart) continue;
    const { job: index, row } = event;
    const from = itemAt(times, at);
    const first = firstOf(index);
    const execution = { index, row, startLine: event, from, first, endLine: undefined, to: from };
    executions.push(execution);
    if (first === undefined) positions.set(index, firsts.push(execution) - 1);
    else {
      if (!repeats.get(index)?.push(execution)) repeats.set(index, [execution]);
      byLine.set(event.start, execution);
    }
  }

  const strayEnds: LogEvent[] = [];
  const repeatsEnded = new Map<number, number>();
  const nextOpen = (job: number): Execution | undefined => {
    const first = firstOf(job);
    if (first?.endLine === undefined) return first;
    const ended = repeatsEnded.get(job) ?? 0;
    repeatsEnded.set(job, ended + 1);
    return repeats.get(job)?.[ended];
  };
  for (let at = 0; at < events.length; at++) {
    const event = itemAt(events, at);
    if (event.isStart) continue;
    const execution = byLine.get(event.start) ?? nextOpen(event.job);
    if (execution === undefined) {
      strayEnds.push(event);
      continue;
    }
    execution.endLine = event;
    execution.to = itemAt(times, at);
    if (execution.to < execution.from) return { reason: `job ${event.job} ends before it starts`, at: event };
  }
  return { executions, firsts, firstOf, strayEnds, isTimed };
}
