// Joining strings, and then searching each result for doubled spaces, costs several times what the picks do.
// So each literal is collapsed and encoded once, results are built as bytes, and many can be decoded together.

import { utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { encodeInto } from "../../../base/encode-into.js";
import { COMPILE_CUTOFFS } from "../compile/limits.js";
import type { Literal } from "../compile/literal.js";
import { collapsed } from "./finish.js";

const MOST_BYTES_PER_CHARACTER = 3;

/** The bits of a literal's `spaces`. */
const SPACE_FIRST = 1;
const SPACE_LAST = SPACE_FIRST << 1;

/** Bytes are copied as 64-bit floats. Only a NaN could change on the way, and no stretch of UTF-8 reads as one. */
enum Chunk {
  Bytes = 8,
}
/** About what an array takes besides its items. */
const ARRAY_BYTES = 48;
const NO_BYTES = new Uint8Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);

/** Puts literals together into results, which follow one another with nothing between them. */
export class ResultWriter {
  /** Whether the blanks within each literal are collapsed. It must not change once anything is written. */
  collapses = false;
  /** How many characters have been added, which is what limits count. */
  length = 0;
  /** How many of those were collapsed away. */
  private collapsedLength = 0;
  /** Text past this length is only counted: it is being thrown away, or its result is going to be refused. */
  private lastLength = 0;
  private bytes = NO_BYTES;
  private view = NO_VIEW;
  private end = 0;
  /** A chunk still fits after this many bytes. */
  private room = 0;
  private keptBytes = 0;
  /** `SPACE_FIRST` at the start of a result and after a space, where tidying would take out a space. */
  private unwanted = 0;
  /** Whether this result has had such a space. */
  private hasUnwanted = false;

  startResult(longest: number): void {
    this.lastLength = this.length + longest;
    this.unwanted = SPACE_FIRST;
    this.hasUnwanted = false;
  }

  /** How many characters there are to take, unless a result was refused. */
  get writtenLength(): number {
    return this.length - this.collapsedLength;
  }

  /** Where it collapses: whether tidying is sure to leave the latest result as it is. */
  get isTidy(): boolean {
    return !this.hasUnwanted && this.unwanted === 0;
  }

  /** The literal is not empty. */
  add(literal: Literal): void {
    const length = (this.length + literal.length) | 0;
    this.length = length;
    if (length > this.lastLength) return;
    const { chunks, byteCount } = literal;
    const start = this.end;
    if (chunks === undefined) this.encode(literal);
    else {
      const end = (start + byteCount) | 0;
      this.end = end;
      if (end > this.room) this.grow(end);
      const { view } = this;
      view.setFloat64(start, literal.firstChunk, true);
      for (let at = 1; Chunk.Bytes * at < byteCount; at++) view.setFloat64(start + Chunk.Bytes * at, chunks[at]!, true);
    }
    if (literal.collapsedLength > 0) this.collapsedLength += literal.collapsedLength;
    if ((literal.spaces & this.unwanted) !== 0) this.hasUnwanted = true;
    this.unwanted = literal.spaces >> 1;
  }

  /** What `write` adds counts towards `length` while it runs, and is then gone. */
  discard(write: () => void): void {
    const { length, lastLength } = this;
    this.lastLength = -1;
    write();
    this.length = length;
    this.lastLength = lastLength;
  }

  /** All that has been written, which is then gone from here. */
  take(): string {
    const text = utf8toStringLoose(this.bytes.subarray(0, this.end));
    this.clear();
    return text;
  }

  clear(): void {
    this.length = 0;
    this.collapsedLength = 0;
    this.end = 0;
  }

  /** Writes a literal from its text, and keeps its chunks for next time unless too many are kept. */
  private encode(literal: Literal): void {
    const text = this.collapses ? collapsed(literal.text) : literal.text;
    const start = this.end;
    const latestEnd = start + MOST_BYTES_PER_CHARACTER * text.length;
    if (latestEnd > this.room) this.grow(latestEnd);
    literal.byteCount = encodeInto(text, this.bytes.subarray(start)).written;
    this.end += literal.byteCount;
    literal.collapsedLength = literal.length - text.length;
    literal.spaces = (text.startsWith(" ") ? SPACE_FIRST : 0) | (text.endsWith(" ") ? SPACE_LAST : 0);
    if (this.keptBytes > COMPILE_CUTOFFS.keptBytes.value) return;
    this.keptBytes += ARRAY_BYTES + literal.byteCount;
    // The last chunk is padded with zeros, since what was left there might make it a NaN.
    this.view.setFloat64(this.end, 0);
    const chunks: number[] = [];
    for (let at = start; at < this.end; at += Chunk.Bytes) chunks.push(this.view.getFloat64(at, true));
    literal.chunks = chunks.slice();
    literal.firstChunk = chunks[0]!;
  }

  private grow(size: number): void {
    const { bytes } = this;
    this.room = 2 * size;
    this.bytes = new Uint8Array(this.room + Chunk.Bytes);
    this.bytes.set(bytes);
    this.view = new DataView(this.bytes.buffer);
  }
}
