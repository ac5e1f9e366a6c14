// What a job that shows no length says about the log's clock.

import type { Execution } from "./executions.js";
import { isMeasured, paceOf } from "./pace.js";
import type { Roster } from "./roster.js";

/** A run that begins this many of its own lengths after 0 was not timed from 0. */
const FAR_FROM_ZERO = 100;
/** A table in which this share of the jobs falls between two ticks shows too little to judge. */
const MOST_HIDDEN_SHARE = 0.25;

export function isAtZero({ from, to, endLine }: Execution): boolean {
  return from === 0 && to === 0 && endLine !== undefined;
}

/** Rows of `0,0` that can only be fields that were never set: the job would have shown a length, or a later start. */
export function unsetRows(executions: readonly Execution[], roster: Roster): Execution[] {
  const zeros = executions.filter(isAtZero);
  if (zeros.length === 0 || zeros.length === executions.length) return [];
  const others = executions.filter((it) => !isAtZero(it));
  const from = others.reduce((least, it) => Math.min(least, it.from), Number.POSITIVE_INFINITY);
  const to = others.reduce((most, it) => Math.max(most, it.to), from);
  if (Math.abs(from) > FAR_FROM_ZERO * Math.max(1, to - from)) return zeros;
  const { isTooShort } = paceOf(others, roster);
  return zeros.filter((it) => isMeasured(it, roster) && isTooShort(it));
}

/**
 * Whether jobs fall between two ticks of the clock, where they could overlap unseen. One such job is enough when the
 * order of the lines can take over.
 */
export function isTooCoarse(executions: readonly Execution[], roster: Roster, hasOrder: () => boolean): boolean {
  const instant = executions.filter((it) => it.from === it.to && isMeasured(it, roster));
  if (instant.length === 0) return false;
  const { isTooShort } = paceOf(executions, roster);
  const hidden = instant.filter((it) => !isTooShort(it)).length;
  return hidden >= (hasOrder() ? 1 : MOST_HIDDEN_SHARE * executions.filter((it) => isMeasured(it, roster)).length);
}
