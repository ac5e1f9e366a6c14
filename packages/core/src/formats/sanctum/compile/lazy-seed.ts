import type { Budget } from "../../../base/budget.js";
import { SANCTUM_LIMITS } from "../limits.js";
import type { Grammar } from "../model/grammar.js";
import type { Directive, FileSpan, Row } from "../syntax/records.js";
import { compileRow, TableIds } from "./compile-row.js";
import { COMPILE_CUTOFFS } from "./limits.js";
import { type Literal, literalOf } from "./literal.js";
import type { ProgramCall, ProgramDirective } from "./program.js";

/** Compiling a call or a directive costs about this many of the simplest steps. */
const STEPS_PER_PIECE = 20;

export interface LazyCall extends ProgramCall {
  /** The text from here to the next call, or to the row's end. */
  readonly after: Literal;
  readonly next: LazyCall | undefined;
  /** The row that makes it; nothing for the call of the entry. */
  readonly caller: FileSpan | undefined;
}

export interface LazyRow {
  /** The text before its first call. */
  readonly first: Literal;
  readonly firstCall: LazyCall | undefined;
  readonly callCount: number;
  readonly hasDirectives: boolean;
  readonly directives: readonly ProgramDirective<LazyRows>[];
  readonly written: FileSpan;
}

/** A seed program whose rows are compiled as they are picked, so that one result of a huge file costs little. */
export class LazySeedProgram {
  readonly grammar: Grammar;
  private readonly budget: Budget;
  private readonly tableIds = new TableIds();
  private rowCount = 0;
  private pieceCount = 0;

  /** The entry is table 0. */
  constructor(grammar: Grammar, entry: string, budget: Budget) {
    this.grammar = grammar;
    this.budget = budget;
    this.tableIds.of(entry);
  }

  nameOf(table: number): string {
    return this.tableIds.names[table] ?? "";
  }

  /** Nothing for a name that only directives set, or that nothing does. */
  ownRowsOf(table: number): LazyRows | undefined {
    const written = this.grammar.tables.get(this.nameOf(table));
    return written && new LazyRows(written.rows, this);
  }

  compile(row: Row): LazyRow {
    const pieces = row.calls.length + row.directives.length;
    this.pieceCount += 1 + pieces;
    if (pieces > 0) this.budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_PIECE * pieces);
    const lazily = ({ rows }: Directive): LazyRows => new LazyRows(rows, this);
    const { literals, calls, directives } = compileRow(row, this.rowCount++, this.tableIds, lazily);
    const literalAt = (at: number): Literal => literalOf(literals[at] ?? "");
    const firstCall = calls.reduceRight<LazyCall | undefined>(
      (next, { table, silent }, at) => ({ table, silent, after: literalAt(at + 1), next, caller: row }),
      undefined,
    );
    const hasDirectives = directives.length > 0;
    return { first: literalAt(0), firstCall, callCount: calls.length, hasDirectives, directives, written: row };
  }

  /** A file may have more rows than a worker can hold compiled. The rest are compiled each time they are picked. */
  get hasRoom(): boolean {
    return this.pieceCount <= COMPILE_CUTOFFS.keptPieces.value;
  }
}

/** The rows of one table or directive. */
export class LazyRows {
  readonly length: number = 0;
  private readonly written: readonly Row[];
  private readonly program: LazySeedProgram;
  private readonly compiled: LazyRow[] = [];

  constructor(written: readonly Row[], program: LazySeedProgram) {
    this.length = written.length;
    this.written = written;
    this.program = program;
  }

  at(position: number): LazyRow {
    const row = this.compiled[position];
    return row === undefined ? this.compile(position) : row;
  }

  private compile(position: number): LazyRow {
    const row = this.program.compile(this.written[position]!);
    if (this.program.hasRoom) this.compiled[position] = row;
    return row;
  }
}
