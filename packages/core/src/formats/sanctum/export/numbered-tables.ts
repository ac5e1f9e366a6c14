// A generator as data: tables in which each row has a range of equally likely faces.

import type { Budget } from "../../../base/budget.js";
import { itemAt } from "../../../base/item-at.js";
import { lazyMap } from "../../../base/lazy.js";
import { CallGraph } from "../model/call-graph.js";
import type { Generator } from "../model/generator.js";
import type { Grammar } from "../model/grammar.js";
import type { Lexicon } from "../model/lexicon.js";
import type { StaticRow, StaticTables } from "../static/static-tables.js";
import {
  type Directive,
  type FileSpan,
  fragmentsOf,
  lineOf,
  type Row,
  type Template,
  textOf,
  type Word,
  wordText,
} from "../syntax/records.js";
import { maskTableName, TEMPLATE_TABLE } from "./names.js";
import { maskMeanings } from "./portable.js";
import { seedText } from "./seed.js";
import { Tally } from "./tally.js";
import { fitWeights, SAFE_NUMBERS, totalOf } from "./weights.js";

export interface Face {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly file: string | null;
  readonly line: number | null;
}

type Range = Pick<Face, "from" | "to">;

export interface NumberedDirective {
  readonly table: string;
  readonly replaces: boolean;
  readonly die: number;
  readonly rows: Iterable<Face>;
}

export interface NumberedTable {
  readonly name: string;
  readonly meaning?: string | undefined;
  /** How many faces it has: one for each row, repeats too. */
  readonly die: number;
  readonly hasDirectives: boolean;
  readonly rows: Iterable<Face & { readonly directives: Iterable<NumberedDirective> }>;
}

/** The table to start from comes first. With `everything`, tables that it never reaches follow the rest. */
export function numberedTables(generator: Generator, everything: boolean): Iterable<NumberedTable> {
  const { kind, body, entry } = generator;
  return kind === "seed" ? seedTables(body, entry, everything) : vocabularyTables(body, maskMeanings(generator));
}

export function numberedStaticTables(given: StaticTables, budget: Budget): Iterable<NumberedTable> {
  const tables = fitWeights(given, SAFE_NUMBERS, budget);
  const names = tables.map(({ name }) => name);
  const show = (row: StaticRow) => ({ text: seedText(row, names), directives: [], ...placeOf(row.written) });
  return lazyMap(tables, ({ name, rows }) => {
    const number = numbering(show);
    const numbered = lazyMap(rows, (row) => number(row, Number(row.weight)));
    return { name, die: Number(totalOf(rows)), hasDirectives: false, rows: numbered };
  });
}

/** Rows are the same if their text and their directives are. */
export function tallyRows(rows: readonly Row[]): Tally<Row> {
  return new Tally(rows, identityOf);
}

function identityOf(row: Row): string {
  return row.directives.length === 0 ? textOf(row) : [textOf(row), ...row.directives.flatMap(linesOf)].join("\n");
}

function linesOf({ name, replaces, rows }: Directive): string[] {
  return [`${name},${replaces}`, ...rows.map((row) => `\t${textOf(row)}`)];
}

function* seedTables(grammar: Grammar, entry: string, everything: boolean): Iterable<NumberedTable> {
  const reached = new Set(everything ? [] : new CallGraph(grammar).reach([entry]));
  const others = [...grammar.tables.values()].filter(({ name }) => name !== entry && (everything || reached.has(name)));
  const first = grammar.tables.get(entry);
  const show = (row: Row) => ({
    text: textOf(row),
    directives: row.directives.map(numberedDirective),
    ...placeOf(row),
  });
  for (const { name, rows } of first ? [first, ...others] : others) {
    const hasDirectives = rows.some(({ directives }) => directives.length > 0);
    yield { name, die: rows.length, hasDirectives, rows: faces(tallyRows(rows), show) };
  }
}

function numberedDirective({ name, replaces, rows }: Directive): NumberedDirective {
  const show = (row: Row) => ({ text: textOf(row), ...placeOf(row) });
  return { table: name, replaces, die: rows.length, rows: [...faces(tallyRows(rows), show)] };
}

function* vocabularyTables(lexicon: Lexicon, meanings: ReadonlyMap<string, string>): Iterable<NumberedTable> {
  const { templates, words } = lexicon;
  const withSlots = (template: Template): string =>
    fragmentsOf(template).reduce((text, part, at) => `${text}<${maskTableName(template.masks[at - 1] ?? 0)}>${part}`);
  const templateRows = new Tally(
    templates.map((template) => ({ template, text: withSlots(template) })),
    ({ text }) => text,
  );
  yield {
    name: TEMPLATE_TABLE,
    die: templates.length,
    hasDirectives: false,
    rows: faces(templateRows, ({ template, text }) => ({ text, directives: [], ...placeOf(template) })),
  };
  const asWritten = ({ source, start, textEnd }: Word): string => source.text.slice(start, textEnd);
  for (const mask of [...new Set(templates.flatMap(({ masks }) => masks))].sort((a, b) => a - b)) {
    const name = maskTableName(mask);
    const fitting = Array.from(lexicon.wordsFitting(mask), (word) => itemAt(words, word));
    yield {
      name,
      ...(meanings.has(name) && { meaning: meanings.get(name) }),
      die: fitting.length,
      hasDirectives: false,
      rows: faces(new Tally(fitting, asWritten), (word) => ({
        text: wordText(word),
        directives: [],
        ...placeOf(word),
      })),
    };
  }
}

function placeOf(span: FileSpan | undefined): Pick<Face, "file" | "line"> {
  return span ? { file: span.source.name, line: lineOf(span) } : { file: null, line: null };
}

function faces<Item, Shown>(rows: Tally<Item>, show: (item: Item) => Shown): Iterable<Range & Shown> {
  return rows.map(numbering(show));
}

/** Gives each item in turn the next `count` faces. */
function numbering<Item, Shown>(show: (item: Item) => Shown): (item: Item, count: number) => Range & Shown {
  let to = 0;
  return (item, count) => {
    const from = to + 1;
    to += count;
    return { from, to, ...show(item) };
  };
}
