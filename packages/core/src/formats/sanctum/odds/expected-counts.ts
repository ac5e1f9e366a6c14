import { type Effort, TooHard } from "./effort.js";
import { partsFirst } from "./parts-first.js";

/** Something that may happen in a result. */
export interface Occasion {
  /** How many times it directly causes each of these, on average. */
  readonly leadsTo: Map<Occasion, number>;
}

/**
 * How often each occasion comes about when `start` does once. Nothing may lead to `start`. This is Gaussian
 * elimination, so a loop takes no longer for being likely.
 */
export function expectedCounts(start: Occasion, effort: Effort): Map<Occasion, number> {
  const causes = causesFrom(start);
  const causesOf = (occasion: Occasion): Map<Occasion, number> => causes.get(occasion) ?? new Map();
  const effects = new Map(Array.from(causes.keys(), (it) => [it, new Set(it.leadsTo.keys())]));
  // Each is taken out in turn: its causes become causes of its effects. Without loops it has none left by then.
  for (const [occasion, own] of causes) {
    const leaving = 1 - (own.get(occasion) ?? 0);
    if (leaving < LEAST_LEAVING) throw new TooHard("its results have no average length");
    own.delete(occasion);
    effects.get(occasion)?.delete(occasion);
    for (const [cause, times] of own) {
      own.set(cause, times / leaving);
      effects.get(cause)?.delete(occasion);
    }
    for (const effect of effects.get(occasion) ?? []) {
      effort.spend(own.size / 4);
      const theirs = causesOf(effect);
      const onward = theirs.get(occasion) ?? 0;
      theirs.delete(occasion);
      for (const [cause, times] of own) {
        theirs.set(cause, (theirs.get(cause) ?? 0) + times * onward);
        effects.get(cause)?.add(effect);
      }
    }
  }
  const counts = new Map<Occasion, number>();
  for (const [occasion, own] of [...causes].reverse()) {
    let count = occasion === start ? 1 : 0;
    for (const [cause, times] of own) count += (counts.get(cause) ?? 0) * times;
    if (!Number.isFinite(count)) throw new TooHard("its results are too long");
    counts.set(occasion, count);
  }
  return counts;
}

/** A loop that is left less often than this cannot be told from an endless one, as the numbers are rounded. */
const LEAST_LEAVING = 1e-9;

/** The direct causes of each occasion. Each comes after those that it leads to, but for those that lead back to it. */
function causesFrom(start: Occasion): Map<Occasion, Map<Occasion, number>> {
  const order = partsFirst(start, ({ leadsTo }) => leadsTo.keys());
  const causes = new Map(order.map((occasion) => [occasion, new Map<Occasion, number>()]));
  for (const cause of order) for (const [effect, times] of cause.leadsTo) causes.get(effect)?.set(cause, times);
  return causes;
}
