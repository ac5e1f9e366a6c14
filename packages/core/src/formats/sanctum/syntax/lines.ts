import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import { isWhiteSpace } from "../../../base/white-space.js";
import { Finder } from "./finder.js";

const TAB = 0x09;
const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;

/** How a file that has no tabs is indented with spaces. */
export interface SpaceIndent {
  readonly step: number;
  readonly first: Span;
  /** The first indent that is no multiple of the step. */
  readonly uneven: Span | undefined;
}

/** Steps through every line but the empty ones and the comments. Its span is a line without the comment at its end. */
export class ContentCursor implements Span {
  start = 0;
  end = 0;
  /** Whether the line holds nothing but blanks. */
  blank = false;
  protected readonly text: string;
  private readonly line: LineCursor;
  private readonly slashes: Finder;

  constructor(text: string) {
    this.text = text;
    this.line = new LineCursor(text);
    this.slashes = new Finder(text, "//");
  }

  advance(): boolean {
    const { text, line } = this;
    while (line.advance()) {
      const { start, end } = line;
      const comment = commentFrom(this.slashes, start, end);
      const contentEnd = beforeBlanks(text, start, comment);
      this.start = start;
      this.end = comment < end ? contentEnd : end;
      this.blank = contentEnd === start;
      if (this.end > start) return true;
    }
    return false;
  }
}

/** Steps through the lines of a seed or configuration file. Its span is what follows a line's indent. */
export class OutlineCursor extends ContentCursor {
  lineStart = 0;
  depth = 0;
  /** How many spaces stand before the line's first tab. */
  straySpaces = 0;
  private readonly step: number;

  /** `step` is the width of a level in spaces, if any. */
  constructor(text: string, step = 0) {
    super(text);
    this.step = step;
  }

  override advance(): boolean {
    const { text, step } = this;
    while (super.advance()) {
      const { start, end } = this;
      const spaces = spacesAt(text, start, end);
      let tabs = 0;
      while (start + spaces + tabs < end && text.charCodeAt(start + spaces + tabs) === TAB) tabs++;
      this.lineStart = start;
      this.straySpaces = tabs > 0 ? spaces : 0;
      this.depth = tabs || (step && Math.floor(spaces / step));
      this.start += tabs > 0 ? spaces + tabs : this.depth * step;
      if (tabs > 0 || !this.blank) return true;
    }
    return false;
  }
}

export function withoutComment(text: string, { start, end }: Span): Span {
  const line = new ContentCursor(text.slice(start, end));
  return { start, end: line.advance() ? start + line.end : start };
}

/** They are found again on each walk, so that a file of nothing but comments takes no memory. */
export function commentsIn(text: string): Iterable<Span> {
  return { [Symbol.iterator]: () => findComments(text) };
}

function* findComments(text: string): Iterator<Span> {
  const slashes = new Finder(text, "//");
  for (const line = new LineCursor(text); slashes.next(line.end) < text.length && line.advance(); ) {
    const start = commentFrom(slashes, line.start, line.end);
    if (start < line.end) yield { start, end: line.end };
  }
}

/** Where a line's comment starts, or else its end. With no blank before them, as in a URL, the slashes are text. */
function commentFrom(slashes: Finder, start: number, end: number): number {
  let at = slashes.next(start);
  while (at > start && at < end && !isWhiteSpace(slashes.text.charCodeAt(at - 1))) at = slashes.next(at + 1);
  return Math.min(at, end);
}

export function spaceIndentOf(text: string): SpaceIndent | undefined {
  const firstOfWidth = new Map<number, Span>();
  for (const line = new ContentCursor(text); line.advance(); ) {
    const { start, end, blank } = line;
    const width = spacesAt(text, start, end);
    if (blank) continue;
    if (text.charCodeAt(start + width) === TAB) return undefined;
    if (width > 0 && !firstOfWidth.has(width)) firstOfWidth.set(width, { start, end: start + width });
  }
  const [first] = firstOfWidth.values();
  if (first === undefined) return undefined;
  const step = [...firstOfWidth.keys()].reduce((least, width) => Math.min(least, width));
  return { step, first, uneven: [...firstOfWidth].find(([width]) => width % step !== 0)?.[1] };
}

/** A span without the blanks at its ends. */
export function trimmed(text: string, start: number, end: number): Span {
  let from = start;
  while (from < end && isWhiteSpace(text.charCodeAt(from))) from++;
  return { start: from, end: beforeBlanks(text, from, end) };
}

/** Where the blanks at the end of a span begin. */
function beforeBlanks(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isWhiteSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** Text copied from a web page has no-break spaces for its indents. */
function spacesAt(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && (text.charCodeAt(at) === SPACE || text.charCodeAt(at) === NO_BREAK_SPACE)) at++;
  return at - start;
}
