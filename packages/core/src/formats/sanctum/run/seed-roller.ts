import type { Budget } from "../../../base/budget.js";
import { clipped } from "../../../base/words.js";
import type { LazyCall, LazyRow, LazySeedProgram } from "../compile/lazy-seed.js";
import { NO_TEXT } from "../compile/literal.js";
import { type FileSpan, lineOf } from "../syntax/records.js";
import { CurrentRows } from "./current-rows.js";
import { type Chooser, type ResultLimit, Roller, Runaway } from "./roller.js";

/** Appending to this many rows, or going through this many directives or calls, is reckoned as one call. */
const STEPS_PER_CALL = 32;
const ENTRY: LazyCall = { table: 0, silent: false, after: NO_TEXT, next: undefined, caller: undefined };

export class SeedRoller extends Roller {
  private readonly program: LazySeedProgram;
  /** By number, those that have been called or set. */
  private readonly tables: CurrentRows[] = [];
  /** The tables that directives have changed in this result. */
  private readonly undo: CurrentRows[] = [];
  /** By depth, the calls whose rows are being written, and where the text of each starts. */
  private readonly openCalls: LazyCall[] = [];
  private readonly openStarts: number[] = [];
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
      this.expand(ENTRY, false, 0);
      length = this.writer.length - start;
    } finally {
      this.charge(this.made, length);
    }
  }

  private rowsOf(table: number): CurrentRows {
    const rows = this.tables[table];
    return rows === undefined ? this.open(table) : rows;
  }

  private open(table: number): CurrentRows {
    const rows = new CurrentRows(this.program.ownRowsOf(table));
    this.tables[table] = rows;
    return rows;
  }

  /**
   * Writes one call, and all that it leads to. They are `silent` if it is, or any that led to it.
   * It is one loop with plain comparisons: recursion, `?.` and `??` together take a quarter longer.
   */
  private expand(outermost: LazyCall, silent: boolean, leastDepth: number): void {
    const { writer, observer, chooser, openCalls, openStarts } = this;
    const { callsPerResult, nesting, resultLength } = this.limits;
    let depth = leastDepth;
    for (let call = outermost; ; ) {
      let next: LazyCall | undefined;
      if (call.silent === true && depth > leastDepth) this.expandSilently(call, depth);
      else {
        const rows = this.rowsOf(call.table);
        if (++this.made > callsPerResult) throw this.runaway("callsPerResult", call.table, call.caller);
        if (depth > nesting) throw this.runaway("nesting", call.table, call.caller);
        if (rows.length === 0) this.noteIfMissing(call);
        else {
          const row = rows.at(chooser.below(rows.length));
          if (observer !== undefined) observer.enter(this.program.nameOf(call.table), row.written, silent);
          if (row.hasDirectives === true) this.apply(row);
          if (row.first.length > resultLength) throw this.runaway("resultLength", call.table, row.written);
          if (row.first.length > 0) writer.add(row.first);
          if (observer !== undefined) observer.add?.(row.first.text);
          next = row.firstCall;
          if (next !== undefined) {
            if (row.callCount >= STEPS_PER_CALL) this.made += Math.floor(row.callCount / STEPS_PER_CALL);
            openStarts[depth] = writer.length - row.first.length;
            openCalls[depth++] = call;
          } else if (observer !== undefined) observer.leave(call.silent);
        }
      }
      // That call is done. Its caller's row goes on, and if that ends, so does the row that called it.
      while (next === undefined) {
        if (depth === leastDepth) return;
        if (call.after.length > 0) writer.add(call.after);
        if (observer !== undefined) observer.add?.(call.after.text);
        if (writer.length - openStarts[depth - 1]! > resultLength) {
          throw this.runaway("resultLength", openCalls[depth - 1]!.table, call.caller);
        }
        next = call.next;
        if (next === undefined) {
          call = openCalls[--depth]!;
          if (observer !== undefined) observer.leave(call.silent);
        }
      }
      call = next;
    }
  }

  private expandSilently(call: LazyCall, depth: number): void {
    this.writer.discard(() => this.expand(call, true, depth));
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

  private runaway(limit: ResultLimit, table: number, row: FileSpan | undefined): Runaway {
    return new Runaway(limit, this.limits, this.program.nameOf(table), row);
  }

  private noteIfMissing({ table, caller }: LazyCall): void {
    if (caller === undefined || this.rowsOf(table).isSet) return;
    const name = this.program.nameOf(table);
    const fails = !this.program.grammar.defines(name);
    if (!this.wouldNote(name, fails)) return;
    const what = fails ? "is not defined" : "had not been set";
    const call = `${clipped(name) || "<>"}, called at ${clipped(caller.source.name)}:${lineOf(caller)}`;
    this.note(name, fails, `${call}, ${what}, so nothing was inserted`);
  }
}
