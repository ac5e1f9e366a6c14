// A blank is any Unicode white space. Java's `\s` matches only the ASCII ones.

const WIDE_BLANKS = "\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000\\ufeff";
const WIDE_BLANK = new RegExp(`[${WIDE_BLANKS}]`);

/** Runs of the blanks that Java does not know. */
export const UNUSUAL_BLANKS: RegExp = new RegExp(`[\\x85\\xa0${WIDE_BLANKS}]+`, "g");

export function isBlank(code: number): boolean {
  if (code <= 0xff) return code === 0x20 || (code >= 9 && code <= 13) || code === 0xa0 || code === 0x85;
  return WIDE_BLANK.test(String.fromCharCode(code));
}

/** Much quicker than one search for them all, since none of the three reads Latin-1 text a character at a time. */
export function hasUnusualBlank(text: string): boolean {
  return text.includes("\xa0") || text.includes("\x85") || WIDE_BLANK.test(text);
}

/** The first offset from `start` that holds no blank, or `end`. */
export function skipBlanks(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isBlank(text.charCodeAt(at))) at++;
  return at;
}

/** `end`, moved back over blanks. */
export function skipBlanksBack(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isBlank(text.charCodeAt(at - 1))) at--;
  return at;
}

/** A name or type as it compares: each run of blanks is one space. */
export function collapseBlanks(name: string): string {
  return /[^ -~]| {2}/.test(name) ? name.replace(/[\s\x85]+/g, " ") : name;
}
