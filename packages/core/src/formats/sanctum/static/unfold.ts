import type { Budget } from "../../../base/budget.js";
import { type Fraction, fraction, ONE, times } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import { ProgramEffects, type TableSet } from "../compile/effects.js";
import type { ProgramCall, ProgramRow, SeedProgram } from "../compile/program.js";
import { BY_CONTENT, type Contents, ContentsStore } from "../dynamic/contents.js";
import { liveAlong } from "../dynamic/liveness.js";
import { isOpen } from "../dynamic/parts.js";
import { joined, keyOfState, type State, States, tableNumbersIn } from "../dynamic/states.js";
import { Causes } from "./causes.js";
import { callTo, type Draft, Drafts, type Phrase } from "./drafts.js";
import { STATIC_CUTOFFS } from "./limits.js";
import { type KnownRoll, Merger, type Outcome, scaled, surely } from "./outcomes.js";
import { Work } from "./work.js";

interface Roll {
  readonly contents: Contents;
  readonly silent: boolean;
  readonly state: State;
  /** The tables that may be read afterwards. The states of its outcomes say nothing of the others. */
  readonly live: TableSet;
}

/** A call of a row that reads or changes the state. */
interface Step extends ProgramCall {
  readonly liveAfter: TableSet;
  /** All up to the next such call. */
  phraseAfter: Phrase;
}

/** Follows a program from its entry, and finds the outcomes of each roll in each state that it can be made in. */
export class Unfolder {
  readonly drafts: Drafts;
  private readonly causes: Causes;
  private readonly work: Work;
  private readonly effects: ProgramEffects;
  private readonly states: States;
  private readonly merger: Merger;
  private readonly known = new Map<string, KnownRoll>();
  /** The tables that stand for rolls which were needed before they were worked out. */
  private readonly reserved = new Map<KnownRoll, Draft>();
  /** Rolls that were met too deep in the calls to be worked out there. */
  private readonly waiting: [Roll, KnownRoll][] = [];
  private depth = 0;

  constructor(program: SeedProgram, budget: Budget) {
    this.causes = new Causes(program);
    this.work = new Work(budget, () => this.causes.ofSize());
    this.effects = new ProgramEffects(program, (steps) => this.work.steps(steps));
    const contents = new ContentsStore(program, this.effects, BY_CONTENT, this.work);
    this.states = new States(this.effects, contents, this.work);
    this.drafts = new Drafts(this.work);
    this.merger = new Merger(this.drafts, this.states, this.work);
  }

  /** The phrase for a whole result. */
  result(): Phrase {
    const phrase = this.phraseOf({ table: 0, silent: false });
    for (const [roll, known] of this.waiting) this.workOut(roll, known);
    return phrase;
  }

  /** For a call that finds every table as it starts and leaves nothing that is read, and so has one outcome. */
  private phraseOf(call: ProgramCall): Phrase {
    return this.drafts.choice(call.table, this.call(call, [], 0n));
  }

  /** A call reads its table, so this is where a roll that was put off is made, as far as that table shows it. */
  private call({ table, silent }: ProgramCall, state: State, live: TableSet): readonly Outcome[] {
    const outcomes = this.states
      .settle(state, table)
      .flatMap(({ chance, contents, state }) => scaled(this.roll({ contents, silent, state, live }), chance));
    return this.merger.byState(table, outcomes);
  }

  private roll({ contents, silent, state, live }: Roll): readonly Outcome[] {
    const effects = contents.effects();
    this.work.outcomes(1, state);
    const isIdle = contents.rows.length === 0 || (silent && (effects.writes & live) === 0n);
    if (isIdle) return surely("", this.states.narrow(state, live));

    const scope = this.states.scope(state, effects, live);
    const outcomes = this.recall({ contents, silent, state: scope.used, live: scope.live });
    this.work.outcomes(outcomes.length, [...scope.used, ...scope.aside]);
    return outcomes.map(({ chance, phrase, state, next }) => {
      return { chance, phrase, state: joined(state, scope.aside), next };
    });
  }

  private recall(roll: Roll): readonly Outcome[] {
    const { id, table, effects } = roll.contents;
    const key = `${id} ${roll.silent} ${keyOfState(roll.state)} ${roll.live.toString(32)}`;
    const isNew = !this.known.has(key);
    const known = remembered(this.known, key, () => ({ id: this.known.size, table }));
    if (isNew && this.depth < STATIC_CUTOFFS.staticDepth.value) return this.workOut(roll, known);
    const outcomes = this.merger.latest(known);
    if (outcomes) return outcomes;

    // The roll leads back to itself, or is very deep. If it changes what is read later, its outcomes have to wait.
    if ((effects().writes & roll.live) !== 0n) {
      if (isNew) throw this.causes.ofDepth(table);
      return [{ chance: ONE, phrase: "", state: [], next: known }];
    }
    // Otherwise, once nothing that is read later is left open, it has one outcome, for which a table can stand.
    const left = this.states.narrow(roll.state, roll.live);
    const [open] = left.filter(isOpen).flatMap(tableNumbersIn);
    if (open !== undefined) {
      const settled = this.states.settle(roll.state, open);
      return settled.flatMap(({ chance, state }) => scaled(this.roll({ ...roll, state }), chance));
    }
    if (isNew) this.waiting.push([roll, known]);
    return surely(callTo(remembered(this.reserved, known, () => this.drafts.reserve(table))), left);
  }

