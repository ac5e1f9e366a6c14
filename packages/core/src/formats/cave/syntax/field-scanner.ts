// The tuned inner loop. Each character of a record is looked at once, and an everyday number is parsed as it goes by,
// so that no string is made. Whatever is rarer (signs, exponents, long numbers) is left as text for `numbers.ts`.

import { CodeWindow } from "../../../base/code-window.js";
import { itemAt } from "../../../base/item-at.js";
import type { Span } from "../../../base/span.js";
import { isBlank } from "./blanks.js";
import { FieldType, fieldAt, JOB, type Layout, mayEndAfter } from "./layout.js";

/** An enum, because a bundler inlines its members. It turns constants into variables, which the loops must load. */
enum Char {
  Space = 0x20,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Colon = 0x3a,
  Delete = 0x7f,
}

enum Digits {
  /** Nine always fit Java's `int`, and dividing them by a power of ten rounds as `Number` does. */
  Exact = 9,
}

const POWERS_OF_TEN = Float64Array.from({ length: Digits.Exact + 1 }, (_, power) => Number(`1e${power}`));

export enum Shape {
  Empty,
  Text,
  /** Digits alone. */
  Digits,
  /** Digits, a dot, and perhaps more digits. */
  Decimal,
}

/** Steps through a record's fields. Its span is the current field without the blanks around it. */
export class FieldScanner implements Span {
  start = 0;
  end = 0;
  shape: Shape = Shape.Empty;
  /** Set for `Shape.Digits` and `Shape.Decimal`. */
  value = 0;
  /** Where a trailing comment starts, once it has been met; else -1. */
  commentStart = -1;
  /** Whether a blank other than a space or tab has been met in this record. */
  oddBlank = false;
  /** How many fields have been reached. Empty ones among a job's requirements do not count. */
  count = 0;
  /** It covers the open record. */
  readonly window: CodeWindow;
  readonly text: string;
  private layout: Layout = JOB;
  private nextColon = -1;
  private at = 0;
  private limit = 0;
  private pieces: readonly number[] | undefined = undefined;
  private piece = 0;

  constructor(text: string) {
    this.text = text;
    this.window = new CodeWindow(text, Char.Colon);
  }

  /** Starts on the fields after the flag's colon, or on `pieces`: the bounds of fields that have other separators. */
  open(layout: Layout, from: number, lineEnd: number, pieces?: readonly number[]): void {
    this.window.cover(from, lineEnd);
    this.layout = layout;
    this.count = 0;
    this.at = pieces === undefined ? from : lineEnd + 1;
    this.limit = lineEnd;
    this.pieces = pieces;
    this.piece = 0;
    this.nextColon = -1;
    this.commentStart = -1;
    this.oddBlank = false;
  }

  /** It is kept short, with the rarer cases in other methods, so that the engine inlines it. */
  next(): boolean {
    if (this.at > this.limit && !this.openPiece()) return false;
    // Here offsets count from the start of the window, in which a colon stands at the limit.
    const { codes, start: base } = this.window;
    let at = this.at - base;

    let code = codes[at]!;
    while (code === Char.Space) code = codes[++at]!;
    if (code < Char.Space || code >= Char.Delete) {
      at = this.skipOtherBlanks(base + at) - base;
      code = codes[at]!;
    }
    const start = at;

    let digits = 0;
    let dot = -1;
    for (; ; code = codes[++at]!) {
      if (code >= Char.Zero && code < Char.Colon) digits = (digits * 10 + code - Char.Zero) | 0;
      else if (code === Char.Dot && dot < 0 && at > start) dot = at;
      else break;
    }
    const numberEnd = at;

    let end = at;
    for (; code !== Char.Colon; code = codes[++at]!) {
      if (code === Char.Space) continue;
      if ((code > Char.Slash && code < Char.Delete) || this.isContent(base + at, end > start)) end = at + 1;
      else if (this.commentStart === base + at) at = this.limit - base - 1;
    }

    this.at = base + at + 1;
    this.setField(base + start, base + end, end > numberEnd, digits, dot < 0 ? -1 : end - dot - 1);
    return true;
  }

  /** `decimals` is -1 for digits with no dot. */
  private setField(start: number, end: number, hasText: boolean, digits: number, decimals: number): void {
    this.start = start;
    this.end = end;
    if (end > start || this.count < this.layout.fields.length) this.count++;
    if (end === start) this.shape = Shape.Empty;
    else if (hasText || end - start > Digits.Exact) this.shape = Shape.Text;
    else {
      this.shape = decimals < 0 ? Shape.Digits : Shape.Decimal;
      this.value = decimals < 0 ? digits : digits / POWERS_OF_TEN[decimals]!;
    }
  }

  private openPiece(): boolean {
    const { pieces } = this;
    if (pieces === undefined || this.piece >= pieces.length) return false;
    this.at = itemAt(pieces, this.piece++);
    this.limit = itemAt(pieces, this.piece++);
    // This moves only the stop. The window still covers the record, whose earlier fields may yet be read.
    this.window.cover(this.at, this.limit);
    return true;
  }

  /** Moves past empty fields to the next that has something in it, if there is one. */
  nextFilled(): boolean {
    while (this.next()) if (this.shape !== Shape.Empty) return true;
    return false;
  }

  /** Moves past all the fields that are left, and so finds any trailing comment. */
  skipRest(): void {
    while (this.next());
  }

  /** Looks ahead, and stays where it is. */
  onlyEmptyFieldsLeft(): boolean {
    const { text, limit } = this;
    let at = this.at;
    while (at < limit && (text.charCodeAt(at) === Char.Colon || isBlank(text.charCodeAt(at)))) at++;
    return at >= limit || !this.isContent(at, false);
  }

  /** The current field's span, to keep. */
  span(): Span {
    return { start: this.start, end: this.end };
  }

  private skipOtherBlanks(from: number): number {
    let at = from;
    while (at < this.limit && this.noteBlank(this.text.charCodeAt(at))) at++;
    return at;
  }

  /** False for a blank, and for the start of a trailing comment. */
  private isContent(at: number, insideField: boolean): boolean {
    const { text } = this;
    const code = text.charCodeAt(at);
    if (code !== Char.Slash) return !this.noteBlank(code);
    if (!text.startsWith("//", at) || !isBlank(text.charCodeAt(at - 1))) return true;
    if (insideField && this.mustGoOn(at)) return true;
    this.commentStart = at;
    return false;
  }

  /** In `j : 5 : Fish // Chips : 2 : 8` the slashes are part of the name, since more fields must follow. */
  private mustGoOn(at: number): boolean {
    const { text, layout, count } = this;
    if (fieldAt(layout, count)?.type !== FieldType.Text || mayEndAfter(layout, count + 1)) return false;
    if (this.nextColon < at) {
      const distance = text.slice(at, this.limit).indexOf(":");
      this.nextColon = distance < 0 ? this.limit : at + distance;
    }
    return this.nextColon < this.limit;
  }

  private noteBlank(code: number): boolean {
    if (!isBlank(code)) return false;
    if (code > Char.Space) this.oddBlank = true;
    return true;
  }
}
