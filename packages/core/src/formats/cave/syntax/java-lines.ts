import { LineCursor, type LineIndex } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";

/** Besides LF and CR, Java's `nextLine` ends a line at each of these. Most editors do not. */
const UNUSUAL_BREAKS = ["\x85", "\u2028", "\u2029"];

/** The offset of each unusual line break, in order. */
function* unusualBreaks(text: string): Generator<number, undefined> {
  // A search for one character is many times quicker than a search for any of three.
  if (!UNUSUAL_BREAKS.some((character) => text.includes(character))) return;
  for (const { index } of text.matchAll(new RegExp(UNUSUAL_BREAKS.join("|"), "g"))) yield index;
}

export function isLineBreak(character: string): boolean {
  return character === "\n" || character === "\r" || UNUSUAL_BREAKS.includes(character);
}

/** Steps through lines as Java's `nextLine` gives them. */
export class JavaLineCursor implements Span {
  start = 0;
  end = 0;
  /** Whether any line so far has ended at an unusual break. */
  metUnusualBreak = false;
  private readonly lines: LineCursor;
  private readonly index: LineIndex | undefined;
  private lineNumber = 0;
  private readonly breaks: Iterator<number, undefined>;
  private nextBreak: number;
  private readonly pastEnd: number;

  /** `index` is told of each of the text's own lines. */
  constructor(text: string, index?: LineIndex) {
    this.index = index;
    this.lines = new LineCursor(text);
    this.breaks = unusualBreaks(text);
    this.pastEnd = text.length + 1;
    this.nextBreak = this.breaks.next().value ?? this.pastEnd;
  }

  advance(): boolean {
    const { lines } = this;
    if (this.end < lines.end) {
      this.start = this.end + 1;
      this.nextBreak = this.breaks.next().value ?? this.pastEnd;
      this.metUnusualBreak = true;
    } else {
      if (!lines.advance()) return false;
      this.index?.noteLine(++this.lineNumber, lines);
      this.start = lines.start;
    }
    this.end = Math.min(lines.end, this.nextBreak);
    return true;
  }
}
