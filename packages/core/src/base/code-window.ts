import { encodeInto } from "./encode-into.js";

const MOST_READ_AHEAD = 16_384;
const NOTHING = new Uint16Array(0);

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
  private bytes: Uint8Array | undefined = undefined;

  constructor(text: string) {
    this.text = text;
  }

  cover(from: number, to: number): void {
    if (from < this.start || to > this.end) this.move(from, to);
  }

  /** The further a reader has gone in order, the further ahead it is read. */
  private move(from: number, to: number): void {
    const covered = this.end - this.start;
    const isInOrder = from >= this.start && from <= this.end + covered;
    const ahead = isInOrder ? Math.min(2 * covered, MOST_READ_AHEAD) : 0;
    const { text } = this;
    const length = Math.min(Math.max(to - from, ahead), text.length - from);
    this.start = from;
    this.end = from + length;
    if (this.codes.length < length) this.codes = new Uint16Array(length);
    const { codes } = this;
    if (length === MOST_READ_AHEAD && this.copyIfAscii()) return;
    for (let at = 0; at < length; at++) codes[at] = text.charCodeAt(from + at);
  }

  private copyIfAscii(): boolean {
    this.bytes ??= new Uint8Array(MOST_READ_AHEAD);
    if (encodeInto(this.text.slice(this.start, this.end), this.bytes).read < MOST_READ_AHEAD) return false;
    this.codes.set(this.bytes);
    return true;
  }
}
