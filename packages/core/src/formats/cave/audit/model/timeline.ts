// Puts a log's starts and ends on one scale: its times if they will do, or else the order of its lines.

import { itemAt } from "../../../../base/item-at.js";
import { isOfKnownJob, type Log, type LogEvent, type Obstacle } from "../syntax/log.js";
import { readTimes } from "../syntax/times.js";
import { isAtZero, isTooCoarse, unsetRows } from "./clock.js";
import { paired, type Timeline } from "./executions.js";
import { isMeasured } from "./pace.js";
import type { Roster } from "./roster.js";

/** This many real times may happen to equal their creatures' indices. */
const MOST_BY_CHANCE = 2;

/** Times decide where every event has one, since threads do not print in the order in which they read the clock. */
export function timelineOf(log: Log, roster: Roster): Timeline | Obstacle {
  if (log.obstacle) return log.obstacle;
  const { events } = log;
  const written = events.map(({ time }) => time);
  const times = written.every((time) => time !== undefined) ? readTimes(written) : undefined;
  if (times && "reason" in times) {
    if (log.form === "table") return { reason: times.reason, at: itemAt(events, times.position) };
  } else if (times) {
    if (log.form === "table") return ofTable(events, times, roster);
    const timeline = byTimes(events, times, roster);
    if (timeline) return timeline;
  }
  return paired(events, Float64Array.from(events.keys()), roster, false);
}

/** Nothing, if the order of the lines says more than the numbers on them. */
function byTimes(events: readonly LogEvent[], times: Float64Array, roster: Roster): Timeline | undefined {
  if ([true, false].some((isStart) => givesCreatures(events, times, roster, isStart))) return undefined;
  const timeline = paired(events, times, roster, true);
  const isInOrder = (): boolean => times.every((time, at) => at === 0 || time >= itemAt(times, at - 1));
  return "executions" in timeline && !isTooCoarse(timeline.executions, roster, isInOrder) ? timeline : undefined;
}

/** `Wren (21) began job 51` has the job's creature where another log has the time. */
function givesCreatures(events: readonly LogEvent[], times: Float64Array, roster: Roster, isStart: boolean): boolean {
  let matches = 0;
  for (const [at, event] of events.entries()) {
    if (event.isStart !== isStart || !isOfKnownJob(event)) continue;
    if (times[at] !== roster.creatureOf(event.row)) return false;
    matches++;
  }
  return matches > MOST_BY_CHANCE;
}

/** A number that a Java program never set is 0, so a 0 may be a moment that never came. */
function ofTable(events: readonly LogEvent[], times: Float64Array, roster: Roster): Timeline | Obstacle {
  const isUnsetEnd = ({ start }: LogEvent, at: number): boolean =>
    times[at] === 0 && events[at - 1]?.start === start && itemAt(times, at - 1) > 0;
  const without = (isUnset: (event: LogEvent, at: number) => boolean): Timeline | Obstacle => {
    const isSet = (_: unknown, at: number): boolean => !isUnset(itemAt(events, at), at);
    const isWhole = !events.some(isUnset);
    return paired(isWhole ? events : events.filter(isSet), isWhole ? times : times.filter(isSet), roster, true);
  };
  const whole = without(isUnsetEnd);
  if ("reason" in whole) return whole;
  const unset = new Set(unsetRows(whole.executions, roster).map(({ startLine }) => startLine.start));
  const timeline = unset.size > 0 ? without((event, at) => unset.has(event.start) || isUnsetEnd(event, at)) : whole;
  if ("reason" in timeline) return timeline;
  const open = timeline.executions.find((it) => isAtZero(it) && isMeasured(it, roster));
  if (open) {
    const reason = `job ${open.index} starts and ends at 0: either it never ran, or the times are too coarse`;
    return { reason, at: open.startLine };
  }
  if (!isTooCoarse(timeline.executions, roster, () => false)) return timeline;
  return { reason: "its times are too coarse: jobs end at the time that they start, so an overlap would not show" };
}
