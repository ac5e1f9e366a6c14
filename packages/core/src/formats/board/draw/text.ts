// Text in a picture. SVG neither wraps nor measures it, and the font is the reader's, so widths are generous guesses.

import { displayWidth } from "../../../base/terminal.js";
import type { Markup } from "../../../report/markup.js";
import { type Attributes, element } from "./element.js";

export const FONT_SIZE = 13;

/** The width of a kind of character, as a part of the font's size. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ !'(),.:;fijlrt]/, 0.4],
  [/[MWmw@%]/, 1],
  [/[a-z0-9]/, 0.63],
  [/[ -~]/, 0.78],
];

/** At `FONT_SIZE`. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    width += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? Math.min(1, displayWidth(character));
  }
  return width * FONT_SIZE;
}

export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** One line of text, cut off at the rim of its box however wide or tall its characters turn out. */
export function boxedText(text: string, x: number, baseline: number, width: number, style: Attributes = {}): Markup {
  return element("svg", { x, y: baseline - 16, width, height: 22 }, element("text", { y: 16, ...style }, text));
}
