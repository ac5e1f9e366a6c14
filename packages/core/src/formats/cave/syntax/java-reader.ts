// Follows the Java reader that the assignment shows: trim the line, switch on its first character, then take tokens
// from a `Scanner` whose delimiter is `\s*:\s*`, with `next`, `nextInt` or `nextDouble` as each field's type says.

import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { javaTrimEnd, UNUSUAL_BLANKS } from "./blanks.js";
import { type Field, FieldType, fieldAt, type Layout, layoutOfFlag, mayEndAfter } from "./layout.js";
import { fitsJavaInt, withAsciiDigits } from "./numbers.js";

const DIGITS = String.raw`(?:\d+|\d{1,3}(?:,\d{3})+)`;
const DECIMAL = String.raw`(?:${DIGITS}(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;
const HEXADECIMAL = String.raw`0[xX][\da-fA-F]*\.[\da-fA-F]+[pP][+-]?\d+`;
const JAVA_INT = new RegExp(`^[+-]?${DIGITS}$`);
const JAVA_DOUBLE = new RegExp(`^[+-]?(?:${DECIMAL}|${HEXADECIMAL}|NaN|Infinity)$`);
/** Java refuses this only with an ASCII zero. */
const ZERO_BEFORE_GROUPS = /^[+-]?0.*,/;
/** What `\s` matches in Java. */
const JAVA_SPACES = " \t\n\v\f\r";

/** Why and where the reader throws. */
export type JavaCrash = { readonly lineStart: number; readonly layout: Layout } & Cause;

type Cause =
  | { readonly cause: "utf-16" | "no-colon" }
  | { readonly cause: "line-ends"; readonly field: Field }
  /** The span is the field or, where the number in it is sound, the blank that Java does not know. */
  | { readonly cause: "bad-number" | "unusual-blank"; readonly field: Field; readonly span: Span };

export function javaCrashOn(source: Source, line: Span): JavaCrash | undefined {
  // The byte order mark is the first character that Java sees, so it passes over that line.
  if (line.start === 0 && source.byteOrderMark) return undefined;
  const content = javaTrim(source.text, line.start, line.end);
  const layout = layoutOfFlag(source.text.charCodeAt(content.start));
  if (layout === undefined || !source.text.startsWith(layout.flag, content.start)) return undefined;
  const cause: Cause | undefined = source.encoding.startsWith("utf-16")
    ? { cause: "utf-16" }
    : causeIn(source.slice(content), content.start, layout);
  return cause && { lineStart: line.start, layout, ...cause };
}

function causeIn(line: string, lineStart: number, layout: Layout): Cause | undefined {
  let colon = line.indexOf(":");
  if (colon < 0) return { cause: "no-colon" };
  for (let position = 0; ; position++) {
    const field = fieldAt(layout, position);
    if (field === undefined) return undefined;
    if (colon < 0 || colon === line.length - 1) {
      return mayEndAfter(layout, position) ? undefined : { cause: "line-ends", field };
    }
    const from = colon + 1;
    colon = line.indexOf(":", from);
    const { start, end } = withoutDelimiter(line, from, colon < 0 ? line.length : colon);
    const token = line.slice(start, end);
    if (!accepts(field, token)) return mismatch(field, token, lineStart + start);
  }
}

function accepts({ type }: Field, written: string): boolean {
  if (type === FieldType.Text) return true;
  if (ZERO_BEFORE_GROUPS.test(written)) return false;
  const token = withAsciiDigits(written);
  if (type === FieldType.Double) return JAVA_DOUBLE.test(token);
  return JAVA_INT.test(token) && fitsJavaInt(Number(token.replaceAll(",", "")));
}

function mismatch(field: Field, token: string, start: number): Cause {
  const blank = token.search(UNUSUAL_BLANKS);
  if (blank < 0 || !accepts(field, token.replace(UNUSUAL_BLANKS, " ").trim())) {
    return { cause: "bad-number", field, span: { start, end: start + token.length } };
  }
  return { cause: "unusual-blank", field, span: { start: start + blank, end: start + blank + 1 } };
}

/** Strips control characters as well as spaces. */
function javaTrim(text: string, from: number, to: number): Span {
  let start = from;
  while (start < to && text.charCodeAt(start) <= 0x20) start++;
  return { start, end: javaTrimEnd(text, start, to) };
}

function withoutDelimiter(text: string, from: number, to: number): Span {
  let [start, end] = [from, to];
  while (start < end && JAVA_SPACES.includes(text.charAt(start))) start++;
  while (end > start && JAVA_SPACES.includes(text.charAt(end - 1))) end--;
  return { start, end };
}
