import type { Span } from "../../../base/span.js";
import { parseJavaInt } from "./integers.js";

const COMMA = 0x2c;
const MINUS = 0x2d;
const ZERO = 0x30;
const CAPITAL_A = 0x41;
const TILDE = 0x7e;
/** Any number with this many digits fits 32 bits. */
const SAFE_DIGITS = 9;

/**
 * Steps through the body of a wire message as JSettlers does: it splits at commas, and drops empty pieces.
 * Integers are parsed as the scan goes by, so that no string is made for them.
 */
export class WireTokens implements Span {
  start = 0;
  end = 0;
  isInteger = false;
  /** 0 if the token is no integer. NaN would make every list of these a list of floats, which is slower. */
  value = 0;
  /** The first thing so far that JSettlers accepts but would not write. */
  untidy: Span | undefined = undefined;
  private at: number;
  private readonly text: string;
  private readonly bodyEnd: number;

  constructor(text: string, body: Span) {
    this.text = text;
    this.at = body.start;
    this.bodyEnd = body.end;
  }

  get written(): string {
    return this.text.slice(this.start, this.end);
  }

  span(): Span {
    return { start: this.start, end: this.end };
  }

  /** Moves to the next token. With none left, it stays on the last. */
  advance(): boolean {
    let at = this.at;
    let code = this.codeAt(at);
    if (code === COMMA) {
      if (!this.skipEmptyPieces()) return false;
      at = this.at;
      code = this.codeAt(at);
    }
    const start = at;
    const negative = code === MINUS;
    if (negative) code = this.codeAt(++at);
    const digitsStart = at;
    const startsWithZero = code === ZERO;
    let magnitude = 0;
    for (; code >= ZERO && code <= ZERO + 9; code = this.codeAt(++at)) magnitude = (magnitude * 10 + code - ZERO) | 0;
    const digits = at - digitsStart;
    const isPlain = code === COMMA && digits > 0 && digits <= SAFE_DIGITS && (!startsWithZero || at === start + 1);
    while (code !== COMMA) code = this.codeAt(++at);
    this.start = start;
    this.end = at;
    this.at = at + 1;
    const value = isPlain ? (negative ? 0 - magnitude : magnitude) : this.unusualValue();
    this.isInteger = value !== undefined;
    this.value = value ?? 0;
    return true;
  }

  /** Drops the token's first character, such as the bracket before a count. False if there is no more to it. */
  dropFirstCharacter(): boolean {
    if (this.end === this.start + 1) return false;
    this.at = this.start + 1;
    return this.advance();
  }

  /** The end of the body reads as a comma, since it ends a token too. */
  private codeAt(at: number): number {
    return at < this.bodyEnd ? this.text.charCodeAt(at) : COMMA;
  }

  /** False if no token follows them. */
  private skipEmptyPieces(): boolean {
    const { at: from, bodyEnd } = this;
    if (from > bodyEnd) return false;
    let at = from;
    while (at < bodyEnd && this.codeAt(at) === COMMA) at++;
    this.untidy ??= { start: from - 1, end: at };
    this.at = at < bodyEnd ? at : bodyEnd + 1;
    return at < bodyEnd;
  }

  private unusualValue(): number | undefined {
    const first = this.text.charCodeAt(this.start);
    // Keys and counts, which start with a letter or a bracket, are by far the most common.
    if (first >= CAPITAL_A && first <= TILDE) return undefined;
    const value = parseJavaInt(this.written);
    if (Number.isNaN(value)) return undefined;
    if (String(value) !== this.written) this.untidy ??= this.span();
    return value | 0;
  }
}

/** What JSettlers reads of a wire message: from after its first run of bars to the next bar. */
export function bodyOf(text: string, { start, end }: Span): Span {
  const message = text.slice(start, end);
  const bodyStart = /^\s*\|*[^|]*\|*/.exec(message)?.[0].length ?? 0;
  const bar = message.indexOf("|", bodyStart);
  return { start: start + bodyStart, end: bar < 0 ? end : start + bar };
}
