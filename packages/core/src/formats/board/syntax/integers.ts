const INT_BOUND = 2 ** 31;
const DIGIT = /\p{Nd}/u;

const PLUS = 0x2b;
const MINUS = 0x2d;
const ZERO = 0x30;
const SMALL_A = 0x61;
const LOWER_CASE_BIT = 0x20;
const FIRST_BEYOND_ASCII = 0x80;

export function isInt32(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= -INT_BOUND && value < INT_BOUND;
}

/** As Java's `Integer.parseInt`, which takes a sign, leading zeros and any script's digits; NaN where that throws. */
export function parseJavaInt(text: string, radix = 10, start = 0, end = text.length): number {
  const first = text.charCodeAt(start);
  const digitsStart = first === PLUS || first === MINUS ? start + 1 : start;
  if (digitsStart >= end) return Number.NaN;
  let magnitude = 0;
  for (let at = digitsStart; at < end; at++) {
    const digit = digitValue(text.charCodeAt(at));
    if (digit < 0 || digit >= radix) return Number.NaN;
    magnitude = magnitude * radix + digit;
  }
  const value = first === MINUS ? 0 - magnitude : magnitude;
  return isInt32(value) ? value : Number.NaN;
}

/** Letters count on from 10. Anything else gives a number that is no digit in base 16. */
function digitValue(code: number): number {
  if (code <= ZERO + 9) return code - ZERO;
  if (code < FIRST_BEYOND_ASCII) {
    const letter = (code | LOWER_CASE_BIT) - SMALL_A;
    return letter < 0 ? -1 : 10 + letter;
  }
  if (!DIGIT.test(String.fromCharCode(code))) return -1;
  // Each script's digits stand in a row, from zero.
  let zero = code;
  while (DIGIT.test(String.fromCharCode(zero - 1))) zero--;
  return (code - zero) % 10;
}
