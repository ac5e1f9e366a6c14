import { encodeInto } from "./encode-into.js";

const MOST_READ_AHEAD = 16_384;
/** A window may be this many times as long as what was read from the one before. */
const GROWTH = 8;
/** The runtime's encoder copies faster than a loop, but takes a while to call. */
const SHORTEST_TO_ENCODE = 128;
const NOTHING = new Uint16Array(0);
const SCRATCH = new Uint8Array(MOST_READ_AHEAD);

/**
 * A stretch of a text as UTF-16 code units in a typed array, which a loop reads in half the time of `charCodeAt`.
 * A copy of the whole text would be too large for a worker.
 */
export class CodeWindow {
  readonly text: string;
  /** The unit at an offset of the text is `codes[offset - start]`. */
  codes: Uint16Array = NOTHING;
  start = 0;
  private end = 0;
  private unitsRead = 0;

  constructor(text: string) {
    this.text = text;
  }

  cover(from: number, to: number): void {
    if (from < this.start || to > this.end) this.move(from, to);
    this.unitsRead += to - from;
  }

  /** Lets go of the copy of a very long stretch. */
  shrink(): void {
    if (this.codes.length <= MOST_READ_AHEAD) return;
    this.codes = NOTHING;
    this.end = this.start;
  }

  /** A reader that stays in one part of the text gets ever longer windows, which reach a little way back too. */
  private move(from: number, to: number): void {
    const { text } = this;
    const reach = Math.min(GROWTH * this.unitsRead, MOST_READ_AHEAD);
    const isNear = from >= this.start - reach && from <= this.end + reach;
    const start = isNear ? Math.max(0, from - (reach >> 4)) : from;
    const end = isNear ? Math.min(text.length, Math.max(to, start + reach)) : to;
    this.start = start;
    this.end = end;
    this.unitsRead = 0;
    if (this.codes.length < end - start) this.codes = new Uint16Array(end - start);
    if (this.copyIfAscii()) return;
    const { codes } = this;
    for (let at = start; at < end; at++) codes[at - start] = text.charCodeAt(at);
  }

  private copyIfAscii(): boolean {
    const length = this.end - this.start;
    if (length < SHORTEST_TO_ENCODE || length > MOST_READ_AHEAD) return false;
    const bytes = SCRATCH.subarray(0, length);
    if (encodeInto(this.text.slice(this.start, this.end), bytes).read < length) return false;
    this.codes.set(bytes);
    return true;
  }
}
