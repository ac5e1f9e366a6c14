/** A piece of a file's text that goes into results as it is. */
export class Literal {
  readonly text: string;
  /** A number is quicker to read than the length of any kind of string. */
  readonly length: number = 0;
  /** Its UTF-8, eight bytes to a number. This and what follows are filled in by its program's one writer. */
  chunks: readonly number[] | undefined = undefined;
  /** The first of those again, since most literals have no other. */
  firstChunk = Number.NaN;
  byteCount = 0;
  /** How many of its blanks were collapsed away. */
  collapsedLength = 0;
  /** Which of its ends are spaces, as bits. */
  spaces = 0;

  constructor(text: string) {
    this.text = text;
    this.length = text.length;
  }
}

export const NO_TEXT: Literal = new Literal("");

export function literalOf(text: string): Literal {
  return text === "" ? NO_TEXT : new Literal(text);
}
