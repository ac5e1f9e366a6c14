import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import { skipBlanksBack, skipIndent } from "./blanks.js";
import { JavaLineCursor } from "./java-lines.js";

/** Without a blank before them, the slashes are part of the text. */
const TRAILING_COMMENT = /\/\/(?<=\s\/\/)/;

/** Where a trailing comment starts in a line that is not read field by field; or -1. */
export function commentStartIn(text: string, line: Span): number {
  const found = text.slice(line.start, line.end).search(TRAILING_COMMENT);
  return found < 0 ? found : line.start + found;
}

export function withoutComment(line: string): string {
  const found = line.search(TRAILING_COMMENT);
  return found < 0 ? line : line.slice(0, found);
}

/** The lines in a stretch of text that are neither blank nor comments, without the blanks around them. */
export function* linesWithContent(text: string, stretch: Span): Iterable<Span> {
  for (const { start, end } of filledLines(text, stretch)) {
    if (!text.startsWith("//", start)) yield { start, end: skipBlanksBack(text, start, end) };
  }
}

/** The lines that are not blank, without their indents. */
function* filledLines(text: string, stretch: Span): Iterable<Span> {
  for (const line = new JavaLineCursor(text.slice(stretch.start, stretch.end)); line.advance(); ) {
    const end = stretch.start + line.end;
    const start = skipIndent(text, stretch.start + line.start, end);
    if (start < end) yield { start, end };
  }
}

export function extendLast(spans: SpanList, end: number): void {
  const start = spans.startAt(spans.length - 1);
  spans.truncate(spans.length - 1);
  spans.push(start, end);
}

/** A file's comments. Those on lines that follow one another share one span, so that millions cost little. */
export class Comments implements Iterable<Span> {
  private readonly text: string;
  private readonly blocks = new SpanList();
  private blockIsOpen = false;

  constructor(text: string) {
    this.text = text;
  }

  add(start: number, lineEnd: number): void {
    if (this.blockIsOpen) extendLast(this.blocks, lineEnd);
    else this.blocks.push(start, lineEnd);
    this.blockIsOpen = true;
  }

  /** Something other than a comment or a blank line has come. */
  closeBlock(): void {
    this.blockIsOpen = false;
  }

  /** The stretches of comments, each of which may start with a trailing one. */
  get stretches(): Iterable<Span> {
    return this.blocks;
  }

  /** Those on some whole lines. */
  *on(lines: Span): Iterable<Span> {
    const { blocks } = this;
    for (let at = 0; at < blocks.length && blocks.startAt(at) < lines.end; at++) {
      const start = Math.max(lines.start, blocks.startAt(at));
      const end = Math.min(lines.end, blocks.endAt(at));
      if (start < end) yield* filledLines(this.text, { start, end });
    }
  }

  *[Symbol.iterator](): Iterator<Span> {
    for (const block of this.blocks) yield* filledLines(this.text, block);
  }
}
