import { type FileSpan, lastTextOf, type Row } from "../../syntax/records.js";
import type { Grammar } from "../grammar.js";
import { articleEnding, isGap, misfitAt } from "./articles.js";
import { callAt, type Edge, Edges, textAt } from "./edges.js";
import { ExampleBuilder } from "./example-builder.js";
import type { WrongArticle } from "./findings.js";
import { WORDING_CUTOFFS } from "./limits.js";
import { type PlacedRow, RowIndex } from "./row-index.js";
import type { Steps } from "./steps.js";

/** An "a" or "an" before a call or at the end of a line. Most files have none, and need no search. */
const LOOSE_ARTICLE = /\ban?(?![^\s<])[ \t"'“‘(]{0,40}(?:<|\/\/|$)/im;

export function wrongArticlesInSeed(grammar: Grammar, entries: readonly string[], steps: Steps): WrongArticle[] {
  if (!grammar.files.some(({ source }) => LOOSE_ARTICLE.test(source.text))) return [];
  return new ArticleSearch(grammar, entries, steps).run();
}

class ArticleSearch {
  private readonly steps: Steps;
  private readonly index: RowIndex;
  private readonly starts: Edges;
  private readonly ends: Edges;
  private readonly examples: ExampleBuilder;
  private readonly found: WrongArticle[] = [];
  private readonly reportedRows = new Set<Row>();

  constructor(grammar: Grammar, entries: readonly string[], steps: Steps) {
    this.steps = steps;
    this.index = new RowIndex(grammar);
    this.starts = new Edges(this.index, "start", steps);
    this.ends = new Edges(this.index, "end", steps);
    this.examples = new ExampleBuilder(grammar, this.index, entries, steps);
  }

  run(): WrongArticle[] {
    const givers = this.tablesWithArticles();
    for (const placed of this.index.calling) {
      for (let piece = 0; piece < 2 * placed.row.calls.length && !this.steps.ranOut; piece++) {
        const call = callAt(placed.row, piece);
        if (call ? !givers.has(call.name) : !articleEnding(textAt(placed.row, piece))) continue;
        const ends = this.ends.ofPiece(placed.row, piece);
        this.steps.take(ends.length);
        const articles = ends.filter(({ kind }) => kind !== "gap");
        if (articles.length > 0) this.checkJoint(placed, piece, articles);
      }
    }
    return this.found;
  }

  /** The few tables whose text may end with an article: those with such a row, and those that end with their calls. */
  private tablesWithArticles(): Set<string> {
    const endsWithArticle = (row: Row): boolean =>
      articleEnding(lastTextOf(row)) !== undefined ||
      (isGap(lastTextOf(row)) && row.calls.some((it) => articleEnding(it.textBefore)));
    const lists = this.index.allLists().filter(({ rows }) => rows.some(endsWithArticle));
    const tables = new Set(lists.map(({ table }) => table));
    for (const name of tables) {
      for (const { row, table } of this.index.callersOf(name)) if (isGap(lastTextOf(row))) tables.add(table);
    }
    return tables;
  }

  private checkJoint(placed: PlacedRow, piece: number, articles: readonly Edge[]): void {
    const words = this.starts.from(placed.row, piece + 1).filter(({ kind }) => kind !== "gap");
    const spacedWords = words.filter(({ isSpaced }) => isSpaced);
    const confirm = (article: Edge, word: Edge, place: FileSpan, attempt: number): boolean => {
      const example = this.examples.build({ placed, piece, before: article.picks, after: word.picks }, attempt);
      const misfit = example && misfitAt(example.text, example.joint);
      if (misfit) this.found.push({ ...misfit, place, wordSource: word.row, example });
      return misfit !== undefined;
    };
    const pairs: [Edge, Edge][] = [];
    const mostAttempts = WORDING_CUTOFFS.exampleAttempts.value;
    for (const article of articles) {
      const candidates = article.isSpaced ? words : spacedWords;
      if (!this.steps.takeForText(candidates.length)) return;
      for (const word of candidates) {
        if (word.kind === article.kind) continue;
        if (!areSetTogether(article, word)) {
          if (pairs.length < mostAttempts && this.canMeet(article, word)) pairs.push([article, word]);
        } else if (!this.reportedRows.has(article.row)) {
          // The fault is in the directives, however many rows use them.
          if (confirm(article, word, spanOf(article.row, article.piece), 0)) this.reportedRows.add(article.row);
        }
      }
    }
    for (let attempt = 0; attempt < mostAttempts; attempt++) {
      const pair = pairs[attempt % pairs.length];
      if (pair === undefined || confirm(...pair, spanOf(placed.row, piece), attempt)) return;
    }
  }

  /** Not if setting either one takes the other away. A table's own rows are there first. */
  private canMeet({ origin: one }: Edge, { origin: other }: Edge): boolean {
    if (!one || !other || (!one.setter && !other.setter)) return true;
    return this.outlasts(one, other.setter) || this.outlasts(other, one.setter);
  }

  private outlasts({ table }: PlacedRow, later: PlacedRow | undefined): boolean {
    if (later === undefined) return false;
    this.steps.takeForText(later.row.directives.length);
    return !later.row.directives.some(({ name, replaces }) => replaces && name === table);
  }
}

function areSetTogether(article: Edge, word: Edge): boolean {
  return article.origin?.setter !== undefined && article.origin.setter === word.origin?.setter;
}

/** A call, or the article that a piece of text ends with. */
function spanOf(row: Row, piece: number): FileSpan {
  const offset = callAt(row, piece - 1)?.end ?? row.start;
  const { start = 0, end = 0 } = articleEnding(textAt(row, piece)) ?? {};
  return callAt(row, piece) ?? { source: row.source, start: offset + start, end: offset + end };
}
