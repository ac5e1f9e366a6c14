// One board's JSON as a tree that knows where each value stands.

import type { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { clipped } from "../../../base/words.js";
import { BOARD_LIMITS } from "../limits.js";
import { type JsonPath, walkJson } from "../syntax/json-spans.js";

/** A board has nothing deeper than `parts[0].value[0]`. */
const DEPTH = 4;
const NO_CHILDREN: readonly JsonNode[] = [];

export interface JsonNode extends Span {
  readonly kind: "object" | "list" | "literal";
  /** From the board down. */
  readonly path: JsonPath;
  /** The span of its key, if it is a member of an object. */
  readonly key: Span;
  readonly literal: unknown;
  readonly children: readonly JsonNode[];
}

/** The text in `span` must be valid JSON. */
export function readTree(source: Source, span: Span, budget: Budget): JsonNode {
  const text = source.slice(span);
  const offset = span.start;
  // A value is met after all that is in it, so these wait at each depth for their parent.
  const waiting: (JsonNode[] | undefined)[] = [];
  let count = 0;
  walkJson(text, DEPTH, (path, { start, end }, key, literal) => {
    budget.allow(BOARD_LIMITS.boardJsonValues, ++count);
    const siblings = waiting[path.length] ?? [];
    siblings.push({
      start: offset + start,
      end: offset + end,
      kind: text[start] === "{" ? "object" : text[start] === "[" ? "list" : "literal",
      path,
      key: { start: offset + key.start, end: offset + key.end },
      literal,
      children: waiting[path.length + 1] ?? NO_CHILDREN,
    });
    waiting[path.length] = siblings;
    waiting[path.length + 1] = undefined;
  });
  const root = waiting[0]?.[0];
  if (root === undefined) throw new Error("A board's JSON was read before it was known to be valid");
  return root;
}

/** The last with this key, as `JSON.parse` has it. */
function childOf({ children }: JsonNode, step: string | number): JsonNode | undefined {
  return typeof step === "number" ? children[step] : children.findLast(({ path }) => path.at(-1) === step);
}

/** One that is null counts as left out. */
export function memberOf(parent: JsonNode, key: string): JsonNode | undefined {
  const member = childOf(parent, key);
  return member?.literal === null ? undefined : member;
}

/** What is at a path or, if that is left out, what it would be in. */
export function nearestTo(root: JsonNode, path: JsonPath): JsonNode {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (child === undefined) break;
    node = child;
  }
  return node;
}

/** Without the rest of the node, so that a finding does not hold on to the tree. */
export function spanOf({ start, end }: JsonNode): Span {
  return { start, end };
}

/** Where a finding about a whole value points: at a literal, or else at the key or bracket that opens it. */
export function headOf(node: JsonNode): Span {
  if (node.kind === "literal") return spanOf(node);
  return typeof node.path.at(-1) === "string" ? node.key : { start: node.start, end: node.start + 1 };
}

/** As in `boards[0].parts[1].value[20]`. */
export function pathInWords(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${clipped(step)}`));
  return steps.join("").replace(/^\./, "");
}
