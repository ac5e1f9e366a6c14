import { type Fraction, fraction, largerFirst, plus, ZERO } from "../../../base/fraction.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import { type Finish, finish } from "./finish.js";
import { type Chooser, type Roller, Runaway } from "./roller.js";

const { exactWays, exactCalls, exactCharacters } = SANCTUM_CUTOFFS;
/** Where the request has a limit on calls, this share of it may go to finding the ways. */
const SHARE_OF_LIMITS = 0.5;

/** Every distinct result with its exact probability, likeliest first; nothing when there are too many ways. */
export function exactOdds(roller: Roller, style: Finish): [string, Fraction][] | undefined {
  const odds = new Map<string, Fraction>();
  const odometer = new Odometer();
  const lastCall = roller.calls + Math.min(exactCalls.value, SHARE_OF_LIMITS * roller.limits.tableCalls);
  const mostText = Math.min(exactCharacters.value, roller.limits.resultBytes);
  let textLength = 0;
  try {
    for (let ways = 1; ways <= exactWays.value && roller.calls < lastCall && textLength < mostText; ways++) {
      const text = finish(roller.roll(odometer), style);
      const known = odds.get(text);
      if (known === undefined) textLength += text.length;
      odds.set(text, plus(known ?? ZERO, fraction(1, odometer.chances())));
      if (!odometer.advance()) return [...odds].sort(([, a], [, b]) => largerFirst(a, b));
    }
  } catch (error) {
    // Always taking a table's first row can recurse for ever where chance would not.
    if (!(error instanceof Runaway || error instanceof TooManyWays)) throw error;
  }
  return undefined;
}

class TooManyWays extends Error {}

/** Replays the last way's choices with the final one moved on, so that result after result goes through every way. */
class Odometer implements Chooser {
  private readonly picks: number[] = [];
  private readonly counts: number[] = [];
  private position = 0;
  /** The choices of this way that are still to be tried. Each leads to at least one more way. */
  private untried = 0;

  below(count: number): number {
    if (count === 1) return 0;
    if (this.position === this.picks.length) {
      this.picks.push(0);
      this.counts.push(count);
      this.untried += count - 1;
      if (this.untried >= exactWays.value) throw new TooManyWays();
    }
    return this.picks[this.position++] ?? 0;
  }

  /** This way comes up one time in so many. */
  chances(): bigint {
    return this.counts.reduce((product, count) => product * BigInt(count), 1n);
  }

  advance(): boolean {
    const { picks, counts } = this;
    const last = picks.findLastIndex((pick, at) => pick + 1 !== counts[at]);
    picks.length = counts.length = last + 1;
    this.position = 0;
    const pick = picks.pop();
    if (pick === undefined) return false;
    picks.push(pick + 1);
    this.untried--;
    return true;
  }
}
