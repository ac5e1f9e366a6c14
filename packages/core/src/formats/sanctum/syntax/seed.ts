import { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { commentsIn, trimmed } from "./lines.js";
import { isNameLike, isWholeDirective } from "./names.js";
import { type Levels, Outline } from "./outline.js";
import { spendOn } from "./parts.js";
import { type Call, type Directive, NONE, type Row, type SeedFile, type Table } from "./records.js";
import { flagSpanOf } from "./spans.js";

const TOKEN_OR_BRACKET = /<(\*?)([^<>]*)>|[<>]/g;
const LEVELS: Levels = {
  deepest: 3,
  keepsBlank: (depth) => depth % 2 === 1,
  confirms: (content, depth) => (depth === 0 ? isNameLike(content) : depth !== 2 || isWholeDirective(content)),
};

/** A record that the lines below may still add to. */
type Open<Record> = { -readonly [Field in keyof Record]: Record[Field] };

export function parseSeed(source: Source, budget: Budget): SeedFile {
  return new SeedParser(source, budget).parse();
}

/** Reads each line that was left out for its indent as the directive or the row that it looks like. */
export function skippedLineReader(source: Source): (line: Span) => Directive | Row {
  const parser = new SeedParser(source, new Budget());
  return (line) => (isWholeDirective(source.slice(line).trim()) ? parser.readDirective(line) : parser.readRow(line));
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
    const tables: Table[] = [];
    let table: Open<Table> | undefined;
    let row: Open<Row> | undefined;
    let directive: Open<Directive> | undefined;
    let isPadded = true;

    for (const line of outline.lines()) {
      const { depth } = line;
      isPadded &&= /\s/.test(source.text.charAt(line.end - 1));
      if (depth % 2 === 0) spendOn(this.budget, "table");
      if (depth === 0) {
        table = this.readTable(line);
        tables.push(table);
        row = directive = undefined;
      } else if (depth === 1 && table) {
        row = this.readRow(line);
        table.rows = appended(table.rows, row);
        directive = undefined;
      } else if (depth === 2 && row) {
        directive = this.readDirective(line);
        row.directives = appended(row.directives, directive);
      } else if (depth === 3 && directive) {
        directive.rows = appended(directive.rows, this.readRow(line));
      }
    }
    const { faults, hasUnevenIndents, skipped } = outline;
    if (isPadded && row) faults.add("padded-lines", { start: row.end - 1, end: row.end });
    const comments = commentsIn(source.text);
    return { kind: "seed", source, comments, faults, hasUnevenIndents, skippedLines: skipped.length, skipped, tables };
  }

  private readTable(line: Span): Table {
    const { source } = this;
    const { start, end } = trimmed(source.text, line.start, line.end);
    return { source, start, end, name: this.intern(source.text.slice(start, end)), rows: NONE };
  }

  readRow({ start, end }: Span): Row {
    const { source } = this;
    const text = source.text.slice(start, end);
    let calls: readonly Call[] = NONE;
    let lastCallEnd = 0;
    let isBalanced = true;
    TOKEN_OR_BRACKET.lastIndex = 0;
    for (let match = TOKEN_OR_BRACKET.exec(text); match; match = TOKEN_OR_BRACKET.exec(text)) {
      const [written, star, paddedName] = match;
      const at = start + match.index;
      if (paddedName !== undefined) {
        spendOn(this.budget, "call");
        const name = this.intern(paddedName.trim());
        const textBefore = text.slice(lastCallEnd, match.index);
        lastCallEnd = match.index + written.length;
        const call = { source, start: at, end: at + written.length, name, silent: star === "*", textBefore };
        calls = appended(calls, call);
      } else if (isBalanced) {
        isBalanced = false;
        this.outline.faults.add("unbalanced-bracket", { start: at, end: at + 1 });
      }
    }
    return { source, start, end, calls, lastText: text.slice(lastCallEnd), directives: NONE };
  }

  readDirective(line: Span): Directive {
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
      rows: NONE,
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

/** Most lists here are short, and a push onto a short array would reserve room for seventeen. */
function appended<Item>(items: readonly Item[], item: Item): readonly Item[] {
  if (items.length < 8) return items.concat([item]);
  (items as Item[]).push(item);
  return items;
}
