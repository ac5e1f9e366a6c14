import type { Edit } from "./span.js";

/** Pieces are joined this often, since millions of small strings take many times the memory of their text. */
const PIECES_PER_JOIN = 2048;

/** Applies edits to a text as they come, front to back. */
export class Rewriter {
  /** How long the result would be with no more edits. */
  length: number;
  private readonly text: string;
  private readonly joined: string[] = [];
  private pieces: string[] = [];
  private copiedTo = 0;

  constructor(text: string) {
    this.text = text;
    this.length = text.length;
  }

  /** Applies all of the edits or, if the first lies behind one already applied, none. */
  apply(edits: Iterable<Edit>, afterEach: () => void): boolean {
    for (const { start, end, text } of edits) {
      if (start < this.copiedTo) return false;
      this.pieces.push(this.text.slice(this.copiedTo, start), text);
      this.copiedTo = end;
      this.length += text.length - (end - start);
      afterEach();
      if (this.pieces.length < PIECES_PER_JOIN) continue;
      this.joined.push(this.pieces.join(""));
      this.pieces = [];
    }
    return true;
  }

  finish(): string {
    if (this.joined.length + this.pieces.length === 0) return this.text;
    return [...this.joined, ...this.pieces, this.text.slice(this.copiedTo)].join("");
  }
}
