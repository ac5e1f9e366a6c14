import { IntList } from "../../../base/int-list.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import type { Message } from "./message.js";
import { PackedMessages } from "./packed-messages.js";

/** This stands where a message has its position among the packed ones. */
const UNREADABLE = -1;

/** A file's board messages in order, with those that cannot be read. Each is an object only while it is in use. */
export class MessageList implements Iterable<Message> {
  unreadable = 0;
  private readonly spans = new SpanList();
  private readonly positions = new IntList();
  private readonly packed: PackedMessages;
  private readonly readAgain: ((index: number) => Message | undefined) | undefined;

  /** Maps need `readAgain`, since where their numbers come from is not kept. */
  constructor(source: Source, readAgain?: (index: number) => Message | undefined) {
    this.packed = new PackedMessages(source);
    this.readAgain = readAgain;
  }

  get length(): number {
    return this.positions.length;
  }

  /** Every fault of the message must start within `span`. */
  add(span: Span, message: Message | undefined): void {
    this.spans.push(span.start, span.end);
    this.positions.push(message ? this.packed.add(message) : UNREADABLE);
    if (message === undefined) this.unreadable++;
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
    return this.packed.readFrom(position, (partIndex, at) => {
      const span = this.readAgain?.(index)?.parts[partIndex]?.spanAt?.(at);
      if (span === undefined) throw new Error("A map had other parts when it was read again");
      return span;
    });
  }

  *[Symbol.iterator](): Iterator<Message> {
    for (let index = 0; index < this.length; index++) {
      const message = this.at(index);
      if (message) yield message;
    }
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
