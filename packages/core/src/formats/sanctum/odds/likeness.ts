// When one text is matched, the rows that cannot be part of it are all alike, so that their states merge.

import { remembered } from "../../../base/remembered.js";
import type { ProgramEffects } from "../compile/effects.js";
import type { ProgramRow, SeedProgram } from "../compile/program.js";
import { BY_CONTENT, type Likeness } from "../dynamic/contents.js";
import type { Effort } from "./effort.js";

export const ABSENT = "absent";

/** How many calls deep a row is followed, to see that it cannot be part of a text. */
const LOOKAHEAD = 4;

/** Rows that set nothing and cannot be part of this text are `ABSENT`. The others go by their content. */
export function byUseIn(text: string, { tables }: SeedProgram, effects: ProgramEffects, effort: Effort): Likeness {
  const verdicts = new Map<number, boolean>();

  function mayAppear({ literals, calls }: ProgramRow, depth: number): boolean {
    effort.spend((literals.length * (1 + text.length / 256)) / 8);
    return (
      literals.every((literal) => literal.split(/[ \t]+/).every((word) => text.includes(word))) &&
      calls.every(({ table, silent }) => silent || depth === LOOKAHEAD || tableMayAppear(table, depth + 1))
    );
  }

  function tableMayAppear(table: number, depth: number): boolean {
    const { rows = [], isDynamic } = tables[table] ?? {};
    if (isDynamic || rows.length === 0) return true;
    return remembered(verdicts, table, () => rows.some((row) => mayAppear(row, depth)));
  }

  return (row) => {
    const setsNothing = row.directives.length === 0 && row.calls.every(({ table }) => !effects.ofCall(table).writes);
    return setsNothing && !mayAppear(row, 0) ? ABSENT : BY_CONTENT(row);
  };
}
