import { grown } from "../../../base/int-list.js";
import type { Span } from "../../../base/span.js";

const BITS_PER_BYTE = 7;
const MORE_FOLLOWS = 1 << BITS_PER_BYTE;
const BYTES_OF_LARGEST = 5;

/**
 * A growing list of 32-bit integers, as the zigzag varints of Protocol Buffers: the nearer one is to zero, the fewer
 * bytes it takes. None takes more room than its digits do in a file.
 */
export class PackedIntegers {
  byteLength = 0;
  private bytes = new Uint8Array(256);

  push(value: number): void {
    this.makeRoomFor(1);
    this.byteLength = write(value, this.bytes, this.byteLength);
  }

  pushAll(values: readonly number[]): void {
    this.makeRoomFor(values.length);
    const { bytes } = this;
    let end = this.byteLength;
    for (let at = 0; at < values.length; at++) end = write(values[at]!, bytes, end);
    this.byteLength = end;
  }

  /** `origin` should be an offset near it, and must be given again to read it. */
  pushSpan({ start, end }: Span, origin: number): void {
    this.push(start - origin);
    this.push(end - start);
  }

  readFrom(position: number): PackedReader {
    return new PackedReader(this.bytes, position);
  }

  private makeRoomFor(count: number): void {
    const needed = this.byteLength + count * BYTES_OF_LARGEST;
    if (needed > this.bytes.length) this.bytes = grown(this.bytes, Math.max(needed, 2 * this.bytes.length));
  }
}

/** Returns where the number ends. */
function write(value: number, bytes: Uint8Array, start: number): number {
  let at = start;
  let rest = (value << 1) ^ (value >> 31);
  for (; rest >>> BITS_PER_BYTE !== 0; rest >>>= BITS_PER_BYTE) bytes[at++] = rest | MORE_FOLLOWS;
  bytes[at] = rest;
  return at + 1;
}

export class PackedReader {
  position: number;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array, position: number) {
    this.bytes = bytes;
    this.position = position;
  }

  next(): number {
    let zigzag = 0;
    for (let shift = 0, byte = MORE_FOLLOWS; byte >= MORE_FOLLOWS; shift += BITS_PER_BYTE) {
      byte = this.bytes[this.position++]!;
      zigzag |= (byte & ~MORE_FOLLOWS) << shift;
    }
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  nextList(length: number): number[] {
    const values = new Array<number>(length);
    for (let at = 0; at < length; at++) values[at] = this.next();
    return values;
  }

  nextSpan(origin: number): Span {
    const start = origin + this.next();
    return { start, end: start + this.next() };
  }
}

/** Spans that are added and read in the order of the file. */
export class PackedSpans implements Iterable<Span> {
  private readonly integers = new PackedIntegers();
  private lastEnd = 0;

  push(span: Span): void {
    this.integers.pushSpan(span, this.lastEnd);
    this.lastEnd = span.end;
  }

  *[Symbol.iterator](): Iterator<Span> {
    const reader = this.integers.readFrom(0);
    for (let origin = 0; reader.position < this.integers.byteLength; ) {
      const span = reader.nextSpan(origin);
      origin = span.end;
      yield span;
    }
  }
}
