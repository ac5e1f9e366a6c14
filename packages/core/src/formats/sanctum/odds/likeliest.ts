// The likeliest results. Many ways can give one text, so the search goes by prefix, not by way: best first, with a
// bound on every text that starts so. The ranking is proved when no bound that is left beats the last of the list.

import TinyQueue from "tinyqueue";
import { type Fraction, largerFirst, toNumber } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import { finish, TIDY } from "../run/finish.js";
import { Effort, unlessTooHard } from "./effort.js";
import { ODDS_CUTOFFS } from "./limits.js";
import { type Edge, type Prefix, Prefixes } from "./prefixes.js";
import type { Shape, Weighted } from "./shape.js";

export type Chance = readonly [text: string, probability: Fraction];

export interface Ranking {
  /** Likeliest first. */
  readonly results: readonly Chance[];
  /** Whether no result that is left out is likelier than the last. */
  readonly isProved: boolean;
}

export type Matcher = (text: string, effort: Effort) => Fraction;

/** Bounds are rounded numbers, so one that is within this share of a probability counts as equal to it. */
const ROUNDING = 1e-7;
/** Among equal bounds the longest prefix goes first, and so reaches a result. */
const DEPTH_BONUS = 1e-11;

class Leaders {
  readonly results: Chance[] = [];
  private readonly tried = new Set<string>();
  private readonly match: Matcher;
  private readonly effort = new Effort(ODDS_CUTOFFS.candidateSteps.value);
  /** The probability that a result must beat to be listed. */
  toBeat = 0;

  constructor(match: Matcher) {
    this.match = match;
  }

  consider(text: string): void {
    if (this.tried.has(text)) return;
    this.tried.add(text);
    const probability = this.match(text, this.effort);
    if (probability.numerator === 0n) return;
    const most = ODDS_CUTOFFS.likeliestResults.value;
    this.results.push([text, probability]);
    this.results.sort(([, a], [, b]) => largerFirst(a, b)).splice(most);
    const last = this.results[most - 1];
    if (last) this.toBeat = toNumber(last[1]);
  }
}

/** What a text weighs in a shape: its probability, or no less than that, or only some of its ways. */
type Weighing = "exact" | "upper" | "partial";

export function likeliest(root: Weighted, weighing: Weighing, match: Matcher): Ranking {
  const leaders = new Leaders(match);
  const effort = new Effort(ODDS_CUTOFFS.rankingSteps.value);
  const isProved = weighing !== "partial" && unlessTooHard(() => search(root, weighing, leaders, effort)) === true;
  if (!isProved) {
    unlessTooHard(() => {
      for (const text of textsOfLikeliestWays(root)) leaders.consider(text);
    });
  }
  return { results: leaders.results, isProved };
}

interface Lead {
  readonly text: string;
  readonly weight: number;
  readonly bound: number;
  readonly depth: number;
  /** Nothing for a whole result. */
  readonly edge: Edge | undefined;
}

function search(root: Weighted, weighing: Weighing, leaders: Leaders, effort: Effort): boolean {
  const prefixes = new Prefixes(root);
  const urgency = ({ bound, depth }: Lead): number => bound * (1 + DEPTH_BONUS * depth);
  const { entry } = prefixes;
  const start = { text: "", weight: 1, bound: entry.bound, depth: 0, edge: entry };
  const queue = new TinyQueue<Lead>([start], (a, b) => urgency(b) - urgency(a));
  const visits = new Map<Prefix, number[]>();
  const isBeaten = (bound: number): boolean => bound <= leaders.toBeat * (1 + ROUNDING);
  for (let lead = queue.pop(); lead !== undefined; lead = queue.pop()) {
    // Numbers this small have lost their precision, and prove nothing.
    if (lead.bound < 1e-290) return false;
    if (isBeaten(lead.bound)) break;
    const { edge } = lead;
    if (edge === undefined) {
      leaders.consider(lead.text);
      continue;
    }
    const prefix = prefixes.follow(edge, effort);
    const [text, weight, depth] = [lead.text + edge.label, lead.weight * edge.weight, lead.depth + 1];
    effort.spend((1 + prefix.edges.length) / 3);
    if (
      weighing === "exact" &&
      isOutdone(
        weight,
        remembered(visits, prefix, () => []),
      )
    )
      continue;
    if (prefix.ending !== undefined)
      queue.push({ text, weight, bound: weight * prefix.ending, depth, edge: undefined });
    for (const next of prefix.edges) queue.push({ text, weight, bound: weight * next.bound, depth, edge: next });
  }
  return true;
}

/** Whether enough heavier prefixes have reached a state to fill the list, whatever follows. If not, notes this one. */
function isOutdone(weight: number, earlier: number[]): boolean {
  const heavier = earlier.reduce((count, other) => count + Number(other * (1 + 1e-10) >= weight), 0);
  if (heavier >= ODDS_CUTOFFS.likeliestResults.value) return true;
  earlier.push(weight);
  return false;
}

interface Pending {
  readonly shape: Shape;
  readonly rest: Pending | undefined;
}

/** A way that leaves a likelier one at a choice, and takes the best option at each choice after it. */
interface Detour {
  readonly text: string;
  readonly options: readonly Weighted[];
  readonly taken: number;
  readonly rest: Pending | undefined;
  /** The logarithm of its weight, as a share of the likeliest way's. */
  readonly score: number;
}

/** Where the proof is not found, these are the candidates: the texts that the likeliest ways give most weight to. */
function textsOfLikeliestWays(root: Weighted): string[] {
  const effort = new Effort(ODDS_CUTOFFS.rankingSteps.value);
  const weights = new Map<string, number>();
  const first = { text: "", options: [root], taken: 0, rest: undefined, score: 0 };
  const queue = new TinyQueue<Detour>([first], (a, b) => b.score - a.score);

  function take(detour: Detour): Pending | undefined {
    const { options, taken, rest, score } = detour;
    const [option, next] = [options[taken], options[taken + 1]];
    if (option && next && next.shape.best > 0) {
      const loss = Math.log((next.weight * next.shape.best) / (option.weight * option.shape.best));
      queue.push({ ...detour, taken: taken + 1, score: score + loss });
    }
    return option && { shape: option.shape, rest };
  }

  unlessTooHard(() => {
    for (let ways = 0; ways < ODDS_CUTOFFS.candidateWays.value; ways++) {
      const detour = queue.pop();
      if (detour === undefined) return;
      const { score } = detour;
      let { text } = detour;
      for (let pending = take(detour); pending !== undefined; ) {
        const { shape, rest }: Pending = pending;
        effort.spend(1 + shape.parts.length + shape.text.length / 64);
        text += shape.text;
        pending =
          shape.options.length > 0
            ? take({ text, options: shape.options, taken: 0, rest, score })
            : shape.parts.reduceRight<Pending | undefined>((after, part) => ({ shape: part, rest: after }), rest);
      }
      const result = finish(text, TIDY);
      weights.set(result, (weights.get(result) ?? 0) + Math.exp(score));
    }
  });
  const heaviestFirst = [...weights].sort(([, a], [, b]) => b - a);
  return heaviestFirst.slice(0, 2 * ODDS_CUTOFFS.likeliestResults.value).map(([text]) => text);
}
