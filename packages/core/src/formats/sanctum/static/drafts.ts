import type { Fraction } from "../../../base/fraction.js";
import { totalChance, weigher } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { remembered } from "../../../base/remembered.js";
import type { FileSpan } from "../syntax/records.js";
import type { Work } from "./work.js";

/**
 * Literal text and calls to drafts. A call is a draft's number between two line breaks, which no row can hold. So
 * phrases are joined and compared as the strings that they are.
 */
export type Phrase = string;

export interface PossiblePhrase {
  readonly chance: Fraction;
  readonly phrase: Phrase;
  readonly written?: FileSpan | undefined;
}

export interface DraftRow {
  readonly weight: bigint;
  readonly phrase: Phrase;
  readonly written: FileSpan | undefined;
}

/** A static table that has no name yet. */
export interface Draft {
  readonly id: number;
  /** The program's table that it came from. */
  readonly origin: number;
  rows: readonly DraftRow[];
}

export const callTo = ({ id }: Draft): Phrase => `\n${id}\n`;

export function cut(phrase: Phrase): { literals: string[]; calls: number[] } {
  const pieces = phrase.split("\n");
  return {
    literals: pieces.filter((_, at) => at % 2 === 0),
    calls: pieces.filter((_, at) => at % 2 === 1).map(Number),
  };
}

/** The static tables made so far. Equal ones are made only once. */
export class Drafts {
  readonly all: Draft[] = [];
  private readonly byRows = new Map<string, Draft>();
  private readonly work: Work;

  constructor(work: Work) {
    this.work = work;
  }

  /** A phrase that gives one of these, with odds in proportion to their chances. */
  choice(origin: number, options: readonly PossiblePhrase[]): Phrase {
    const phrase = options[0]?.phrase ?? "";
    return options.every((other) => other.phrase === phrase) ? phrase : this.table(origin, options);
  }

  /** The same as a call to a table, even if that has only one row. */
  table(origin: number, options: readonly PossiblePhrase[]): Phrase {
    for (const { phrase } of options) this.work.text(phrase);
    const distinct = grouped(options, ({ phrase }) => phrase).map((same) => ({
      ...same[0],
      chance: totalChance(same),
    }));
    const weigh = weigher(distinct);
    const rows = distinct.map(({ chance, phrase, written }) => ({ weight: weigh(chance), phrase, written }));
    const key = rows
      .map(({ weight, phrase }) => `${weight} ${phrase.length} ${phrase}`)
      .sort()
      .join("");
    this.work.text(key);
    return callTo(remembered(this.byRows, key, () => this.add(origin, rows)));
  }

  /** A table that can be called before its rows are known, as a loop needs. */
  reserve(origin: number): Draft {
    return this.add(origin, []);
  }

  fill(reserved: Draft, phrase: Phrase): void {
    this.work.rows(1);
    reserved.rows = [{ weight: 1n, phrase, written: undefined }];
  }

  private add(origin: number, rows: readonly DraftRow[]): Draft {
    this.work.rows(rows.length);
    const draft = { id: this.all.length, origin, rows };
    this.all.push(draft);
    return draft;
  }
}
