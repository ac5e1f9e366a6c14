// Finds calls that may come before any directive has set their table, as a compiler finds uninitialised variables.
// A set of names is the bits of a BigInt. Within one result nothing is ever unset, so two passes to a fixed point do:
// what a call surely sets, from the bottom up; then what is surely set before it, from the entries down.

import type { Budget } from "../../../base/budget.js";
import { SANCTUM_CUTOFFS, SANCTUM_LIMITS } from "../limits.js";
import type { Call, Directive, Row } from "../syntax/records.js";
import type { CallGraph } from "./call-graph.js";
import type { Grammar } from "./grammar.js";

const EVERYTHING = -1n;
const STEPS_PER_CALL = 4;

export interface UnsetReads {
  /** The first such call of each table. */
  readonly calls: readonly Call[];
  /** The first directive of each table that was not followed. */
  readonly untracked: readonly Directive[];
}

export function unsetReads(graph: CallGraph, entries: readonly string[], budget: Budget): UnsetReads {
  const { grammar } = graph;
  const mostTracked = SANCTUM_CUTOFFS.directiveOnlyTables.value;
  const names = graph.names.slice(grammar.tables.size);
  const bits = new Map(names.slice(0, mostTracked).map((name, bit) => [name, 1n << BigInt(bit)]));
  return {
    calls: bits.size > 0 ? new Flow(graph, bits, budget).unsetReads(entries) : [],
    untracked: names.slice(mostTracked).flatMap((name) => grammar.directivesFor(name).slice(0, 1)),
  };
}

class Flow {
  private readonly grammar: Grammar;
  private readonly graph: CallGraph;
  private readonly bits: ReadonlyMap<string, bigint>;
  private readonly budget: Budget;
  /** For each name, what is set once a call to it is over, and what is set whenever one begins. */
  private readonly after: bigint[];
  private readonly before: bigint[];
  /** For each directive's row, the row whose directive it is, and that row's table. */
  private readonly setters = new Map<Row, { row: Row; id: number }>();
  private readonly ownBits = new Map<Row, bigint>();

  constructor(graph: CallGraph, bits: ReadonlyMap<string, bigint>, budget: Budget) {
    const { grammar } = graph;
    this.grammar = grammar;
    this.graph = graph;
    this.bits = bits;
    this.budget = budget;
    this.after = this.graph.names.map(() => EVERYTHING);
    this.before = this.graph.names.map(() => EVERYTHING);
    for (const { name, rows } of grammar.tables.values()) {
      for (const row of rows.filter(({ directives }) => directives.length > 0)) {
        const setter = { row, id: this.graph.idOf(name) };
        this.ownBits.set(
          row,
          row.directives.reduce((set, directive) => set | this.bitOf(directive.name), 0n),
        );
        for (const directive of row.directives) for (const added of directive.rows) this.setters.set(added, setter);
      }
    }
  }

  unsetReads(entries: readonly string[]): Call[] {
    this.settleAfter();
    this.settleBefore(entries);
    const firstCalls = new Map<string, Call>();
    for (const id of this.graph.names.keys()) {
      this.eachCall(id, (call, set) => {
        const isUnset = (this.bitOf(call.name) & ~set) !== 0n;
        if (isUnset && call.start < (firstCalls.get(call.name)?.start ?? Infinity)) firstCalls.set(call.name, call);
      });
    }
    return [...firstCalls.values()].sort((a, b) => a.start - b.start);
  }

  private setBefore(id: number): bigint {
    return this.before[id] ?? 0n;
  }

  private bitOf(name: string): bigint {
    return this.bits.get(name) ?? 0n;
  }

  /** A directive's row is rolled only after the row that set it has set its other tables too. */
  private setOnPicking(row: Row): bigint {
    return this.ownBits.get(this.setters.get(row)?.row ?? row) ?? 0n;
  }

  private settleAfter(): void {
    const { graph, after } = this;
    const pending = new Set([...graph.names.keys()].reverse());
    for (const id of pending) {
      pending.delete(id);
      const rows = this.spendOn(graph.rowsOf(id));
      const name = graph.nameOf(id);
      const mayBeEmpty =
        this.grammar.tables.get(name)?.rows.length === 0 ||
        this.grammar.directivesFor(name).some((it) => it.rows.length === 0);
      const ofRow = (row: Row): bigint =>
        row.calls.reduce((set, call) => set | (after[graph.idOf(call.name)] ?? 0n), this.setOnPicking(row));
      const set = mayBeEmpty ? 0n : rows.reduce((common, row) => common & ofRow(row), EVERYTHING);
      if (set === after[id]) continue;
      after[id] = set;
      graph.eachRowCalling(id, (row) => pending.add(graph.ownerOf(row)));
    }
  }

  private settleBefore(entries: readonly string[]): void {
    const { graph, before } = this;
    const pending = new Set<number>();
    const narrow = (id: number, set: bigint): void => {
      const narrowed = this.setBefore(id) & set;
      if (id < 0 || narrowed === before[id]) return;
      before[id] = narrowed;
      pending.add(id);
      for (const row of graph.rowsOf(id)) for (const { name } of row.directives) pending.add(graph.idOf(name));
    };
    for (const name of entries) narrow(graph.idOf(name), 0n);
    for (const id of pending) {
      pending.delete(id);
      this.eachCall(id, (call, set) => narrow(graph.idOf(call.name), set));
    }
  }

  /** Visits each call in a name's rows, with what is surely set by then. */
  private eachCall(id: number, visit: (call: Call, set: bigint) => void): void {
    const { graph, after } = this;
    for (const row of this.spendOn(graph.rowsOf(id))) {
      const setter = this.setters.get(row);
      let set = this.setBefore(id) | (setter ? this.setBefore(setter.id) : 0n) | this.setOnPicking(row);
      for (const call of row.calls) {
        visit(call, set);
        set |= after[graph.idOf(call.name)] ?? 0n;
      }
    }
  }

  private spendOn(rows: readonly Row[]): readonly Row[] {
    this.budget.spend(
      SANCTUM_LIMITS.linkSteps,
      STEPS_PER_CALL * rows.reduce((sum, row) => sum + 1 + row.calls.length, 1),
    );
    return rows;
  }
}
