// Follows every way through a seed program at once, and gives them as a circuit. Three things keep this small: a call
// is worked out once for each state that it can tell apart, a state is forgotten when nothing will read it, and a
// choice that only sets tables is put off until one of them is read.

import { ONE, toNumber } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import type { ProgramEffects, TableSet } from "../compile/effects.js";
import type { ProgramCall, ProgramRow, SeedProgram } from "../compile/program.js";
import { BY_CONTENT, ContentsStore } from "../dynamic/contents.js";
import { liveAlong } from "../dynamic/liveness.js";
import { joined, type PossibleState, type State, States } from "../dynamic/states.js";
import { SANCTUM_LIMITS } from "../limits.js";
import { Beam } from "./beam.js";
import {
  type Choice,
  type Circuit,
  choice,
  circuitFrom,
  loop,
  NOTHING,
  type Node,
  sequence,
  spelling,
  weight,
} from "./circuit.js";
import { type Effort, TooHard } from "./effort.js";
import type { Foresight } from "./foresight.js";
import { ABSENT, byUseIn } from "./likeness.js";
import { ODDS_CUTOFFS } from "./limits.js";
import { Endings, metered, type Outcome, type Point, pointKey, putOff, type Stage, throughStages } from "./outcomes.js";
import { MISMATCH, type Reader, readerOf } from "./reading.js";

export interface Aim {
  /** Only the ways that spell this. */
  readonly text?: string;
  /** Each way weighs 1, whatever its chance, and spells nothing. */
  readonly countsWays?: boolean;
  /** Only the likeliest states, this many at each point. */
  readonly width?: number;
}

/** The tables that are live at some point, and those that are due. */
interface Future {
  readonly live: TableSet;
  readonly due: TableSet;
}

export function unfold(program: SeedProgram, foresight: Foresight, aim: Aim, effort: Effort): Circuit {
  const unfolding = new Unfolding(program, foresight, aim, effort);
  const outcomes = unfolding.call({ table: 0, silent: false }, { at: 0, state: [] }, { live: 0n, due: 0n });
  const whole = outcomes.filter(({ at }) => at === (aim.text?.length ?? 0));
  return circuitFrom(choice(whole.map(({ node }) => ({ node, oneIn: 1 }))));
}

interface Expansion {
  outcomes: readonly Outcome[];
  isOpen: boolean;
  callsItself: boolean;
}

/** A row that does not start as the text does costs this much of a step. */
const MISMATCH_STEPS = 1 / 16;

export class Unfolding {
  readonly states: States;
  private readonly foresight: Foresight;
  private readonly effects: ProgramEffects;
  private readonly contents: ContentsStore;
  private readonly effort: Effort;
  private readonly countsWays: boolean;
  private readonly beam: Beam;
  private readonly mostCases: number;
  private readonly reader: Reader | undefined;
  private readonly expansions = new Map<string, Expansion>();
  /** The keys of `expansions`, oldest first. */
  private readonly history: string[] = [];
  private readonly texts = new Map<string, Node>([["", NOTHING]]);
  private depth = 0;
  private loopsOpen = 0;

  constructor(program: SeedProgram, foresight: Foresight, aim: Aim, effort: Effort, contents?: ContentsStore) {
    const { text, countsWays = false, width = Number.POSITIVE_INFINITY } = aim;
    const { effects } = foresight;
    this.foresight = foresight;
    this.effects = effects;
    this.effort = effort;
    const likeness = text === undefined ? BY_CONTENT : byUseIn(text, program, effects, effort);
    this.contents = contents ?? new ContentsStore(program, effects, likeness, effort.meter);
    this.states = new States(effects, this.contents, effort.meter);
    this.countsWays = countsWays;
    this.beam = new Beam(width, this.contents);
    this.mostCases = Math.min(width, ODDS_CUTOFFS.casesPutOff.value);
    this.reader = text === undefined ? undefined : readerOf(text);
  }

  call(call: ProgramCall, { at, state }: Point, { live, due }: Future): Outcome[] {
    const effects = this.effects.ofCall(call.table);
    const steps = this.foresight.stepsPerSet + state.length / 8;
    this.effort.spend(steps);
    const isIdle = call.silent && (effects.writes & live) === 0n;
    if (isIdle) return [{ at, state: this.states.narrow(state, live), node: NOTHING }];
    const scope = this.states.scope(state, effects, live);
    // A silent call does the same wherever in the text it is.
    const from = call.silent ? 0 : at;
    const future = { live: scope.live, due: due & effects.writes };
    const outcomes: Outcome[] = [];
    for (const { chance, state } of this.entering(call.table, scope.used)) {
      for (const end of this.outcomesOf(call, { at: from, state }, future)) {
        const node = metered(sequence(weight(chance), end.node), this.effort);
        outcomes.push({ at: call.silent ? at : end.at, state: joined(scope.aside, end.state), node });
      }
    }
    this.effort.spend(outcomes.length * steps);
    return outcomes;
  }

  /** A choice that is left open may have other odds at each turn of a loop, so that no state would ever come again. */
  entering(table: number, state: State): PossibleState[] {
    return this.foresight.loopHeads.has(table) ? this.states.settleAll(state) : [{ chance: ONE, state }];
  }

