// A table is live while something may still read the rows that it has. States say nothing of the others.

import { liveBefore, type ProgramEffects, type TableSet } from "../compile/effects.js";
import type { ProgramRow } from "../compile/program.js";

/** The tables that are live before each call of a row, and last those that are live `after` it. */
export function liveAlong(effects: ProgramEffects, { calls }: ProgramRow, after: TableSet): TableSet[] {
  const sets = [after];
  let live = after;
  for (const { table } of calls.toReversed()) {
    live = liveBefore(effects.ofCall(table), live);
    sets.push(live);
  }
  return sets.reverse();
}
