import { Budget } from "../../../base/budget.js";
import { IntList } from "../../../base/int-list.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { Finder } from "./finder.js";
import { LazyTable, type RowSpans } from "./lazy-table.js";
import { commentsIn, trimmed } from "./lines.js";
import { isNameLike, isWholeDirective } from "./names.js";
import { type Levels, Outline } from "./outline.js";
import { spendOn } from "./parts.js";
import { type Call, type Directive, NONE, type Row, type SeedFile, type Table } from "./records.js";
import { flagSpanOf } from "./spans.js";

const LEVELS: Levels = {
  deepest: 3,
  keepsBlank: (depth) => depth % 2 === 1,
  confirms: (content, depth) => (depth === 0 ? isNameLike(content) : depth !== 2 || isWholeDirective(content)),
};

export function parseSeed(source: Source, budget: Budget): SeedFile {
  return new SeedParser(source, budget).parse();
}

/** Reads each line that was left out for its indent as the directive or the row that it looks like. */
export function skippedLineReader(source: Source): (line: Span) => Directive | Row {
  const parser = new SeedParser(source, new Budget());
  const noRows = { offsets: new IntList(), from: 0, activeRows: NONE };
  return (line) =>
    isWholeDirective(source.slice(line).trim())
      ? parser.readDirective(line, noRows)
      : { source, ...line, calls: parser.callsIn(line), directives: NONE };
}

class SeedParser {
  private readonly source: Source;
  private readonly budget: Budget;
  private readonly outline: Outline;
  private readonly openings: Finder;
  private readonly closings: Finder;
  private readonly tableRows = new IntList();
  private readonly directiveRows = new IntList();

  constructor(source: Source, budget: Budget) {
    this.source = source;
    this.budget = budget;
    this.outline = new Outline(source, LEVELS, budget);
    this.openings = new Finder(source.text, "<");
    this.closings = new Finder(source.text, ">");
  }

  parse(): SeedFile {
    const { source, outline } = this;
    outline.advance();
    const tables: Table[] = [];
    while (outline.line.depth === 0) tables.push(this.nextTable());
    const { faults, hasUnevenIndents, skipped } = outline;
    const lastRow = outline.isPadded && tables.at(-1)?.rows.at(-1);
    if (lastRow) faults.add("padded-lines", { start: lastRow.end - 1, end: lastRow.end });
    const comments = commentsIn(source.text);
    return { kind: "seed", source, comments, faults, hasUnevenIndents, skippedLines: skipped.length, skipped, tables };
  }

  private nextTable(): Table {
    const { source, outline } = this;
    spendOn(this.budget, "table");
    const span = trimmed(source.text, outline.line.start, outline.line.end);
    return new LazyTable(source, span, source.slice(span), this.rowsBelow(this.tableRows));
  }

  /** Moves past a table's or a directive's line, and all that is under it. */
  private rowsBelow(offsets: IntList): RowSpans {
    const { source, outline } = this;
    const { line } = outline;
    const depth = line.depth + 1;
    const from = offsets.length;
    const activeRows: Row[] = [];
    outline.advance();
    while (line.depth === depth) {
      const { start, end } = line;
      const calls = this.callsIn(line);
      const directives = this.directivesBelow();
      offsets.push(start);
      offsets.push(end);
      if (calls.length + directives.length > 0) activeRows.push({ source, start, end, calls, directives });
    }
    return { offsets, from, activeRows: fitted(activeRows) };
  }

  /** Moves past a row's line, and all that is under it. */
  private directivesBelow(): readonly Directive[] {
    const { line } = this.outline;
    const depth = line.depth + 1;
    this.outline.advance();
    if (line.depth < depth) return NONE;
    const directives: Directive[] = [];
    while (line.depth === depth) {
      spendOn(this.budget, "table");
      directives.push(this.readDirective({ start: line.start, end: line.end }, this.rowsBelow(this.directiveRows)));
    }
    return fitted(directives);
  }

  callsIn({ start, end }: Span): readonly Call[] {
    const { source, openings, closings } = this;
    const { text } = source;
    let calls: Call[] | undefined;
    let unpaired: number | undefined;
    for (let at = start; ; at++) {
      const closing = closings.next(at);
      at = Math.min(openings.next(at), closing);
      if (at >= end) break;
      if (at === closing || closing >= end || openings.next(at + 1) < closing) {
        unpaired ??= at;
        continue;
      }
      spendOn(this.budget, "call");
      const silent = text[at + 1] === "*";
      const name = text.slice(at + (silent ? "<*" : "<").length, closing).trim();
      const textBefore = text.slice(calls?.at(-1)?.end ?? start, at);
      const call = { source, start: at, end: closing + 1, name, silent, textBefore };
      if (calls) calls.push(call);
      else calls = [call];
      at = closing;
    }
    if (unpaired !== undefined) this.outline.faults.add("unbalanced-bracket", { start: unpaired, end: unpaired + 1 });
    return calls && calls.length > 1 ? fitted(calls) : (calls ?? NONE);
  }

  readDirective(line: Span, rows: RowSpans): Directive {
    const { source } = this;
    const comma = source.slice(line).indexOf(",");
    const span = trimmed(source.text, line.start, comma < 0 ? line.end : line.start + comma);
    const flagSpan = flagSpanOf({ source, end: span.end, lineEnd: line.end });
    const flag = flagSpan ? source.slice(flagSpan).toLowerCase() : "";
    return Object.assign(new LazyTable(source, span, source.slice(span), rows), {
      replaces: !flag.startsWith("false"),
      hasValidFlag: flag === "true" || flag === "false",
      lineEnd: line.end,
    });
  }
}

/** Most lists here are short, and an array that was pushed to has room for seventeen more. */
function fitted<Item>(items: Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
