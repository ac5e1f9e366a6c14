import type { Edit } from "./span.js";
import { SpanList } from "./span-list.js";

/** Edits to one text, in groups and in any order. A group is taken whole, unless it overlaps an earlier one. */
export class EditSet implements Iterable<Edit> {
  private readonly spans = new SpanList();
  private readonly texts: string[] = [];
  /** A bit for each offset that an edit replaces or inserts at. */
  private readonly taken: Int32Array;

  constructor(textLength: number) {
    this.taken = new Int32Array((textLength >> 5) + 1);
  }

  get size(): number {
    return this.texts.length;
  }

  /** True if the group was taken. */
  add(group: Iterable<Edit>): boolean {
    const { spans, texts } = this;
    const first = texts.length;
    for (const { start, end, text } of group) {
      if (this.isTaken(start, end)) {
        spans.truncate(first);
        texts.length = first;
        return false;
      }
      spans.push(start, end);
      texts.push(text);
    }
    for (let at = first; at < texts.length; at++) this.take(spans.startAt(at), spans.endAt(at));
    return true;
  }

  /** Front to back. */
  *[Symbol.iterator](): Iterator<Edit> {
    const { spans, texts } = this;
    // Each rule's edits are already in order, which an array's sort makes use of and a typed array's does not.
    const order = texts.map((_, at) => at).sort((a, b) => spans.startAt(a) - spans.startAt(b));
    for (const at of order) yield { start: spans.startAt(at), end: spans.endAt(at), text: texts[at] ?? "" };
  }

  private isTaken(start: number, end: number): boolean {
    const last = Math.max(start, end - 1);
    for (let word = start >> 5; word <= last >> 5; word++) {
      if (this.taken[word]! & bitsIn(word, start, last)) return true;
    }
    return false;
  }

  private take(start: number, end: number): void {
    const last = Math.max(start, end - 1);
    for (let word = start >> 5; word <= last >> 5; word++) this.taken[word]! |= bitsIn(word, start, last);
  }
}

/** The bits of one 32-bit word that stand for the offsets from `first` to `last`. */
function bitsIn(word: number, first: number, last: number): number {
  const fromFirst = word === first >> 5 ? -1 << (first & 31) : -1;
  return word === last >> 5 ? fromFirst & (-1 >>> (31 - (last & 31))) : fromFirst;
}
