import { IntList } from "./int-list.js";
import type { Span } from "./span.js";

const LF = 10;
const CR = 13;
const LEAST_READ_AHEAD = 65_536;

/**
 * Steps through lines. A line ends at LF with any CRs before it, or at a lone CR.
 * The next LF and CR are each found once with `indexOf`, so a whole walk is linear for any mix of line ends.
 */
export class LineCursor implements Span {
  start = 0;
  end = 0;
  private readonly text: string;
  private following: number;
  private nextLf = -1;
  private nextCr = -1;
  /** Where the latest run of CRs stops. */
  private afterCrs = -1;
  /** The text up to an LF some way ahead. A reader of only the first lines need not search the rest for a CR. */
  private near = "";

  constructor(text: string, from = 0) {
    this.text = text;
    this.following = from;
  }

  /** Moves to the next line. Text that ends in a line end has a last, empty line. */
  advance(): boolean {
    const { text, following: start } = this;
    if (start > text.length) return false;
    if (this.nextLf < start) this.nextLf = findIn(text, "\n", start);
    if (this.nextCr < start) this.nextCr = this.findCr(start);
    const end = Math.min(this.nextLf, this.nextCr);
    this.start = start;
    this.end = end;
    this.following = end + 1;
    if (end < this.nextLf) {
      if (this.afterCrs <= end) {
        this.afterCrs = end + 1;
        while (this.afterCrs < text.length && text.charCodeAt(this.afterCrs) === CR) this.afterCrs++;
      }
      if (this.afterCrs < text.length && text.charCodeAt(this.afterCrs) === LF) this.following = this.afterCrs + 1;
    }
    return true;
  }

  /** The next CR, or else an offset up to which there is none and at which a line ends. */
  private findCr(from: number): number {
    const { text } = this;
    if (this.near.length <= from) this.near = text.slice(0, findIn(text, "\n", 2 * from + LEAST_READ_AHEAD));
    return findIn(this.near, "\r", from);
  }
}

function findIn(text: string, character: string, from: number): number {
  const found = text.indexOf(character, from);
  return found < 0 ? text.length : found;
}

/** A line and a column in UTF-16 code units, both from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A line is marked when it starts or ends this far past the last mark, which bounds every walk from one. */
const MARK_SPACING = 256;

/** Turns offsets into lines and back. It marks only some lines, and only as far as has been asked or read. */
export class LineIndex {
  private readonly text: string;
  private ahead: LineCursor;
  private readonly markedLines = new IntList();
  private readonly markedStarts = new IntList();
  private readonly markedEnds = new IntList();
  private linesSeen = 0;
  private nextMark = 0;

  constructor(text: string) {
    this.text = text;
    this.ahead = new LineCursor(text);
    this.markNextLine();
  }

  position(offset: number): Position {
    this.catchUp();
    while (this.ahead.end < offset && this.markNextLine());
    const { line, start } = this.walk(lastAtMost(this.markedStarts, offset), (_, start) => start <= offset);
    return { line, column: offset - start + 1 };
  }

  /** The line without its line end. */
  span(line: number): Span {
    this.catchUp();
    while (this.linesSeen < line && this.markNextLine());
    return this.walk(lastAtMost(this.markedLines, line), (number) => number <= line);
  }

  /** A reader that goes through every line anyway can note each in turn, and save the index a walk of its own. */
  noteLine(line: number, { start, end }: Span): void {
    if (end < this.nextMark) return;
    this.markedLines.push(line);
    this.markedStarts.push(start);
    this.markedEnds.push(end);
    this.nextMark = Math.max(start + MARK_SPACING, end + 1);
  }

  private markNextLine(): boolean {
    if (!this.ahead.advance()) return false;
    this.noteLine(++this.linesSeen, this.ahead);
    return true;
  }

  private catchUp(): void {
    const last = this.markedLines.length - 1;
    if (this.linesSeen >= this.markedLines.at(last)) return;
    this.linesSeen = this.markedLines.at(last);
    this.ahead = new LineCursor(this.text, this.markedStarts.at(last));
    this.ahead.advance();
  }

  /** The last line, from a mark up to the next, that `accepts` takes. */
  private walk(mark: number, accepts: (line: number, start: number) => boolean): Span & { line: number } {
    const found = { line: this.markedLines.at(mark), start: this.markedStarts.at(mark), end: this.markedEnds.at(mark) };
    const from = found.end;
    const to = mark + 1 < this.markedStarts.length ? this.markedStarts.at(mark + 1) : this.ahead.end;
    const lines = new LineCursor(this.text.slice(from, to));
    lines.advance();
    while (lines.advance() && accepts(found.line + 1, from + lines.start)) {
      found.line++;
      found.start = from + lines.start;
      found.end = from + lines.end;
    }
    return found;
  }
}

function lastAtMost(ascending: IntList, value: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (ascending.at(middle) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
