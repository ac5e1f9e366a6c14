import type { Budget } from "../../../base/budget.js";
import { clipped } from "../../../base/words.js";
import type { LazyRow, LazySeedProgram } from "../compile/lazy-seed.js";
import type { ProgramCall } from "../compile/program.js";
import { lineOf } from "../syntax/records.js";
import { CurrentRows } from "./current-rows.js";
import { type Chooser, type ResultLimit, Roller, Runaway } from "./roller.js";

/** Appending to this many rows, or going through this many directives or calls, is reckoned as one call. */
const STEPS_PER_CALL = 32;
const ENTRY: ProgramCall = { table: 0, silent: false };

export class SeedRoller extends Roller {
  private readonly program: LazySeedProgram;
  /** By number, those that have been called or set. */
  private readonly tables: CurrentRows[] = [];
  /** The tables that directives have changed in this result. */
  private readonly undo: CurrentRows[] = [];
  private chooser: Chooser = { below: () => 0 };
  /** How many calls this result has made. */
  private made = 0;

  constructor(program: LazySeedProgram, budget: Budget) {
    super(budget);
    this.program = program;
  }

  protected make(chooser: Chooser): void {
    while (this.undo.length > 0) this.undo.pop()?.reset();
    this.chooser = chooser;
    this.made = 0;
    let length = 0;
    const start = this.writer.length;
    try {
      this.expand(ENTRY, false, 0, undefined);
      length = this.writer.length - start;
    } finally {
      this.charge(this.made, length);
    }
  }

  private rowsOf(table: number): CurrentRows {
    return this.tables[table] ?? this.open(table);
  }

  private open(table: number): CurrentRows {
    const rows = new CurrentRows(this.program.ownRowsOf(table));
    this.tables[table] = rows;
    return rows;
  }

  /** Writes one pick from a table. It is `silent` if this call is, or any that led to it. */
  private expand(call: ProgramCall, silent: boolean, depth: number, caller: LazyRow | undefined): void {
    const { limits, writer, observer } = this;
    const { table } = call;
    if (++this.made > limits.callsPerResult) throw this.runaway("callsPerResult", table, caller);
    if (depth > limits.nesting) throw this.runaway("nesting", table, caller);
    const rows = this.rowsOf(table);
    if (rows.length === 0) {
      if (!rows.isSet && caller) this.noteMissing(table, caller);
      return;
    }

    const row = rows.at(this.chooser.below(rows.length));
    const { calls } = row;
    const most = writer.length + limits.resultLength;
    observer?.enter(this.program.nameOf(table), row.written, silent);
    if (row.directives.length > 0) this.apply(row);
    if (calls.length >= STEPS_PER_CALL) this.made += Math.floor(calls.length / STEPS_PER_CALL);
    let literal = row.first;
    for (let at = 0; ; at++) {
      this.add(literal);
      if (writer.length > most) throw this.runaway("resultLength", table, row);
      if (at === calls.length) break;
      const inner = calls[at]!;
      if (inner.silent) this.expandSilently(inner, depth + 1, row);
      else this.expand(inner, silent, depth + 1, row);
      literal = inner.after;
    }
    observer?.leave(call.silent);
  }

  private expandSilently(call: ProgramCall, depth: number, caller: LazyRow): void {
    this.writer.discard(() => this.expand(call, true, depth, caller));
  }

  private apply({ directives }: LazyRow): void {
    for (const { table, replaces, rows } of directives) {
      const current = this.rowsOf(table);
      if (!current.isChanged) this.undo.push(current);
      if (replaces) current.replace(rows);
      else current.append(rows);
      if (!replaces) this.made += Math.floor(current.length / STEPS_PER_CALL);
    }
    this.made += Math.floor(directives.length / STEPS_PER_CALL);
  }

  private runaway(limit: ResultLimit, table: number, row: LazyRow | undefined): Runaway {
    return new Runaway(limit, this.limits, this.program.nameOf(table), row?.written);
  }

  private noteMissing(table: number, { written }: LazyRow): void {
    const name = this.program.nameOf(table);
    const fails = !this.program.grammar.defines(name);
    if (!this.wouldNote(name, fails)) return;
    const what = fails ? "is not defined" : "had not been set";
    const call = `${clipped(name) || "<>"}, called at ${clipped(written.source.name)}:${lineOf(written)}`;
    this.note(name, fails, `${call}, ${what}, so nothing was inserted`);
  }
}
