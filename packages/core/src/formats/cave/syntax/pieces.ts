// The ways to cut up a line that has no colons.

import type { Span } from "../../../base/span.js";
import { skipBlanks, skipBlanksBack } from "./blanks.js";
import { FieldType, fieldAt, type Layout, PARTY } from "./layout.js";
import { looksNumeric } from "./numbers.js";

const QUOTE = 0x22;
const WORD = /\S+/g;
/** Columns that are lined up with several tabs or spaces can hold names with single spaces. */
const COLUMN = /\S.*?(?=\s\s|\t|$)/gs;

/** Steps through the pieces of a line. Its span is the current one, without the blanks around it. */
export interface Pieces extends Span {
  advance(): boolean;
}

/** What follows each mark. A spreadsheet may have put it in quotes, which can hold any mark but a tab. */
export class Cells implements Pieces {
  start = 0;
  end = 0;
  private readonly text: string;
  private readonly mark: string;
  private nextMark: number;

  constructor(text: string, mark: string) {
    this.text = text;
    this.mark = mark;
    this.nextMark = text.indexOf(mark);
  }

  advance(): boolean {
    const { text, mark } = this;
    if (this.nextMark < 0) return false;
    const from = this.nextMark + 1;
    this.nextMark = text.indexOf(mark, from);
    let end = this.nextMark < 0 ? text.length : this.nextMark;
    let start = skipBlanks(text, from, end);
    const closing = start < end && text.charCodeAt(start) === QUOTE ? text.indexOf('"', start + 1) : -1;
    if (closing >= 0 && (mark !== "\t" || (start === from && closing < end))) {
      end = closing;
      start = skipBlanks(text, start + 1, end);
      this.nextMark = text.indexOf(mark, end);
    }
    this.start = start;
    this.end = skipBlanksBack(text, start, end);
    return true;
  }
}

class Matches implements Pieces {
  start = 0;
  end = 0;
  private readonly text: string;
  private readonly pattern: RegExp;

  constructor(text: string, pattern: RegExp) {
    this.text = text;
    this.pattern = pattern;
  }

  advance(): boolean {
    const { text, pattern } = this;
    pattern.lastIndex = this.end;
    const match = pattern.exec(text);
    if (match === null) return false;
    this.start = match.index;
    this.end = skipBlanksBack(text, match.index, pattern.lastIndex);
    return true;
  }
}

export function columnsOf(text: string): Pieces {
  return new Matches(text, COLUMN);
}

/** Words, joined into one field wherever the layout leaves no doubt that they belong together. */
export class Phrases implements Pieces {
  start = 0;
  end = 0;
  private readonly text: string;
  private readonly layout: Layout;
  private readonly word: Pieces;
  private hasWord: boolean;
  private position = -1;

  constructor(text: string, layout: Layout) {
    this.text = text;
    this.layout = layout;
    this.word = new Matches(text, WORD);
    this.hasWord = this.word.advance();
  }

  advance(): boolean {
    if (!this.hasWord) return false;
    this.position++;
    this.start = this.word.start;
    do {
      this.end = this.word.end;
      this.hasWord = this.word.advance();
    } while (this.hasWord && this.goesOn());
    return true;
  }

  private goesOn(): boolean {
    const { text, layout, position, word } = this;
    const typeAt = (step: number): FieldType | undefined => fieldAt(layout, position + step)?.type;
    // A creature's type and name stand side by side, so a third word could belong to either.
    if (typeAt(0) !== FieldType.Text || typeAt(-1) === FieldType.Text || typeAt(1) === FieldType.Text) return false;
    // "p 12 of the handout" is prose.
    if (typeAt(1) === undefined) return layout !== PARTY || !/^\p{Ll}/u.test(text.slice(this.start, this.end));
    return !looksNumeric(text.slice(word.start, word.end));
  }
}
