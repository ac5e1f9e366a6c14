// A seed generator with its directives followed through: only texts, sequences and independent choices are left.

import { type Fraction, fraction, ONE, times, toNumber, totalChance } from "../../../base/fraction.js";
import { TooHard } from "./effort.js";
import { ODDS_CUTOFFS } from "./limits.js";
import { partsFirst } from "./parts-first.js";

export interface Option {
  readonly node: Node;
  /** It is taken one time in so many. */
  readonly oneIn: number;
}

interface Traits {
  /** Roughly, the chance of its likeliest text. */
  readonly best: number;
}

/** All that is left of ways that spell nothing and lead into no loop. */
export interface Weight extends Traits {
  readonly kind: "weight";
  readonly chance: Fraction;
}

export interface Choice extends Traits {
  readonly kind: "choice";
  /** Their chances add up to less than 1 where the others lead to another state. */
  options: readonly Option[];
}

export type Node =
  | (Traits & { readonly kind: "text"; readonly text: string })
  | (Traits & { readonly kind: "sequence"; readonly first: Node; readonly second: Node })
  | Weight
  | Choice;

export const NOTHING: Weight = { kind: "weight", best: 1, chance: ONE };

const LARGEST = 1n << BigInt(ODDS_CUTOFFS.fractionBits.value);

export function checkLength({ numerator, denominator }: Fraction): void {
  if (numerator > LARGEST || denominator > LARGEST) throw new TooHard("its fraction is too long");
}

export function weight(chance: Fraction): Weight {
  if (chance.numerator === chance.denominator) return NOTHING;
  checkLength(chance);
  return { kind: "weight", best: toNumber(chance), chance };
}

export function spelling(text: string): Node {
  return { kind: "text", best: 1, text };
}

export function sequence(first: Node, second: Node): Node {
  if (first === NOTHING || second === NOTHING) return first === NOTHING ? second : first;
  if (first.kind === "weight" && second.kind === "weight") return weight(times(first.chance, second.chance));
  return { kind: "sequence", best: first.best * second.best, first, second };
}

export function choice(options: readonly Option[]): Node {
  const [only] = options;
  if (only?.oneIn === 1 && options.length === 1) return only.node;
  const shares: { chance: Fraction }[] = [];
  for (const { node, oneIn } of options) {
    if (node.kind !== "weight") {
      return {
        kind: "choice",
        best: options.reduce((most, it) => Math.max(most, it.node.best / it.oneIn), 0),
        options,
      };
    }
    shares.push({ chance: oneIn === 1 ? node.chance : times(node.chance, fraction(1, oneIn)) });
  }
  return weight(totalChance(shares));
}

/** A choice whose options are set later, and may lead back to it. */
export function loop(): Choice {
  return { kind: "choice", best: 0, options: [] };
}

export interface Circuit {
  readonly root: Node;
  /** Each comes after its parts, but for those that lead back to it. */
  readonly nodes: readonly Node[];
}

export function circuitFrom(root: Node): Circuit {
  return { root, nodes: partsFirst(root, partsOf) };
}

function partsOf(node: Node): Node[] {
  if (node.kind === "text" || node.kind === "weight") return [];
  return node.kind === "sequence" ? [node.first, node.second] : node.options.map((option) => option.node);
}
