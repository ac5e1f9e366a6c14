// One board's JSON as a tree that knows where each value stands.

import { createScanner, type JSONScanner } from "jsonc-parser";
import { type Budget, overLimit } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { clipped } from "../../../base/words.js";
import { BOARD_LIMITS } from "../limits.js";
import type { JsonPath } from "../syntax/json-spans.js";

/** A board has nothing deeper than `parts[0].value[0]`. */
const DEPTH = 4;
const NO_CHILDREN: readonly JsonNode[] = [];

export interface JsonNode extends Span {
  readonly kind: "object" | "list" | "literal";
  readonly parent: JsonNode | undefined;
  /** Its key in an object, or its index in a list. */
  readonly step: string | number;
  /** Where its key is, if it has one. */
  readonly keyStart: number;
  readonly keyEnd: number;
  readonly literal: unknown;
  readonly children: readonly JsonNode[];
}

type GrowingNode = { -readonly [Field in keyof JsonNode]: JsonNode[Field] };

/** The text in `span` must be valid JSON. */
export function readTree(source: Source, span: Span, budget: Budget): JsonNode {
  return new TreeReader(source.text, span.start, budget).read(undefined, 0, 0);
}

/** Takes the library's tokens as they come, since the order of them is known to be right. */
class TreeReader {
  private readonly text: string;
  private readonly scanner: JSONScanner;
  private readonly budget: Budget;
  private readonly mostValues: number;
  private values = 0;

  constructor(text: string, start: number, budget: Budget) {
    this.text = text;
    this.budget = budget;
    this.mostValues = budget.most(BOARD_LIMITS.boardJsonValues);
    this.scanner = createScanner(text, true);
    this.scanner.setPosition(start);
    this.advance();
  }

  /** Reads a value, or a key and its value, from the current token to its last one. */
  read(parent: JsonNode | undefined, index: number, depth: number): JsonNode {
    const { scanner } = this;
    if (depth <= DEPTH && ++this.values > this.mostValues)
      throw overLimit(BOARD_LIMITS.boardJsonValues, this.budget.limits);
    const hasKey = parent?.kind === "object";
    const step = hasKey ? scanner.getTokenValue() : index;
    const keyStart = scanner.getTokenOffset();
    const keyEnd = scanner.getPosition();
    if (hasKey) this.advance();
    const start = scanner.getTokenOffset();
    const first = this.text[start];
    const kind = first === "{" ? "object" : first === "[" ? "list" : "literal";
    const literal = kind === "literal" ? literalOf(first, scanner.getTokenValue()) : undefined;
    const node: GrowingNode = {
      start,
      end: start,
      kind,
      parent,
      step,
      keyStart,
      keyEnd,
      literal,
      children: NO_CHILDREN,
    };
    if (kind !== "literal") node.children = this.readChildren(node, depth + 1);
    node.end = scanner.getPosition();
    return node;
  }

  private readChildren(parent: JsonNode, depth: number): JsonNode[] {
    const children: JsonNode[] = [];
    for (let first = this.advance(); first !== "}" && first !== "]"; first = this.advance()) {
      const child = this.read(parent, children.length, depth);
      if (depth <= DEPTH) children.push(child);
    }
    return children;
  }

  /** Moves to the next token that is no separator, and gives its first character. */
  private advance(): string {
    this.scanner.scan();
    const first = this.text[this.scanner.getTokenOffset()];
    if (first === undefined) throw new Error("A board's JSON was read before it was known to be valid");
    return first === "," || first === ":" ? this.advance() : first;
  }
}

function literalOf(first: string | undefined, token: string): unknown {
  if (first === '"') return token;
  if (first === "n") return null;
  return first === "t" || first === "f" ? first === "t" : Number(token);
}

/** From the board down. */
export function pathOf({ parent, step }: JsonNode): JsonPath {
  return parent ? [...pathOf(parent), step] : [];
}

/** The last with this key, as `JSON.parse` has it. */
function childOf({ children }: JsonNode, step: string | number): JsonNode | undefined {
  if (typeof step === "number") return children[step];
  for (let at = children.length - 1; at >= 0; at--) if (children[at]!.step === step) return children[at];
  return undefined;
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
  return typeof node.step === "string"
    ? { start: node.keyStart, end: node.keyEnd }
    : { start: node.start, end: node.start + 1 };
}

/** As in `boards[0].parts[1].value[20]`. */
export function pathInWords(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${clipped(step)}`));
  return steps.join("").replace(/^\./, "");
}
