// Reads the values of one board's JSON, and notes what is wrong with them.

import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { Suggester } from "../../../base/suggest.js";
import { clipped, listed, quoted } from "../../../base/words.js";
import { BOARD_CUTOFFS } from "../limits.js";
import { isInt32 } from "../syntax/integers.js";
import type { JsonPath } from "../syntax/json-spans.js";
import { UNSAFE_IN_NAME } from "../syntax/message.js";
import type { Vocabulary } from "./names.js";
import { headOf, type JsonNode, memberOf, nearestTo, pathInWords, pathOf } from "./tree.js";

/** Each has a rule. */
export type ProblemKind = "syntax" | "unknown-field" | "invalid-field" | "classic-shape" | "lost-edit";

/** What keeps JSON from being encoded. It is worded here, since `check` reports it and `board encode` refuses it. */
export interface JsonProblem extends Span, Advice {
  readonly kind: ProblemKind;
  readonly message: string;
}

interface Advice {
  readonly help?: string | undefined;
  /** The string that was probably meant in its span. */
  readonly meant?: string | undefined;
}

/** Any object of a map may have this key, for its author's notes. */
const COMMENT = "comment";
const HEXADECIMAL = /^\s*0x[\da-f]+\s*$/i;

/** A method that gives nothing for a value has noted a problem with it. */
export class FieldReader {
  readonly source: Source;
  readonly root: JsonNode;
  readonly problems: JsonProblem[] = [];
  private readonly boardPath: JsonPath;

  constructor(source: Source, root: JsonNode, boardPath: JsonPath) {
    this.source = source;
    this.root = root;
    this.boardPath = boardPath;
  }

  /** `problem` follows the name of the value. */
  fail(node: JsonNode, problem: string, advice: Advice = {}, kind: ProblemKind = "invalid-field"): undefined {
    if (this.isFull) return undefined;
    const { start, end } = headOf(node);
    this.problems.push({ start, end, kind, message: `${this.nameOf(node)} ${problem}`, ...advice });
    return undefined;
  }

  /** `problem` follows the value's name and text: `which is not a terrain`. */
  failValue(node: JsonNode, problem: string, advice?: Advice, kind?: ProblemKind): undefined {
    const written = node.kind === "literal" ? clipped(this.source.slice(node)) : `a JSON ${node.kind}`;
    return this.fail(node, `is ${written}, ${problem}`, advice, kind);
  }

  /** Whether it is an object that has no keys but these and the `unread`, each at most once. */
  hasOnly(node: JsonNode, keys: readonly string[], unread: readonly string[] = []): boolean {
    if (node.kind !== "object") return this.fail(node, `must be an object, with ${listed(keys)}`) ?? false;
    const seen: boolean[] = [];
    let isSound = true;
    for (const member of node.children) {
      const key = String(member.step);
      const at = keys.indexOf(key);
      if (at < 0 && (key === COMMENT || unread.includes(key))) continue;
      isSound &&= at >= 0 && !seen[at];
      if (at < 0) this.noteUnknownKey(node, member, keys);
      else if (seen[at]) this.fail(member, "is given twice", { help: "remove one of the two" });
      else seen[at] = true;
    }
    return isSound;
  }

  required(parent: JsonNode, key: string): JsonNode | undefined {
    return memberOf(parent, key) ?? this.fail(parent, `has no \`${key}\``);
  }

  /** The items that can be read. A list that is left out has none. */
  list<Item>(node: JsonNode | undefined, read: (item: JsonNode) => Item | undefined): Item[] {
    if (node === undefined) return [];
    if (node.kind !== "list") return this.fail(node, "must be a list") ?? [];
    return node.children.map(read).filter((item) => item !== undefined);
  }

  /** A number, or a string such as "0x305". */
  integer(node: JsonNode): number | undefined {
    const { literal } = node;
    const number = typeof literal === "string" && HEXADECIMAL.test(literal) ? Number(literal) : literal;
    if (isInt32(number)) return number;
    // Logs write coordinates in hexadecimal with no prefix, so digits in quotes could be in either base.
    if (typeof literal === "string" && /^[\da-f]{1,4}$/i.test(literal)) {
      const help = `write "0x${literal}" if it is hexadecimal, or a decimal number without quotes`;
      return this.failValue(node, "a string that does not start with 0x", { help });
    }
    return this.fail(node, "must be an integer that fits 32 bits");
  }

  /** A string that can stand in a message. */
  text(node: JsonNode): string | undefined {
    const { literal } = node;
    if (typeof literal !== "string") return this.fail(node, "must be a string");
    if (literal === "") return this.fail(node, "must not be empty");
    if (!UNSAFE_IN_NAME.test(literal)) return literal;
    return this.fail(
      node,
      "must not contain a comma, bar, control character or line separator, which would break the message",
    );
  }

  word<Meaning>(node: JsonNode, vocabulary: Vocabulary<Meaning>): Meaning | undefined {
    const word = String(node.literal ?? "");
    const meaning = vocabulary.meaningOf(word);
    if (meaning !== undefined || this.isFull) return meaning;
    // Among words such as NE and NW, or 2:1 and 3:1, the nearest is no likelier than the rest.
    const meant = /^\D{3,}$/.test(word) ? new Suggester(vocabulary.words).nearest(word) : undefined;
    const help = meant ? `did you mean "${meant}"?` : `write ${listed(vocabulary.usualWords, "or")}`;
    return this.failValue(node, `which is not ${vocabulary.noun}`, { help, meant });
  }

  private noteUnknownKey(parent: JsonNode, member: JsonNode, keys: readonly string[]): void {
    if (this.isFull) return;
    const key = String(member.step);
    const meant = new Suggester(keys.filter((other) => nearestTo(parent, [other]) === parent)).nearest(key);
    this.problems.push({
      start: member.keyStart,
      end: member.keyEnd,
      kind: "unknown-field",
      message: `${this.nameOf(parent)} has the unknown key ${quoted(key)}`,
      help: meant ? `did you mean "${meant}"?` : `its keys are ${listed([...keys, COMMENT])}`,
      meant,
    });
  }

  private get isFull(): boolean {
    return this.problems.length >= BOARD_CUTOFFS.jsonProblems.value;
  }

  private nameOf(node: JsonNode): string {
    return pathInWords([...this.boardPath, ...pathOf(node)]) || "this board";
  }
}