  private outcomesOf(call: ProgramCall, start: Point, future: Future): readonly Outcome[] {
    const futureKey = `${future.live.toString(32)} ${future.due.toString(32)}`;
    const key = `${call.table}${call.silent ? "*" : " "}${futureKey} ${pointKey(start)}`;
    const known = this.expansions.get(key);
    if (known) {
      known.callsItself ||= known.isOpen;
      return known.outcomes;
    }
    if (this.depth++ > SANCTUM_LIMITS.nesting.local) throw new TooHard("its calls nest too deeply");
    const expansion: Expansion = { outcomes: [], isOpen: true, callsItself: false };
    this.expansions.set(key, expansion);
    const age = this.history.push(key);
    const found = this.expand(call, start, future);
    if (expansion.callsItself) {
      this.closeLoop(expansion, () => {
        for (const stale of this.history.splice(age)) this.expansions.delete(stale);
        return this.expand(call, start, future);
      });
    } else {
      const outcomes = this.loopsOpen > 0 ? found : putOff(found, this.states, this.mostCases);
      expansion.outcomes = this.beam.kept(outcomes, ({ node }) => node.best);
    }
    expansion.isOpen = false;
    this.depth--;
    return expansion.outcomes;
  }

  /** A table that calls itself is given the outcomes found so far, again and again until there are no new ones. */
  private closeLoop(expansion: Expansion, expandAgain: () => Outcome[]): void {
    const heads = new Map<string, Point & { readonly node: Choice }>();
    // What is put off makes new states in each round, and the rounds would never end.
    this.loopsOpen++;
    do {
      expansion.outcomes = [...heads.values()];
      for (const end of expandAgain()) {
        const head = remembered(heads, pointKey(end), () => ({ at: end.at, state: end.state, node: loop() }));
        head.node.options = [{ node: end.node, oneIn: 1 }];
      }
    } while (heads.size > expansion.outcomes.length);
    this.loopsOpen--;
  }

  private expand({ table, silent }: ProgramCall, { at, state: before }: Point, future: Future): Outcome[] {
    const endings = new Endings();
    const findings = this.beam.kept(this.states.settle(before, table), ({ chance }) => toNumber(chance));
    for (const { chance, contents, state } of findings) {
      const { rows } = contents;
      const oneIn = this.countsWays ? 1 : rows.length;
      const picks = new Endings();
      this.effort.spend(1 + rows.length * MISMATCH_STEPS);
      if (rows.length === 0) picks.add({ at, state: this.states.narrow(state, future.live) }, NOTHING);
      for (const row of rows) {
        for (const end of this.follow(row, silent, { at, state }, future)) picks.add(end, end.node, oneIn);
      }
      for (const end of picks.outcomes()) endings.add(end, sequence(weight(chance), end.node));
    }
    return endings.outcomes();
  }

  private follow(row: ProgramRow, silent: boolean, start: Point, future: Future): Outcome[] {
    const { foresight, states, effort } = this;
    const { literals, calls, directives } = row;
    const first = silent ? "" : (literals[0] ?? "");
    const at = this.read(start.at, first);
    if (at === MISMATCH) return [];
    effort.spend(foresight.stepsPerSet * (1 + calls.length + directives.length / 8));
    const opening = this.textNode(first);
    if (calls.length + directives.length === 0) {
      return [{ at, state: states.narrow(start.state, future.live), node: opening }];
    }

    const lives = liveAlong(this.effects, row, future.live);
    const dues = foresight.dueAlong(row, future.due, this.reader !== undefined && !silent);
    const before = (call: number): Future => ({ live: lives[call] ?? 0n, due: dues[call] ?? 0n });
    const state = states.picking(start.state, row, before(0).live);
    if (this.cannotSpell(row, state, before(0).due)) return [];
    const stages: Stage[] = [];
    for (const [index, call] of calls.entries()) {
      const after = silent ? "" : (literals[index + 1] ?? "");
      const closing = this.textNode(after);
      stages.push((point) =>
        this.call(silent ? { table: call.table, silent } : call, point, before(index + 1))
          .map(({ at, state, node }) => ({ at: this.read(at, after), state, node: sequence(node, closing) }))
          .filter((end) => end.at !== MISMATCH),
      );
    }
    const ends = throughStages({ at, state }, stages, this.beam, effort);
    return ends.map(({ at, state, node }) => ({ at, state, node: sequence(opening, node) }));
  }

  /** Whether a row has left a table that is due with no row that can be part of the text. */
  private cannotSpell({ directives }: ProgramRow, state: State, due: TableSet): boolean {
    return directives.some(
      ({ table }) =>
        this.effects.only(table) & due &&
        this.states.contentsOf(state, table).every((it) => this.contents.hasOnly(it, ABSENT)),
    );
  }

  private read(at: number, piece: string): number {
    if (this.reader === undefined) return at;
    if (piece.length > 64) this.effort.spend(piece.length / 256);
    return this.reader(at, piece);
  }

  private textNode(text: string): Node {
    return this.reader || this.countsWays
      ? NOTHING
      : remembered(this.texts, text, () => {
          this.effort.spend(2 + text.length / 64);
          return spelling(text);
        });
  }
}
