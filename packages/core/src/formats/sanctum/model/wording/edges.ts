// What a table's text can start or end with. A row is read as pieces: text at even positions, and calls at odd ones.

import { type Call, lastTextOf, type Row } from "../../syntax/records.js";
import { type Article, areDeterminers, articleBefore, articleEnding, isBareArticle, isGap } from "./articles.js";
import { WORDING_CUTOFFS } from "./limits.js";
import type { PlacedRow, RowIndex, RowList } from "./row-index.js";
import type { Steps } from "./steps.js";

/** One way for some pieces to end with an article, to start with a word that takes one, or to give no text. */
export interface Edge {
  readonly kind: Article | "gap";
  /** Whether it has a blank on its outer side. Letters and syllables that build a name have none. */
  readonly isSpaced: boolean;
  /** The rows to pick for it. */
  readonly picks: readonly PlacedRow[];
  /** The row and piece in which the article or word is written. */
  readonly row: Row;
  readonly piece: number;
  /** The outermost of its picks from a table that directives set. */
  readonly origin: PlacedRow | undefined;
}

export function callAt({ calls }: Row, piece: number): Call | undefined {
  return piece % 2 === 1 ? calls[(piece - 1) / 2] : undefined;
}

export function textAt(row: Row, piece: number): string {
  return row.calls[piece / 2]?.textBefore ?? lastTextOf(row);
}

/** Directives are not followed here, so an edge may be one that no result has. */
export class Edges {
  private readonly index: RowIndex;
  private readonly side: "start" | "end";
  private readonly steps: Steps;
  private readonly known = new Map<string, readonly Edge[]>();
  private depth = 0;

  constructor(index: RowIndex, side: "start" | "end", steps: Steps) {
    this.index = index;
    this.side = side;
    this.steps = steps;
  }

  ofPiece(row: Row, piece: number): readonly Edge[] {
    const call = callAt(row, piece);
    if (call && !call.silent) return this.ofTable(call.name);
    const text = call ? "" : textAt(row, piece);
    const kind = this.kindOf(text);
    const isSpaced = this.side === "start" ? /^\s/.test(text) : /\s["'“‘(]?$/.test(text.slice(-2));
    return kind ? [{ kind, isSpaced, picks: [], row, piece, origin: undefined }] : [];
  }

  /** The edges of a row's pieces, from one of them inwards for as long as they can be gaps. */
  from(row: Row, first: number): Edge[] {
    const edges: Edge[] = [];
    let skipped: readonly PlacedRow[] = [];
    let isSpaced = false;
    for (let piece = first; piece >= 0 && piece <= 2 * row.calls.length; piece += this.side === "start" ? 1 : -1) {
      let gap: Edge | undefined;
      for (const edge of this.ofPiece(row, piece)) {
        if (!this.steps.take(1 + skipped.length)) return edges;
        if (edge.kind === "gap") gap = gap?.isSpaced ? gap : edge;
        else if (skipped.length === 0 && !isSpaced) edges.push(edge);
        else edges.push({ ...edge, isSpaced: isSpaced || edge.isSpaced, picks: skipped.concat(edge.picks) });
      }
      if (gap === undefined) return edges;
      skipped = skipped.concat(gap.picks);
      isSpaced ||= gap.isSpaced;
    }
    edges.push({ kind: "gap", isSpaced, picks: skipped, row, piece: first, origin: undefined });
    return edges;
  }

  private kindOf(text: string): Edge["kind"] | undefined {
    this.steps.takeForText(text.length);
    if (isGap(text)) return "gap";
    return this.side === "start" ? articleBefore(text) : articleEnding(text)?.article;
  }

  private ofTable(name: string): readonly Edge[] {
    const known = this.known.get(name);
    if (known || this.depth >= WORDING_CUTOFFS.wordingDepth.value) return known ?? [];
    // A table that is met again inside itself adds nothing.
    this.known.set(name, []);
    const lists = this.index.listsOf(name);
    const isDynamic = lists.some(({ setter }) => setter);
    this.depth++;
    const edges = lists.flatMap((list) => this.ofList(list, isDynamic));
    this.depth--;
    this.known.set(name, edges);
    return edges;
  }

  /** One edge of each kind is kept for each list of rows that it may originate in. */
  private ofList({ table, rows, setter }: RowList, isDynamic: boolean): Edge[] {
    const edges: Edge[] = [];
    const kept = new Set<string>();
    let hasArticles: boolean | undefined;
    for (const row of rows) {
      if (this.steps.ranOut) break;
      if (this.side === "end" && this.kindOf(lastTextOf(row)) === undefined) continue;
      for (const edge of this.from(row, this.side === "start" ? 0 : 2 * row.calls.length)) {
        if (this.side === "end" && row.calls.length === 0 && isBareArticle(lastTextOf(row))) {
          hasArticles ??= areDeterminers(rows.map((it) => (it.calls.length === 0 ? lastTextOf(it) : "")));
          if (!hasArticles) continue;
        }
        const key = `${edge.kind} ${edge.isSpaced} ${isDynamic ? "" : edge.origin?.row.start}`;
        if (kept.has(key)) continue;
        kept.add(key);
        this.steps.take(edge.picks.length);
        const pick = { row, table, setter };
        edges.push({ ...edge, picks: [pick, ...edge.picks], origin: isDynamic ? pick : edge.origin });
      }
    }
    return edges;
  }
}
