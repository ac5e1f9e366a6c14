import { isPlain } from "../../../base/terminal.js";
import { type Field, FieldType, TIME } from "./layout.js";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const PLAIN_INTEGER = /^[+-]?\d+$/;
const COMMA_DECIMAL = /^[+-]?\d+,\d+$/;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$/;
/** `12.345` is left out: it is an ordinary way to write a fraction, which is kept as written and has no fix. */
const DOT_GROUPS = /^[+-]?[1-9]\d{0,2}(?:\.\d\d0|(?:\.\d{3}){2,})$/;
/** Java reads digits a UTF-16 unit at a time, so it takes none that needs two. */
const FOREIGN_DIGITS = /(?![0-9\u{10000}-\u{10ffff}])\p{Nd}/gu;
const JAVA_INT_BOUND = 2 ** 31;

/** Why a field cannot be read. */
export type NumberProblem =
  "not-a-number" | "ambiguous-comma" | "ambiguous-dot" | "fraction" | "negative" | "too-large";

/** What is odd about a field that can be read. */
export type NumberOddity = "decimal-integer" | "decimal-comma" | "fractional" | "past-int" | "negative-measure";

export type NumberReading =
  | { readonly problem: NumberProblem }
  | { readonly problem?: undefined; readonly value: number; readonly oddities: readonly NumberOddity[] };

export function looksNumeric(written: string): boolean {
  return NUMBER.test(written) || COMMA_DECIMAL.test(written);
}

/** Java's `Scanner` takes the digits of every script. */
export function withAsciiDigits(written: string): string {
  if (isPlain(written)) return written;
  return written.replace(FOREIGN_DIGITS, (digit) => {
    // Unicode keeps each script's digits together, from zero up.
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCharCode(digit.charCodeAt(0) - value - 1))) value++;
    return String(value % 10);
  });
}

/** `2O1` as `201`, and `l5` as `15`. */
export function withDigitsForLookalikes(written: string): string {
  return written.replace(/o/gi, "0").replace(/[lI]/g, "1");
}

export function fitsJavaInt(value: number): boolean {
  return value >= -JAVA_INT_BOUND && value < JAVA_INT_BOUND;
}

/** The careful reading of a numeric field, for all that the scanner does not settle. */
export function readNumber(asTyped: string, field: Field): NumberReading {
  const { type, negative } = field;
  const written = withAsciiDigits(asTyped);
  if (type !== FieldType.Double && DOT_GROUPS.test(written)) return { problem: "ambiguous-dot" };
  if (COMMA_GROUPS.test(written)) return { problem: "ambiguous-comma" };
  // In other integers a comma may stand for a colon, but no number follows a time.
  const comma = (type === FieldType.Double || field === TIME) && COMMA_DECIMAL.test(written);
  if (!comma && !NUMBER.test(written)) return { problem: "not-a-number" };
  const value = numberInAscii(written);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return { problem: "too-large" };
  const isOddInteger = type !== FieldType.Double && !PLAIN_INTEGER.test(written);
  if (type === FieldType.Whole && isOddInteger && !isWhole(written)) return { problem: "fraction" };
  if (value < 0 && negative === "invalid") return { problem: "negative" };

  const oddities: NumberOddity[] = comma && !isOddInteger ? ["decimal-comma"] : [];
  if (isOddInteger) oddities.push(isWhole(written) ? "decimal-integer" : "fractional");
  if (value < 0 && negative === "suspect") oddities.push("negative-measure");
  else if (type !== FieldType.Double && !fitsJavaInt(value)) oddities.push("past-int");
  return { value, oddities };
}

/** For a number that `readNumber` takes. */
export function numberIn(written: string): number {
  return numberInAscii(withAsciiDigits(written));
}

function numberInAscii(written: string): number {
  // Adding zero turns -0 into 0.
  return Number(written.replace(",", ".")) + 0;
}

/** Goes by the digits, since a tiny fraction is lost when the number is rounded to a double. */
function isWhole(written: string): boolean {
  const [mantissa = "", exponent = "0"] = written.replace(/^[+-]/, "").split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(/[.,]/);
  return !/[1-9]/.test((whole + fraction).slice(Math.max(0, whole.length + Number(exponent))));
}

/** How many numbers a text has that are not parts of words. */
export function countNumbers(text: string): number {
  return text.match(/(?<![\p{L}\d.])\d[\d.]*(?![\p{L}\d.])/gu)?.length ?? 0;
}
