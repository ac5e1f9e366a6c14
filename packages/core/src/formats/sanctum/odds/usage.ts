import { itemAt } from "../../../base/item-at.js";
import { Random } from "../../../base/random.js";
import type { Body } from "../model/generator.js";
import type { Lexicon } from "../model/lexicon.js";
import { joinLists } from "../model/lists.js";
import { type Observer, type Roller, Runaway } from "../run/roller.js";
import { type FileSpan, lineOf, textOf, type Word, wordText } from "../syntax/records.js";
import { ODDS_CUTOFFS } from "./limits.js";

export interface Use {
  readonly kind: "table" | "row" | "template" | "word";
  /** The table that a row belongs to. */
  readonly table: string | null;
  readonly text: string;
  readonly file: string;
  readonly line: number;
  /** How often it is used in one result, on average. */
  readonly perResult: number;
}

/** How often each row, template or word is picked in one result, on average. */
export type Picks = ReadonlyMap<FileSpan, number>;

export interface Sample {
  readonly size: number;
  /** How many of its results passed a limit, and were cut off there. */
  readonly runaways: number;
  readonly picks: Picks;
}

/** Rolls up to `most` results, and refuses a generator that finishes none. */
export function sampleOf(roller: Roller, seed: number, most: number): Sample {
  const picks = new Map<FileSpan, number>();
  const random = new Random(seed);
  const observer: Observer = {
    enter: (_name, span) => picks.set(span, (picks.get(span) ?? 0) + 1),
    leave: () => undefined,
  };
  const { sampleSize, sampleCalls, sampleRunaways } = ODDS_CUTOFFS;
  const lastCall = roller.calls + sampleCalls.value;
  let [size, runaways] = [0, 0];
  for (; size < Math.min(most, sampleSize.value) && roller.calls < lastCall; size++) {
    try {
      roller.roll(random, observer);
    } catch (error) {
      if (!(error instanceof Runaway) || (++runaways >= sampleRunaways.value && runaways > size)) throw error;
    }
  }
  for (const [span, count] of picks) picks.set(span, count / size);
  return { size, runaways, picks };
}

/**
 * Each table followed by its rows, those from directives too; or the templates, then the words. `isUsed` keeps only
 * those that are picked, or only those that are not.
 */
export function* usesIn(body: Body, picks: Picks, isUsed?: boolean): Iterable<Use> {
  const picksOf = (span: FileSpan): number => picks.get(span) ?? 0;
  const isWanted = (count: number): boolean => isUsed !== (count === 0);
  const use = (kind: Use["kind"], table: string | null, text: string, span: FileSpan, count: number): Use => {
    const perResult = count && Number(count.toPrecision(8));
    return { kind, table, text, file: span.source.name, line: lineOf(span), perResult };
  };

  if (body.kind === "vocabulary") {
    for (const template of body.templates) {
      const count = picksOf(template);
      if (isWanted(count)) yield use("template", null, template.source.slice(template.textLine), template, count);
    }
    for (const word of distinctWordsOf(body)) {
      const count = picksOf(word);
      if (isWanted(count)) yield use("word", null, wordText(word), word, count);
    }
    return;
  }
  for (const name of body.names()) {
    const definition = body.tables.get(name) ?? itemAt(body.directivesFor(name), 0);
    const rows = body.rowsOf(name);
    const total = rows.reduce((sum, row) => sum + picksOf(row), 0);
    if (isWanted(total)) yield use("table", name, name, definition, total);
    for (const row of rows) {
      const count = picksOf(row);
      if (isWanted(count)) yield use("row", name, textOf(row), row, count);
    }
  }
}

/** A file that an entry lists twice counts once. */
export function distinctWordsOf({ files }: Lexicon): readonly Word[] {
  return joinLists([...new Set(files)], ({ words }) => words);
}
