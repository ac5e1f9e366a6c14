// How often each row is picked in one result, on average. Averages add up whether or not the things counted are
// independent. So each call is followed on its own, in a state that holds only what that call reads, and tables that
// are read by different calls never have to be combined.

import { toNumber } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import { liveBefore, type ProgramEffects, type TableSet } from "../compile/effects.js";
import type { ProgramCall, ProgramRow, SeedProgram } from "../compile/program.js";
import type { Contents } from "../dynamic/contents.js";
import { keyOfState, type State } from "../dynamic/states.js";
import type { FileSpan } from "../syntax/records.js";
import { circuitFrom, NOTHING, type Node, sequence } from "./circuit.js";
import type { Effort } from "./effort.js";
import { expectedCounts, type Occasion } from "./expected-counts.js";
import type { Foresight } from "./foresight.js";
import { Endings, type Outcome, putOff } from "./outcomes.js";
import { steadyAmounts } from "./steady.js";
import { Unfolding } from "./unfold.js";
import { MixingStore } from "./word-lists.js";

/** Picking one of some rows, in some state. */
interface Roll extends Occasion {
  readonly contents: Contents;
  readonly state: State;
}

export function rowUses(program: SeedProgram, foresight: Foresight, effort: Effort): Map<FileSpan, number> {
  const rolls = new Rolls(program, foresight, effort);
  const counts = expectedCounts(rolls.fromEntry(), effort);
  const uses = new Map<FileSpan, number>();
  for (const roll of rolls.all.values()) {
    const { rows, halves } = roll.contents;
    if (halves.length > 0) continue;
    const each = Math.max((counts.get(roll) ?? 0) / rows.length, Number.MIN_VALUE);
    for (const { written } of rows) uses.set(written, (uses.get(written) ?? 0) + each);
  }
  return uses;
}

/** Finds every roll that can be made, and the rolls that each leads to. */
class Rolls {
  readonly all = new Map<string, Roll>();
  private readonly store: MixingStore;
  private readonly unfolding: Unfolding;
  private readonly effects: ProgramEffects;
  private readonly effort: Effort;

  constructor(program: SeedProgram, foresight: Foresight, effort: Effort) {
    this.store = new MixingStore(program, foresight, effort.meter);
    this.unfolding = new Unfolding(program, foresight, {}, effort, this.store);
    this.effects = foresight.effects;
    this.effort = effort;
  }

  fromEntry(): Occasion {
    const result: Occasion = { leadsTo: new Map() };
    this.addCall(result, 0, [], 1);
    // The loop takes in the rolls that are found on the way.
    for (const roll of this.all.values()) {
      const { rows, halves } = roll.contents;
      for (const [piece, chance] of this.store.piecesOf(roll.contents)) this.addRoll(roll, piece, roll.state, chance);
      if (halves.length > 0) continue;
      this.effort.spend(rows.length / 8);
      for (const row of rows) if (row.calls.length > 0) this.addRow(roll, row);
    }
    return result;
  }

  private addRow(roll: Roll, row: ProgramRow): void {
    const share = 1 / roll.contents.rows.length;
    const known = new Map<string, readonly Outcome[]>();
    const setters: ProgramCall[] = [];
    for (const { table } of row.calls) {
      const { reads, writes } = this.effects.ofCall(table);
      const outcomes = reads === 0n ? [STATELESS] : this.after(roll.state, row, setters, reads, known);
      for (const { state, node } of outcomes) this.addCall(roll, table, state, share * chanceOf(node, this.effort));
      if (writes !== 0n) setters.push({ table, silent: true });
    }
  }

  /**
   * What the `wanted` tables may hold after a row's directives and the first of its calls that set tables. `known`
   * keeps the answers for that row, by the number of those calls and the tables.
   */
  private after(
    start: State,
    row: ProgramRow,
    setters: readonly ProgramCall[],
    wanted: TableSet,
    known: Map<string, readonly Outcome[]>,
  ): readonly Outcome[] {
    const { states } = this.unfolding;
    const keyAt = (count: number, live: TableSet): string => `${count} ${live.toString(32)}`;
    // Backwards, to a point that is known: the calls that matter, and what is live after each.
    const pending: { call: ProgramCall; live: TableSet; key: string }[] = [];
    let [count, live] = [setters.length, wanted];
    for (let call = setters[count - 1]; call && !known.has(keyAt(count, live)); call = setters[--count - 1]) {
      this.effort.spend(1 / 4);
      const effects = this.effects.ofCall(call.table);
      if ((effects.writes & live) === 0n) continue;
      pending.push({ call, live, key: keyAt(count, live) });
      live = liveBefore(effects, live);
    }
    this.effort.spend(row.directives.length / 8);
    let outcomes = remembered(known, keyAt(count, live), () => [
      { ...STATELESS, state: states.picking(start, row, live) },
    ]);
    for (const { call, live, key } of pending.reverse()) {
      const endings = new Endings();
      for (const before of outcomes) {
        for (const end of this.unfolding.call(call, before, { live, due: 0n })) {
          endings.add(end, sequence(before.node, end.node));
        }
      }
      outcomes = putOff(endings.outcomes(), states);
      known.set(key, outcomes);
    }
    return outcomes;
  }

  private addCall(from: Occasion, table: number, before: State, times: number): void {
    for (const start of this.unfolding.entering(table, before)) {
      for (const { chance, contents, state } of this.unfolding.states.settle(start.state, table)) {
        this.addRoll(from, contents, state, times * toNumber(start.chance) * toNumber(chance));
      }
    }
  }

  private addRoll({ leadsTo }: Occasion, contents: Contents, before: State, times: number): void {
    this.effort.spend(1 + before.length / 8);
    const state = this.unfolding.states.narrow(before, contents.effects().reads);
    const key = `${contents.id} ${keyOfState(state)}`;
    const roll = remembered(this.all, key, () => ({ contents, state, leadsTo: new Map() }));
    leadsTo.set(roll, (leadsTo.get(roll) ?? 0) + times);
  }
}

const STATELESS: Outcome = { at: 0, state: [], node: NOTHING };

/** The chance of getting through a node. Unlike an exact total, it is found for any loop. */
function chanceOf(root: Node, effort: Effort): number {
  if (root.kind === "weight") return root.best;
  const chances = steadyAmounts(circuitFrom(root).nodes, (node, chance) => {
    effort.spend(node.kind === "choice" ? node.options.length / 8 : 1 / 8);
    if (node.kind === "choice") return node.options.reduce((sum, it) => sum + chance(it.node) / it.oneIn, 0);
    return node.kind === "sequence" ? chance(node.first) * chance(node.second) : node.best;
  });
  return chances(root);
}
