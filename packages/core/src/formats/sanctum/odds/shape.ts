// What the search for the likeliest results reads: only the texts that a generator can spell, and their weights.

import { remembered } from "../../../base/remembered.js";
import type { Circuit, Node } from "./circuit.js";

export interface Weighted {
  readonly shape: Shape;
  readonly weight: number;
}

/** A text, then each of `parts`; or else one of `options`. */
export interface Shape {
  /** With each run of blanks as one space. */
  readonly text: string;
  parts: readonly Shape[];
  options: readonly Weighted[];
  /** No text, together with all the shorter ones that it starts with, weighs more. Blanks are ignored. */
  bound: number;
  /** The weight of its likeliest way. */
  best: number;
  /** What all its texts start with, without blanks. */
  lead: string;
  /** Whether it may lead back to itself. Every loop goes through such a shape. */
  readonly isLoop?: boolean;
}

const NONE: readonly never[] = [];
const LEAD_LENGTH = 40;

/** A choice whose options are set later, and may lead back to it. */
export function standIn(best: number): Shape {
  return { text: "", parts: NONE, options: NONE, bound: 1, best, lead: "", isLoop: true };
}

export class Shapes {
  private readonly texts = new Map<string, Shape>();

  text(written: string): Shape {
    return remembered(this.texts, written, () => ({
      text: written.replace(/[ \t]+/g, " "),
      parts: NONE,
      options: NONE,
      bound: 1,
      best: 1,
      lead: written.replace(/[ \t]+/g, "").slice(0, LEAD_LENGTH),
    }));
  }

  sequence(parts: readonly Shape[]): Shape {
    const spelling = parts.filter((part) => part !== this.text(""));
    if (spelling.length < 2) return spelling[0] ?? this.text("");
    const open = spelling.findIndex((part) => part.text === "");
    const leading = open < 0 ? spelling : spelling.slice(0, open + 1);
    return {
      text: "",
      parts: spelling,
      options: NONE,
      bound: spelling.reduce((product, { bound }) => product * bound, 1),
      best: spelling.reduce((product, { best }) => product * best, 1),
      lead: leading.reduce((lead, part) => (lead + part.lead).slice(0, LEAD_LENGTH), ""),
    };
  }

  choice(given: readonly Weighted[]): Shape {
    const weights = new Map<Shape, number>();
    for (const { shape, weight } of given) weights.set(shape, (weights.get(shape) ?? 0) + weight);
    const options = Array.from(weights, ([shape, weight]) => ({ shape, weight }));
    options.sort((a, b) => b.weight * b.shape.best - a.weight * a.shape.best);
    const [first] = options;
    const best = first ? first.weight * first.shape.best : 0;
    return { text: "", parts: NONE, options, bound: boundOf(options), best, lead: "" };
  }
}

/** Two options can start the same text only if the lead of one starts the lead of the other. */
function boundOf(options: readonly Weighted[]): number {
  const byLead = options.toSorted(({ shape: a }, { shape: b }) => Number(a.lead > b.lead) - Number(a.lead < b.lead));
  const chain: { lead: string; sum: number }[] = [];
  let bound = 0;
  for (const { shape, weight } of byLead) {
    while (!shape.lead.startsWith(chain.at(-1)?.lead ?? "")) chain.pop();
    const sum = (chain.at(-1)?.sum ?? 0) + weight * shape.bound;
    chain.push({ lead: shape.lead, sum });
    bound = Math.max(bound, sum);
  }
  return bound;
}

/** A choice that can give only one text becomes that text, with a weight. */
export function shapeOf(circuit: Circuit): Weighted {
  // The likeliest way through a loop does not go round it, so a first try finds its weight.
  const { root, loops } = converted(circuit, () => 0);
  if (loops.size === 0) return root;
  const bestOf = ({ shape, weight }: Weighted): number => weight * shape.best;
  return converted(circuit, (node) => Math.max(...(loops.get(node)?.options ?? []).map(bestOf))).root;
}

function converted(
  { root, nodes }: Circuit,
  bestOf: (loop: Node) => number,
): { root: Weighted; loops: Map<Node, Shape> } {
  const shapes = new Shapes();
  const made = new Map<Node, Weighted>();
  const loops = new Map<Node, Shape>();
  const partFor = (node: Node): Weighted =>
    made.get(node) ?? {
      weight: 1,
      shape: remembered(loops, node, () => standIn(bestOf(node))),
    };

  function convert(node: Node): Weighted {
    if (node.kind === "weight") return { shape: shapes.text(""), weight: node.best };
    if (node.kind === "text") return { shape: shapes.text(node.text), weight: 1 };
    if (node.kind === "sequence") {
      const [first, second] = [partFor(node.first), partFor(node.second)];
      return { shape: shapes.sequence([first.shape, second.shape]), weight: first.weight * second.weight };
    }
    const shape = shapes.choice(
      node.options.map(({ node: part, oneIn }) => ({
        shape: partFor(part).shape,
        weight: partFor(part).weight / oneIn,
      })),
    );
    const [only, another] = shape.options;
    return only && !another ? only : { shape, weight: 1 };
  }

  for (const node of nodes) made.set(node, convert(node));
  for (const [node, loop] of loops) loop.options = [partFor(node)];
  return { root: partFor(root), loops };
}