  private workOut(roll: Roll, known: KnownRoll): readonly Outcome[] {
    const { table, halves } = roll.contents;
    const rows = halves.length > 0 ? [] : roll.contents.rows;
    const shareOf = (count: number): Fraction => fraction(count, roll.contents.rows.length);
    const ofOneRow = shareOf(1);
    this.causes.noteRolled(roll.contents);
    this.work.entries(rows.length);
    this.depth++;
    const picks = [
      ...rows.flatMap((row) => this.row(row, ofOneRow, roll)),
      ...halves.flatMap((half) => scaled(this.roll({ ...roll, contents: half }), shareOf(half.rows.length))),
    ];
    this.depth--;
    const outcomes = this.merger.closeLoop(known, this.merger.byState(table, picks));
    if (outcomes.length === 0) throw this.causes.ofEndlessLoop(table);
    const reserved = this.reserved.get(known);
    known.outcomes = this.merger.byPhrase(outcomes).map((outcome) => {
      if (reserved) {
        this.drafts.fill(reserved, outcome.phrase);
        return { ...outcome, phrase: callTo(reserved) };
      }
      const isLong = outcome.phrase.length > STATIC_CUTOFFS.inlinedCharacters.value;
      return isLong ? { ...outcome, phrase: this.drafts.table(table, [outcome]) } : outcome;
    });
    return known.outcomes;
  }

  /** The outcomes of a row that is picked with this chance. */
  private row(row: ProgramRow, chance: Fraction, roll: Roll): readonly Outcome[] {
    const { opening, steps, live } = this.plan(row, roll);
    this.work.outcomes(1, roll.state);
    const start = this.states.picking(roll.state, row, live);
    return this.inTurn(roll.contents.table, steps, start).map(({ chance: within, phrase, state, next }) => {
      return { chance: times(chance, within), phrase: opening + phrase, state, next, written: row.written };
    });
  }

  /** Finds what is live at the start of a row and after each call. Calls that need no state become phrases. */
  private plan(row: ProgramRow, roll: Roll): { opening: Phrase; steps: Step[]; live: TableSet } {
    this.work.steps(row.directives.length);
    const [live = roll.live, ...liveAfterCalls] = liveAlong(this.effects, row, roll.live);
    const literal = (at: number): string => (roll.silent ? "" : (row.literals[at] ?? ""));
    const opening = { phraseAfter: literal(0) };
    const steps: Step[] = [];
    for (const [at, { table, silent }] of row.calls.entries()) {
      const liveAfter = liveAfterCalls[at] ?? 0n;
      const step = { table, silent: silent || roll.silent, liveAfter, phraseAfter: literal(at + 1) };
      const { reads, writes } = this.effects.ofCall(table);
      if (reads !== 0n || (writes & liveAfter) !== 0n) steps.push(step);
      else (steps.at(-1) ?? opening).phraseAfter += this.phraseOf(step) + step.phraseAfter;
    }
    return { opening: opening.phraseAfter, steps, live };
  }

  /** The outcomes of making some calls one after another. */
  private inTurn(origin: number, steps: readonly Step[], start: State): readonly Outcome[] {
    // Forwards: the states in which each call may be made, and its outcomes in each.
    let reached = new Map([[keyOfState(start), start]]);
    const made = steps.map((step) => {
      const before = [...reached];
      const endsRow = step === steps.at(-1) && step.phraseAfter === "";
      reached = new Map();
      const outcomesByState = before.map(([key, state]): [string, readonly Outcome[]] => {
        const outcomes = this.call(step, state, step.liveAfter);
        for (const { state, next } of outcomes) {
          if (next && !endsRow) throw this.causes.ofLoop(next.table, this.changedBy(step));
          reached.set(keyOfState(state), state);
        }
        this.causes.noteStates(reached);
        return [key, outcomes];
      });
      return { outcomesByState, between: step.phraseAfter };
    });

    // Backwards: the outcomes of all the remaining calls, from each of those states.
    let rests = new Map<string, readonly Outcome[]>([...reached].map(([key, state]) => [key, surely("", state)]));
    for (const { outcomesByState, between } of made.reverse()) {
      const withRest = (first: Outcome): Outcome[] => {
        const following = rests.get(keyOfState(first.state)) ?? [];
        this.work.outcomes(following.length, first.state);
        return following.map(({ chance, phrase, state, next = first.next }) => {
          return { chance: times(first.chance, chance), phrase: first.phrase + between + phrase, state, next };
        });
      };
      rests = new Map(outcomesByState.map(([key, all]) => [key, this.merger.byState(origin, all.flatMap(withRest))]));
    }
    return rests.get(keyOfState(start)) ?? [];
  }

  /** Tells whether a call may change a table that is read after it. */
  private changedBy({ table, liveAfter }: Step): (table: number) => boolean {
    const changed = this.effects.ofCall(table).writes & liveAfter;
    return (other) => (this.effects.only(other) & changed) !== 0n;
  }
}
