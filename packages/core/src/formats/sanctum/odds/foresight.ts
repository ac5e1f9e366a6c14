// What the rest of a result does with the dynamic tables. A table is due if it is sure to be put into the text with the
// rows that it has now. A state in which a table that is due cannot spell any of the text can be dropped.

import { ProgramEffects, type TableSet } from "../compile/effects.js";
import type { ProgramRow, SeedProgram } from "../compile/program.js";
import type { Effort } from "./effort.js";
import { partsFirst } from "./parts-first.js";

const TABLES_PER_STEP = 512;
const SET_OPERATIONS_PER_STEP = 32;

export class Foresight {
  /** What one operation on a set costs. */
  readonly stepsPerSet: number;
  readonly effects: ProgramEffects;
  /** Every loop of calls goes through one of these tables. Empty if no table is dynamic. */
  readonly loopHeads: ReadonlySet<number>;
  /** For each table, what every call that is not silent makes due, besides the table itself. */
  private readonly spelled = new Map<number, TableSet>();

  constructor(program: SeedProgram, effort: Effort) {
    const dynamicCount = program.tables.filter(({ isDynamic }) => isDynamic).length;
    this.stepsPerSet = 1 + Math.floor(dynamicCount / TABLES_PER_STEP);
    this.effects = new ProgramEffects(program, (steps) => effort.spend(steps / SET_OPERATIONS_PER_STEP));
    const versions = dynamicCount > 0 ? versionsOf(program) : [];
    this.loopHeads = loopHeadsOf(versions);
    this.findSpelled(versions, effort);
  }

  /** The tables due before each call of a row, and last those due `after` it. A row that is not `heard` adds none. */
  dueAlong({ calls }: ProgramRow, after: TableSet, heard: boolean): TableSet[] {
    const sets = [after];
    let due = after;
    for (const { table, silent } of calls.toReversed()) {
      due &= ~this.effects.ofCall(table).writes;
      if (heard && !silent) due |= this.effects.only(table) | (this.spelled.get(table) ?? 0n);
      sets.push(due);
    }
    return sets.reverse();
  }

  private findSpelled(versions: Versions, effort: Effort): void {
    const alwaysCalling = [...versions.entries()]
      .filter(([, lists]) => lists.every((rows) => rows.length > 0 && rows.every(({ calls }) => calls.length > 0)))
      .reverse();
    const spelledBy = (row: ProgramRow): TableSet => {
      effort.spend(((row.calls.length + row.directives.length) * this.stepsPerSet) / 8);
      const [due = 0n] = this.dueAlong(row, 0n, true);
      return row.directives.reduce((set, { table }) => set & ~this.effects.only(table), due);
    };
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const [table, lists] of alwaysCalling) {
        const set = lists.flat().reduce((common, row) => common & spelledBy(row), ~0n);
        hasGrown ||= set !== (this.spelled.get(table) ?? 0n);
        this.spelled.set(table, set);
      }
    }
  }
}

/** For each table, its own rows and those of each directive that sets it. */
type Versions = readonly (readonly (readonly ProgramRow[])[])[];

function versionsOf({ tables }: SeedProgram): Versions {
  const versions = tables.map(({ rows = [] }) => [rows]);
  for (const { directives } of tables.flatMap(({ rows = [] }) => rows)) {
    for (const { table, rows } of directives) versions[table]?.push(rows);
  }
  return versions;
}

function loopHeadsOf(versions: Versions): Set<number> {
  const callees = versions.map((lists) => lists.flat().flatMap(({ calls }) => calls.map(({ table }) => table)));
  const heads = new Set<number>();
  const finished = new Set<number>();
  for (const table of partsFirst(0, (caller) => callees[caller] ?? [])) {
    for (const callee of callees[table] ?? []) if (!finished.has(callee)) heads.add(callee);
    finished.add(table);
  }
  return heads;
}
