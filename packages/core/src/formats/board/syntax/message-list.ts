import { IntList } from "../../../base/int-list.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import type { Message } from "./message.js";
import { packMessage, unpackMessage } from "./pack-message.js";
import { PackedIntegers } from "./packed-integers.js";

/** These stand where a message has its position in the packed integers. */
const UNREADABLE = -1;
const SAVED = -2;
const READ_AGAIN = -3;

/** A file's board messages in order, with those that cannot be read. Each is an object only while it is in use. */
export class MessageList {
  unreadable = 0;
  private readonly source: Source;
  private readonly spans = new SpanList();
  private readonly positions = new IntList();
  private readonly packed = new PackedIntegers();
  /** A saved game's one message is not packed, since its strings may have escapes. */
  private saved: Message | undefined;
  private readonly readAgain: ((index: number) => Message | undefined) | undefined;

  /** With `readAgain`, no message is kept. */
  constructor(source: Source, readAgain?: (index: number) => Message | undefined) {
    this.source = source;
    this.readAgain = readAgain;
  }

  get length(): number {
    return this.positions.length;
  }

  /** Every fault of the message must start within `span`. */
  add(span: Span, message: Message | undefined): void {
    this.spans.push(span.start, span.end);
    if (message === undefined) {
      this.positions.push(UNREADABLE);
      this.unreadable++;
    } else if (this.readAgain) {
      this.positions.push(READ_AGAIN);
    } else if (message.form === "json") {
      this.positions.push(SAVED);
      this.saved = message;
    } else {
      this.positions.push(this.packed.byteLength);
      packMessage(message, this.packed);
    }
  }

  startAt(index: number): number {
    return this.spans.startAt(index);
  }

  isReadable(index: number): boolean {
    return this.positions.at(index) !== UNREADABLE;
  }

  at(index: number): Message | undefined {
    const position = this.positions.at(index);
    if (position === UNREADABLE) return undefined;
    if (position === READ_AGAIN) return this.readAgain?.(index);
    return position === SAVED ? this.saved : unpackMessage(this.packed.readFrom(position), this.source);
  }

  /** The index of the last message that starts at or before an offset. */
  indexAt(offset: number): number {
    let [low, high] = [0, this.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.spans.startAt(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The span of the message that a fault is in. */
  spanAround({ start }: Span): Span {
    const index = this.indexAt(start);
    return { start: this.spans.startAt(index), end: this.spans.endAt(index) };
  }
}
