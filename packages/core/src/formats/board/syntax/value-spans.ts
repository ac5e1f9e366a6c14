import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import { LAYOUT2, type Message, type Part, type ValueAt } from "./message.js";

/** What stands between numbers. Only a saved game has comments there. */
const GAP = /(?:[,\s{}[\]]+|\/\/[^\r\n]*|\/\*[\s\S]*?\*\/)*/y;
const NUMBER = /[^,\s{}[\]/]+/y;

/** The span of each number of a message. They are found a part at a time, and only if asked for, since few ever are. */
export class ValueSpans {
  private readonly message: Message;
  private found: Map<Part, SpanList> | undefined;

  constructor(message: Message) {
    this.message = message;
  }

  of({ part, at }: ValueAt): Span {
    const { form, messageType } = this.message;
    if (typeof part.value !== "object") return part.valueSpan;
    if (part.spanAt) return part.spanAt(at);
    this.found ??= new Map();
    const tokens = this.found.get(part) ?? this.tokensOf(part);
    this.found.set(part, tokens);
    const startsWithCount = form === "wire" && messageType === LAYOUT2;
    const position = startsWithCount ? at + 1 : at;
    return position < tokens.length ? { start: tokens.startAt(position), end: tokens.endAt(position) } : part.valueSpan;
  }

  private tokensOf({ valueSpan }: Part): SpanList {
    const tokens = new SpanList();
    const written = this.message.source.slice(valueSpan);
    for (GAP.lastIndex = 0; GAP.test(written); GAP.lastIndex = NUMBER.lastIndex) {
      NUMBER.lastIndex = GAP.lastIndex;
      if (!NUMBER.test(written)) break;
      tokens.push(valueSpan.start + GAP.lastIndex, valueSpan.start + NUMBER.lastIndex);
    }
    return tokens;
  }
}
