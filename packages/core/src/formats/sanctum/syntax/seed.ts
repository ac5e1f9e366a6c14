import { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { commentsIn, trimmed } from "./lines.js";
import { isNameLike, isWholeDirective } from "./names.js";
import { type Levels, Outline } from "./outline.js";
import { spendOn } from "./parts.js";
import { type Call, type Directive, NONE, type Row, type SeedFile, type Table } from "./records.js";
import { flagSpanOf } from "./spans.js";

const OPENING = 0x3c;
const CLOSING = 0x3e;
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
  return (line) =>
    isWholeDirective(source.slice(line).trim())
      ? parser.readDirective(line, NONE)
      : { source, ...line, calls: parser.callsIn(line), directives: NONE };
}

class SeedParser {
  private readonly source: Source;
  private readonly budget: Budget;
  private readonly outline: Outline;
  private readonly names = new Map<string, string>();

  constructor(source: Source, budget: Budget) {
    this.source = source;
    this.budget = budget;
    this.outline = new Outline(source, LEVELS, budget);
  }

  parse(): SeedFile {
    const { source, outline } = this;
    outline.advance();
    const tables: Table[] = [];
    while (outline.line.depth === 0) tables.push(this.nextTable());
    const { faults, hasUnevenIndents, skipped } = outline;
    const lastRow = tables.at(-1)?.rows.at(-1);
    if (outline.isPadded && lastRow) faults.add("padded-lines", { start: lastRow.end - 1, end: lastRow.end });
    const comments = commentsIn(source.text);
    return { kind: "seed", source, comments, faults, hasUnevenIndents, skippedLines: skipped.length, skipped, tables };
  }

  private nextTable(): Table {
    const { source, outline } = this;
    spendOn(this.budget, "table");
    const { start, end } = trimmed(source.text, outline.line.start, outline.line.end);
    return { source, start, end, name: this.intern(source.text.slice(start, end)), rows: this.rowsBelow() };
  }

  /** Moves past a table's or a directive's line, and all that is under it. */
  private rowsBelow(): readonly Row[] {
    const { source, outline } = this;
    const { line } = outline;
    const depth = line.depth + 1;
    const rows: Row[] = [];
    outline.advance();
    while (line.depth === depth) {
      const { start, end } = line;
      rows.push({ source, start, end, calls: this.callsIn(line), directives: this.directivesBelow() });
    }
    return fitted(rows);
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
      directives.push(this.readDirective({ start: line.start, end: line.end }, this.rowsBelow()));
    }
    return fitted(directives);
  }

  callsIn({ start, end }: Span): readonly Call[] {
    const { source } = this;
    const { text } = source;
    let calls: Call[] | undefined;
    let opening: number | undefined;
    let unpaired: number | undefined;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code === OPENING) {
        unpaired ??= opening;
        opening = at;
      } else if (code === CLOSING && opening === undefined) {
        unpaired ??= at;
      } else if (code === CLOSING && opening !== undefined) {
        spendOn(this.budget, "call");
        const silent = text[opening + 1] === "*";
        const name = this.intern(text.slice(opening + (silent ? "<*" : "<").length, at).trim());
        const textBefore = text.slice(calls?.at(-1)?.end ?? start, opening);
        const call = { source, start: opening, end: at + 1, name, silent, textBefore };
        if (calls) calls.push(call);
        else calls = [call];
        opening = undefined;
      }
    }
    unpaired ??= opening;
    if (unpaired !== undefined) this.outline.faults.add("unbalanced-bracket", { start: unpaired, end: unpaired + 1 });
    return calls ? fitted(calls) : NONE;
  }

  readDirective(line: Span, rows: readonly Row[]): Directive {
    const { source } = this;
    const comma = source.slice(line).indexOf(",");
    const { start, end } = trimmed(source.text, line.start, comma < 0 ? line.end : line.start + comma);
    const flagSpan = flagSpanOf({ source, end, lineEnd: line.end });
    const flag = flagSpan ? source.slice(flagSpan).toLowerCase() : "";
    return {
      source,
      start,
      end,
      name: source.text.slice(start, end),
      rows,
      replaces: !flag.startsWith("false"),
      hasValidFlag: flag === "true" || flag === "false",
      lineEnd: line.end,
    };
  }

  /** Gives one string for each name, so that looking a table up compares no letters. */
  private intern(name: string): string {
    const known = this.names.get(name);
    if (known === undefined) this.names.set(name, name);
    return known ?? name;
  }
}

/** Most lists here are short, and an array that was pushed to has room for seventeen more. */
function fitted<Item>(items: Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
