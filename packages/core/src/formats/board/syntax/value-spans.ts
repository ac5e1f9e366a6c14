import { remembered } from "../../../base/remembered.js";
import type { Span } from "../../../base/span.js";
import { isWhiteSpace } from "../../../base/white-space.js";
import { LAYOUT2, type Message, type Part, type ValueAt } from "./message.js";

const COMMA = 0x2c;
const SLASH = 0x2f;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
/** Only a saved game has these between its numbers. */
const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//y;

/** The span of each number of a message. A part is read only as far as it is asked about, since few ever are. */
export class ValueSpans {
  private readonly message: Message;
  /** For each part, the start and the end of each of its first numbers. */
  private found: Map<Part, number[]> | undefined;

  constructor(message: Message) {
    this.message = message;
  }

  of({ part, at }: ValueAt): Span {
    const { form, messageType, source } = this.message;
    if (typeof part.value !== "object") return part.valueSpan;
    if (part.spanAt) return part.spanAt(at);
    this.found ??= new Map();
    const bounds = remembered(this.found, part, () => []);
    const startsWithCount = form === "wire" && messageType === LAYOUT2;
    const first = 2 * (startsWithCount ? at + 1 : at);
    addBounds(bounds, first + 2, source.text, part.valueSpan);
    return first < bounds.length ? { start: bounds[first]!, end: bounds[first + 1]! } : part.valueSpan;
  }
}

/** Goes on from the last of `bounds`, until there are as many as wanted or the array ends. */
function addBounds(bounds: number[], wanted: number, text: string, { start, end }: Span): void {
  let isInside = false;
  for (let at = bounds.at(-1) ?? start; at <= end && bounds.length < wanted; at++) {
    const code = at < end ? text.charCodeAt(at) : COMMA;
    if (isInNumber(code) !== isInside) {
      isInside = !isInside;
      bounds.push(at);
    }
    if (code === SLASH) at = commentEnd(text, at) - 1;
  }
}

function commentEnd(text: string, start: number): number {
  COMMENT.lastIndex = start;
  return COMMENT.test(text) ? COMMENT.lastIndex : start + 1;
}

function isInNumber(code: number): boolean {
  if (code < OPEN_BRACKET) return code > SLASH || (code !== COMMA && code !== SLASH && !isWhiteSpace(code));
  return (
    code !== OPEN_BRACKET &&
    code !== CLOSE_BRACKET &&
    code !== OPEN_BRACE &&
    code !== CLOSE_BRACE &&
    !isWhiteSpace(code)
  );
}
