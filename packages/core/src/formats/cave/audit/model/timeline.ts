// Puts a log's starts and ends on one scale: its times if they will do, or else the order of its lines.

import { itemAt } from "../../../../base/item-at.js";
import type { Log, LogEvent, Obstacle } from "../syntax/log.js";
import { readTimes } from "../syntax/times.js";
import { isAtZero, isTooCoarse, unsetRows } from "./clock.js";
import { paired, type Timeline } from "./executions.js";
import { isMeasured } from "./pace.js";
import type { Roster } from "./roster.js";
import { doubtAboutClock, repeatsCave, startOutOfTurn, startsTooClose } from "./shared-clock.js";

export function timelineOf(log: Log, roster: Roster): Timeline | Obstacle {
  if (log.obstacle) return log.obstacle;
  const { events } = log;
  const timed = events.every(hasTime) ? events : events.filter(hasTime);
  const times = readTimes(timed.map(({ time }) => time));
  if (log.form === "table") {
    return "reason" in times
      ? { reason: times.reason, at: itemAt(events, times.position) }
      : ofTable(events, times, roster);
  }
  const byLines = (): Timeline | Obstacle => paired(events, Float64Array.from(events.keys()), roster, false);
  if ("reason" in times || repeatsCave(timed, times, roster)) return byLines();
  // Times decide where every event has one, since threads do not print in the order in which they read the clock.
  if (timed === events) return byTimes(events, times, roster) ?? byLines();
  const at = startOutOfTurn(timed, times);
  if (at) return { reason: "its lines are not in the order of their times, and some have no time", at };
  const timeline = byLines();
  if ("reason" in timeline || !timed.every(({ isStart }) => isStart) || !startsTooClose(timeline, times, roster))
    return timeline;
  return { reason: "by the times of its starts, jobs ran at once, but its ends have no times", at: itemAt(timed, 1) };
}

function hasTime(event: LogEvent): event is LogEvent & { readonly time: string } {
  return event.time !== undefined;
}

/** Nothing, if the order of the lines says more than the times. */
function byTimes(events: readonly LogEvent[], times: Float64Array, roster: Roster): Timeline | Obstacle | undefined {
  const timeline = paired(events, times, roster, true);
  const isInOrder = (): boolean => times.every((time, at) => at === 0 || time >= times[at - 1]!);
  if ("reason" in timeline || isTooCoarse(timeline.executions, roster, isInOrder)) return undefined;
  return doubtAboutClock(events, times, timeline, roster) ?? timeline;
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
