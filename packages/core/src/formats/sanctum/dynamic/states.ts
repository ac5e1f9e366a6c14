import { type Fraction, fraction, ONE, times, weigher } from "../../../base/fraction.js";
import { type Effects, liveBefore, type ProgramEffects, type TableSet } from "../compile/effects.js";
import type { ProgramDirective, ProgramRow } from "../compile/program.js";
import type { Case, Contents, ContentsStore } from "./contents.js";
import type { Meter } from "./meter.js";
import { isOpen, type Part, PartStore } from "./parts.js";

/**
 * What is known of the dynamic tables at some point in a result, as parts that are independent of one another, in the
 * order of their ids. A table that is in no part has the rows that it started with, or will not be read again.
 */
export type State = readonly Part[];

export interface PossibleState {
  readonly chance: Fraction;
  readonly state: State;
}

/** A state as one roll sees it. */
export interface Scope {
  /** The parts that the roll may read or change. */
  readonly used: State;
  /** The parts that it has nothing to do with, which are the same after it. */
  readonly aside: State;
  /** The tables that are live after it, and that it may have a bearing on. */
  readonly live: TableSet;
}

export const keyOfState = (state: State): string => state.map(({ id }) => id).join();

export const stateOf = (parts: readonly Part[]): State => parts.toSorted((a, b) => a.id - b.id);

/** Of two states that share no table. */
export const joined = (a: State, b: State): State => (a.length === 0 ? b : b.length === 0 ? a : stateOf([...a, ...b]));

const tablesIn = (state: State): TableSet => state.reduce((set, { tables }) => set | tables, 0n);

export const tableNumbersIn = ({ cases }: Part): number[] => cases[0]?.contents.map(({ table }) => table) ?? [];

/** How many of these states each of their parts is in. */
export function usesOfParts(states: readonly State[]): Map<Part, number> {
  const uses = new Map<Part, number>();
  for (const state of states) for (const part of state) uses.set(part, (uses.get(part) ?? 0) + 1);
  return uses;
}

/** The ways in which a state changes. Each is a plain rule of probability, and none loses anything. */
export class States {
  private readonly effects: ProgramEffects;
  private readonly contents: ContentsStore;
  private readonly parts: PartStore;
  private readonly meter: Meter;

  constructor(effects: ProgramEffects, contents: ContentsStore, meter: Meter) {
    this.effects = effects;
    this.contents = contents;
    this.parts = new PartStore(effects, contents, meter);
    this.meter = meter;
  }

  /** Forgets all but these tables. */
  narrow(state: State, tables: TableSet): State {
    if (state.every((part) => (part.tables & tables) === part.tables)) return state;
    return stateOf(state.flatMap((part) => this.parts.narrow(part, tables)));
  }

  /** Sets aside the parts that a roll has nothing to do with, so that it is worked out once for all of them. */
  scope(state: State, effects: Effects, liveAfter: TableSet): Scope {
    const parts = this.narrow(state, liveBefore(effects, liveAfter));
    const touched = effects.reads | effects.writes;
    const used = parts.filter(({ tables }) => (tables & touched) !== 0n);
    const aside = parts.filter(({ tables }) => (tables & touched) === 0n);
    return { used, aside, live: liveAfter & (effects.writes | tablesIn(used)) };
  }

  /** The contents that a table may have. Some may be there more than once. */
  contentsOf(state: State, table: number): Contents[] {
    const cases = this.partWith(state, table)?.cases;
    this.meter.steps(cases?.length ?? 0);
    return (
      cases?.flatMap(({ contents }) => contents.filter((it) => it.table === table)) ?? [this.contents.initial(table)]
    );
  }

  /** Each of the contents that a table may have, with the state given that it has them. */
  settle(state: State, table: number): (PossibleState & { readonly contents: Contents })[] {
    const part = this.partWith(state, table);
    if (part === undefined) return [{ chance: ONE, contents: this.contents.initial(table), state }];
    const others = state.filter((other) => other !== part);
    return this.parts
      .settle(part, table)
      .map(({ chance, contents, parts }) => ({ chance, contents, state: stateOf([...others, ...parts]) }));
  }

  /** Each of the states that leave nothing open, and that this one stands for. */
  settleAll(state: State): PossibleState[] {
    const [open] = state.filter(isOpen).flatMap(tableNumbersIn);
    this.meter.entries(1);
    if (open === undefined) return [{ chance: ONE, state }];
    return this.settle(state, open).flatMap((first) =>
      this.settleAll(first.state).map(({ chance, state }) => ({ chance: times(first.chance, chance), state })),
    );
  }

  /** What is known of the `live` tables once a row is picked, and its directives are applied. */
  picking(state: State, { directives }: ProgramRow, live: TableSet): State {
    return directives
      .filter(({ table }) => (this.effects.only(table) & live) !== 0n)
      .reduce((before, directive) => this.apply(before, directive), this.narrow(state, live));
  }

  private apply(state: State, { table, replaces, rows }: ProgramDirective): State {
    this.meter.steps(1 + state.length);
    const given = this.contents.written(table, rows);
    if (replaces) return stateOf([...this.narrow(state, ~this.effects.only(table)), ...this.parts.knownToBe(given)]);
    const part = this.partWith(state, table);
    const changed = part
      ? this.parts.append(part, given)
      : this.parts.knownToBe(this.contents.appended(this.contents.initial(table), given));
    return stateOf([...state.filter((other) => other !== part), ...changed]);
  }

  /**
   * One state that stands for "one of these, with these odds". The parts that they all have stay independent, and the
   * rest become the cases of a new part. Nothing if there would be more than `mostCases`.
   */
  blend(choices: readonly PossibleState[], mostCases: number): State | undefined {
    const uses = usesOfParts(choices.map(({ state }) => state));
    const isShared = (part: Part): boolean => uses.get(part) === choices.length;
    const differing = choices.map(({ chance, state }) => ({ chance, state: state.filter((part) => !isShared(part)) }));
    const caseCount = (state: State): number => state.reduce((count, { cases }) => count * cases.length, 1);
    const size = differing.reduce((sum, { state }) => sum + caseCount(state), 0);
    if (size > mostCases) return undefined;

    const parts = [...uses.keys()];
    const tables = [...new Set(parts.filter((part) => !isShared(part)).flatMap(tableNumbersIn))].sort((a, b) => a - b);
    this.meter.steps(size * tables.length);
    const cases = differing.flatMap(({ chance, state }) => {
      const total = state.reduce((product, part) => product * part.total, 1n);
      const share = times(chance, fraction(1n, total));
      return combinations(state).map(({ weight, contents }) => {
        const byTable = new Map(contents.map((it) => [it.table, it]));
        return {
          chance: times(share, fraction(weight, 1n)),
          contents: tables.map((table) => byTable.get(table) ?? this.contents.initial(table)),
        };
      });
    });
    const weigh = weigher(cases);
    const blended = this.parts.partsOf(cases.map(({ chance, contents }) => ({ weight: weigh(chance), contents })));
    return stateOf([...parts.filter(isShared), ...blended]);
  }

  private partWith(state: State, table: number): Part | undefined {
    const bit = this.effects.only(table);
    return bit === 0n ? undefined : state.find(({ tables }) => (tables & bit) !== 0n);
  }
}

/** Every way to take one case from each part. */
function combinations(state: State): Case[] {
  let all: Case[] = [{ weight: 1n, contents: [] }];
  for (const { cases } of state) {
    all = all.flatMap((a) =>
      cases.map((b) => ({ weight: a.weight * b.weight, contents: a.contents.concat(b.contents) })),
    );
  }
  return all;
}
