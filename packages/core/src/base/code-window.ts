import { encodeInto } from "./encode-into.js";

const MOST_READ_AHEAD = 16_384;
/** A window may be this many times as long as what was read from the one before. */
const GROWTH = 8;
/** The runtime's encoder copies faster than a loop, but takes a while to call. */
const SHORTEST_TO_ENCODE = 128;

/** Stands for itself and every higher code unit, which a reader must look up in the text. */
export const WIDE = 0xff;

/**
 * A stretch of a text as one byte for each code unit, which a loop reads in half the time of `charCodeAt`.
 * A copy of the whole text would be too large for a worker.
 */
export class CodeWindow {
  readonly text: string;
  /** The unit at an offset of the text is `codes[offset - start]`. */
  codes: Uint8Array = new Uint8Array(1);
  start = 0;
  private end = 0;
  private unitsRead = 0;
  private readonly stop: number;
  private stopAt = 0;
  private underStop = 0;

  constructor(text: string, stop: number) {
    this.text = text;
    this.stop = stop;
  }

  /** Until the next call, `stop` stands in for the unit at `to`, so that a loop needs no other test for the end. */
  cover(from: number, to: number): void {
    this.codes[this.stopAt] = this.underStop;
    if (from < this.start || to > this.end) this.move(from, to);
    const { codes } = this;
    const stopAt = to - this.start;
    this.stopAt = stopAt;
    this.underStop = codes[stopAt]!;
    codes[stopAt] = this.stop;
    this.unitsRead += to - from;
  }

  /** Lets go of the copy of a very long stretch. */
  shrink(): void {
    if (this.end - this.start <= MOST_READ_AHEAD) return;
    this.codes = new Uint8Array(1);
    this.end = this.start;
    this.stopAt = 0;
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
    if (this.codes.length <= end - start) this.codes = new Uint8Array(end - start + 1);
    if (this.copyIfAscii()) return;
    const { codes } = this;
    for (let at = start; at < end; at++) codes[at - start] = Math.min(text.charCodeAt(at), WIDE);
  }

  private copyIfAscii(): boolean {
    const length = this.end - this.start;
    if (length < SHORTEST_TO_ENCODE) return false;
    return encodeInto(this.text.slice(this.start, this.end), this.codes.subarray(0, length)).read === length;
  }
}
