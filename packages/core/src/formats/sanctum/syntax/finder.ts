/** Finds a string again and again in a text. It keeps its last find, so that asking on every line is linear. */
export class Finder {
  readonly text: string;
  private readonly wanted: string;
  private from = 0;
  private found = -1;

  constructor(text: string, wanted: string) {
    this.text = text;
    this.wanted = wanted;
  }

  /** The text's length, if there is no other. */
  next(from: number): number {
    if (from > this.found || from < this.from) {
      const found = this.text.indexOf(this.wanted, from);
      this.from = from;
      this.found = found < 0 ? this.text.length : found;
    }
    return this.found;
  }
}
