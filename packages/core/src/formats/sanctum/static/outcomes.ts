// Why the odds stay the same. A roll that starts in some state is described by its outcomes. Each has a chance, a
// phrase and the state that is left, and promises this: given that outcome, the roll's text is distributed as the
// phrase's, the dynamic tables are distributed as the state says, and the two are independent. Whatever follows depends
// on the roll only through that state, so it can be worked out once for each state and joined on. Every function here
// and in `unfold.ts` keeps that promise.

import { type Fraction, fraction, ONE, times, totalChance } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { joined, keyOfState, type PossibleState, type State, type States } from "../dynamic/states.js";
import { callTo, type Drafts, type Phrase, type PossiblePhrase } from "./drafts.js";
import { STATIC_CUTOFFS } from "./limits.js";
import type { Work } from "./work.js";

/** A roll that has been met. It has no outcomes while it is being worked out. */
export interface KnownRoll {
  readonly id: number;
  readonly table: number;
  outcomes?: readonly Outcome[];
}

export interface Outcome extends PossiblePhrase, PossibleState {
  /** In a loop, a roll that is still to be made after the phrase. `state` is then only what that roll leaves alone. */
  readonly next?: KnownRoll | undefined;
}

export const surely = (phrase: Phrase, state: State): Outcome[] => [{ chance: ONE, phrase, state }];

export const scaled = (outcomes: readonly Outcome[], share: Fraction): readonly Outcome[] =>
  share === ONE ? outcomes : outcomes.map((outcome) => ({ ...outcome, chance: times(share, outcome.chance) }));

/** The ways to describe a roll with fewer outcomes. `origin` is the table that any new draft is named after. */
export class Merger {
  private readonly drafts: Drafts;
  private readonly states: States;
  private readonly work: Work;

  constructor(drafts: Drafts, states: States, work: Work) {
    this.drafts = drafts;
    this.states = states;
    this.work = work;
  }

  /** Nothing later can tell apart outcomes that leave the same state, so the choice among them becomes a table. */
  byState(origin: number, outcomes: readonly Outcome[]): readonly Outcome[] {
    for (const { chance } of outcomes) this.work.number(chance.denominator);
    if (outcomes.length === 1) return outcomes;
    return grouped(outcomes, ({ state, next }) => `${keyOfState(state)} ${next?.id}`).map((same) => {
      const [{ state, next }] = same;
      return same.length === 1
        ? same[0]
        : { chance: totalChance(same), phrase: this.drafts.choice(origin, same), state, next };
    });
  }

  /**
   * The text does not show which of the outcomes with the same phrase came about, so that choice is left open in the
   * state. This is what puts off the roll of a silent call, whose phrases are all empty.
   */
  byPhrase(outcomes: readonly Outcome[]): readonly Outcome[] {
    for (const { phrase } of outcomes) this.work.text(phrase);
    return grouped(outcomes, (outcome) => (outcome.next ? outcome : outcome.phrase)).flatMap((same) => {
      const state = same.length > 1 ? this.states.blend(same, STATIC_CUTOFFS.openCases.value) : undefined;
      return state ? [{ chance: totalChance(same), phrase: same[0].phrase, state }] : same;
    });
  }

  /**
   * A roll that starts over with chance p does so any number of times, and then has one of its other outcomes, each
   * 1 / (1 - p) times as likely as at first. The outcomes must be merged by state. None are left if it never ends.
   */
  closeLoop(roll: KnownRoll, outcomes: readonly Outcome[]): readonly Outcome[] {
    const again = outcomes.find(({ next }) => next === roll);
    if (again === undefined) return outcomes;
    const exits = outcomes.filter((outcome) => outcome !== again);
    if (exits.length === 0) return exits;
    const leaving = totalChance(exits);
    let turns = "";
    if (again.phrase !== "") {
      const loop = this.drafts.reserve(roll.table);
      turns = callTo(loop);
      const oneMore = { chance: again.chance, phrase: again.phrase + turns };
      this.drafts.fill(loop, this.drafts.table(roll.table, [{ chance: leaving, phrase: "" }, oneMore]));
    }
    const share = fraction(leaving.denominator, leaving.numerator);
    return scaled(exits, share).map((exit) => ({ ...exit, phrase: turns + exit.phrase }));
  }

  /** A roll's outcomes, carried on through those of any `next` roll that has been worked out since. */
  latest(roll: KnownRoll): readonly Outcome[] | undefined {
    if (!roll.outcomes?.some(({ next }) => next?.outcomes)) return roll.outcomes;
    const carriedOn = roll.outcomes.flatMap((first): readonly Outcome[] => {
      const following = first.next && this.latest(first.next);
      if (following === undefined) return [first];
      this.work.outcomes(following.length, first.state);
      return scaled(following, first.chance).map((then) => {
        return { ...then, phrase: first.phrase + then.phrase, state: joined(first.state, then.state) };
      });
    });
    roll.outcomes = this.byState(roll.table, carriedOn);
    return roll.outcomes;
  }
}
