// A generator's finished texts as a deterministic automaton, built as far as it is read. Each text has one path,
// whose weight is that of all the ways to make it. Prefixes that can go on in the same ways share a state.

import { remembered } from "../../../base/remembered.js";
import type { Effort } from "./effort.js";
import type { Shape, Weighted } from "./shape.js";
import { isNegligible } from "./steady.js";

/** What is still to be spelled. Equal stacks are one object. */
interface Stack {
  readonly id: number;
  readonly top: Shape | undefined;
  readonly below: Stack | undefined;
  readonly bound: number;
  above: Map<Shape, Stack> | undefined;
}

/** Ways that go on with a text, and then a stack. */
interface Thread {
  readonly text: string;
  readonly stack: Stack;
  readonly weight: number;
  /** It has waited for its turn to open the loop on top of its stack. */
  readonly isDue?: boolean;
}

export interface Edge {
  /** Never ends in a blank, so that none is left at the end of a result. */
  readonly label: string;
  readonly weight: number;
  /** No one text that goes on this way weighs more. */
  readonly bound: number;
  readonly threads: readonly Thread[];
  target: Prefix | undefined;
}

export interface Prefix {
  /** The weight of the text ending here, if it can. */
  readonly ending: number | undefined;
  readonly edges: readonly Edge[];
}

const CHARACTERS_PER_STEP = 64;

export class Prefixes {
  /** An edge with no label, to the start. */
  readonly entry: Edge;
  private readonly known = new Map<string, Prefix>();
  private stackCount = 1;

  constructor({ shape, weight }: Weighted) {
    const stack = this.pushed({ id: 0, top: undefined, below: undefined, bound: 1, above: undefined }, shape);
    const threads = [{ text: "", stack, weight }];
    this.entry = { label: "", weight, bound: weight * shape.bound, threads, target: undefined };
  }

  /** Its weights are shares of the edge's. */
  follow(edge: Edge, effort: Effort): Prefix {
    if (edge.target) return edge.target;
    const merged = new Map<string, Thread>();
    for (const { text, stack, weight } of edge.threads) {
      effort.spend(1 + text.length / CHARACTERS_PER_STEP);
      const rest = text.slice(edge.label.length);
      const key = `${stack.id} ${rest}`;
      merged.set(key, { text: rest, stack, weight: weight / edge.weight + (merged.get(key)?.weight ?? 0) });
    }
    const keys = Array.from(merged, ([key, { weight }]) => `${key}\n${weight.toPrecision(12)}`);
    const isStart = edge === this.entry;
    edge.target = remembered(this.known, isStart ? "" : keys.sort().join("\n"), () =>
      this.prefixFor([...merged.values()], isStart, effort),
    );
    return edge.target;
  }

  /** Opens each stack until it shows a letter, and groups the threads by that letter. */
  private prefixFor(pending: Thread[], isStart: boolean, effort: Effort): Prefix {
    const groups = new Map<string, Thread[]>();
    let ending: number | undefined;
    const rounds = new Rounds();
    const next = (): Thread | undefined => pending.pop() ?? rounds.next();
    for (let thread = next(); thread !== undefined; thread = next()) {
      effort.spend();
      const { text, stack, weight } = thread;
      const { top, below } = stack;
      if (text !== "" && text !== " ") {
        remembered(groups, text.slice(0, text.startsWith(" ") ? 2 : 1), () => []).push(thread);
      } else if (top === undefined || below === undefined) {
        ending = (ending ?? 0) + weight;
      } else if (top.isLoop && !thread.isDue) {
        rounds.add(thread);
      } else if (top.options.length > 0) {
        for (const { shape, weight: share } of top.options.toReversed()) {
          pending.push(this.opened(shape, { text, stack: below, weight: weight * share }, isStart));
        }
      } else {
        pending.push(this.opened(top, { text, stack: below, weight }, isStart));
      }
    }
    return { ending, edges: Array.from(groups.values(), edgeFor) };
  }

  /** Puts a shape after a thread's text, which is a blank at most. */
  private opened(shape: Shape, { text: blank, stack, weight }: Thread, isStart: boolean): Thread {
    if (shape.options.length > 0) return { text: blank, stack: this.pushed(stack, shape), weight };
    const text = shape.text.startsWith(" ") ? shape.text : blank + shape.text;
    return {
      text: isStart && text.startsWith(" ") ? text.slice(1) : text,
      stack: shape.parts.reduceRight((below, part) => this.pushed(below, part), stack),
      weight,
    };
  }

  private pushed(below: Stack, top: Shape): Stack {
    below.above ??= new Map();
    return remembered(below.above, top, () => {
      return { id: this.stackCount++, top, below, bound: top.bound * below.bound, above: undefined };
    });
  }
}

/**
 * Threads that are about to open a loop. One that spells nothing brings them back here, lighter each time, so they are
 * gathered, and dropped once they add nothing to what went before.
 */
class Rounds {
  private readonly waiting = new Map<string, Thread>();
  private readonly passed = new Map<string, number>();

  add({ text, stack, weight }: Thread): void {
    const key = stack.id + text;
    this.waiting.set(key, { text, stack, weight: weight + (this.waiting.get(key)?.weight ?? 0), isDue: true });
  }

  next(): Thread | undefined {
    for (const [key, thread] of this.waiting) {
      this.waiting.delete(key);
      const before = this.passed.get(key);
      if (before !== undefined && isNegligible(thread.weight, before)) continue;
      this.passed.set(key, (before ?? 0) + thread.weight);
      return thread;
    }
    return undefined;
  }
}

function edgeFor(threads: readonly Thread[]): Edge {
  let label = threads[0]?.text ?? "";
  let [weight, bound] = [0, 0];
  for (const thread of threads) {
    let shared = 0;
    while (shared < label.length && label[shared] === thread.text[shared]) shared++;
    label = label.slice(0, shared);
    weight += thread.weight;
    bound += thread.weight * thread.stack.bound;
  }
  return { label: label.endsWith(" ") ? label.slice(0, -1) : label, weight, bound, threads, target: undefined };
}

/** The number of paths, and so of distinct texts. If they are endless, the steps run out. */
export function countTexts(prefixes: Prefixes, effort: Effort): bigint {
  const counts = new Map<Prefix, bigint>();
  const start = prefixes.follow(prefixes.entry, effort);
  const pending = [start];
  for (let prefix = pending.at(-1); prefix !== undefined; prefix = pending.at(-1)) {
    effort.spend((1 + prefix.edges.length) / 2);
    const targets = prefix.edges.map((edge) => prefixes.follow(edge, effort));
    const uncounted = targets.filter((target) => !counts.has(target));
    for (const target of uncounted) pending.push(target);
    if (uncounted.length > 0) continue;
    const own = prefix.ending === undefined ? 0n : 1n;
    const count = targets.reduce((sum, target) => sum + (counts.get(target) ?? 0n), own);
    counts.set(prefix, count);
    pending.pop();
  }
  return counts.get(start) ?? 0n;
}
