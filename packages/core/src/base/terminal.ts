import { eastAsianWidth } from "get-east-asian-width";

/** Controls but for the tab, and the marks that reorder or break text. */
const UNSAFE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const CONTROL_PICTURES = 0x2400;
const NOT_PLAIN = /[^ -~]/;

/** Whether it is all printable ASCII. */
export function isPlain(text: string): boolean {
  return !NOT_PLAIN.test(text);
}

/** Makes one line of users' text safe to print: control characters are shown, not obeyed. */
export function visible(text: string): string {
  if (isPlain(text)) return text;
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : `<${codePointName(code)}>`;
  });
}

export function codePointName(code: number): string {
  return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** How many terminal cells the text takes. */
export function displayWidth(text: string): number {
  if (isPlain(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (character < "\u0300") width++;
    else if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}
