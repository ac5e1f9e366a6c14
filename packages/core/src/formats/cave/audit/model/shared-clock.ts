// A number on a start or end line need not be a reading of one clock. It may be the job's length or creature, or come
// from a stopwatch of the job's own.

import { isOfKnownJob, type LogEvent, type Obstacle } from "../syntax/log.js";
import type { Timeline } from "./executions.js";
import { paceOf } from "./pace.js";
import type { Roster } from "./roster.js";

/** This many real times may happen to equal their creatures' indices. */
const MOST_BY_CHANCE = 2;
/** A program sleeps for a job's time in seconds, or in tenths or thousandths of them. */
const LENGTH_SCALES = [1, 10, 100, 1000];

/** Whether the numbers only repeat the cave, as in `Wren (21) began job 51` or `Job 51 started, time: 3`. */
export function repeatsCave(events: readonly LogEvent[], numbers: Float64Array, roster: Roster): boolean {
  const { table } = roster.cave;
  /** How many starts, or ends, there are, if each has the number that `fieldOf` gives; else 0. */
  const matches = (isStart: boolean, fieldOf: (row: number) => number): number => {
    let count = 0;
    for (const [at, event] of events.entries()) {
      if (event.isStart !== isStart || !isOfKnownJob(event)) continue;
      if (Math.abs(numbers[at]! - fieldOf(event.row)) > 1e-6) return 0;
      count++;
    }
    return count;
  };
  return (
    [true, false].some((isStart) => matches(isStart, (row) => table.referenceOf(row)) > MOST_BY_CHANCE) ||
    LENGTH_SCALES.some((scale) => matches(true, (row) => scale * table.amountOf(row)) > 0)
  );
}

/** The first start that stands after an end and has an earlier time. There, the lines and the times disagree. */
export function startOutOfTurn(events: readonly LogEvent[], times: Float64Array): LogEvent | undefined {
  let latestEnd = Number.NEGATIVE_INFINITY;
  return events.find(({ isStart }, at) => {
    if (!isStart) latestEnd = Math.max(latestEnd, times[at]!);
    return isStart && times[at]! < latestEnd;
  });
}

/**
 * By its numbers every job starts before any ends, though the lines say otherwise. That may be a run without locks,
 * printed afterwards, but it is in doubt if the starts are all alike or the lengths do not follow the cave's.
 */
export function doubtAboutClock(
  events: readonly LogEvent[],
  times: Float64Array,
  { executions }: Timeline,
  roster: Roster,
): Obstacle | undefined {
  const at = startOutOfTurn(events, times);
  if (at === undefined) return undefined;
  const lastStart = executions.reduce((latest, { from }) => Math.max(latest, from), Number.NEGATIVE_INFINITY);
  if (executions.some(({ endLine, to }) => endLine && to <= lastStart)) return undefined;
  const isInDoubt =
    executions.every(({ from }) => from === lastStart) || paceOf(executions, roster).tooShort.length > 0;
  const reason =
    "its numbers may not come from one clock: by them all jobs run at once, but not by the order of its lines";
  return isInDoubt ? { reason, at } : undefined;
}

/**
 * Whether jobs that the lines put one after another start too soon after each other for that. Their lines were then
 * printed afterwards. `starts` are the times of all the starts, in the order of the lines.
 */
export function startsTooClose({ executions }: Timeline, starts: Float64Array, roster: Roster): boolean {
  const isSerial = executions.every(({ from, to }) => to === from + 1);
  if (!isSerial || starts.length !== executions.length) return false;
  const untilNext = executions.slice(0, -1).map((it, at) => ({ ...it, from: starts[at]!, to: starts[at + 1]! }));
  const { scale, tooShort } = paceOf(untilNext, roster);
  return (scale !== null && scale <= 0) || tooShort.length > 0;
}
