// Finds the records, names and masks in a stretch of a file.

import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { ContentCursor, withoutComment } from "../syntax/lines.js";
import type { Directive, Name, Row, SeedFile, Table, VocabularyFile } from "../syntax/records.js";
import { skippedLineReader } from "../syntax/seed.js";
import { maskSpanOf, maskSpansOf, nameSpanOf } from "../syntax/spans.js";
import { ANY_HEADING, isMask } from "../syntax/vocabulary.js";

export type SeedLine =
  | { readonly role: "table"; readonly table: Table }
  | { readonly role: "directive"; readonly table: Directive }
  /** A row with the wrong indent has no owner. */
  | { readonly role: "row"; readonly row: Row; readonly owner: Table | Directive | undefined };

/** One place where a table's name is written. */
export interface Mention extends Name {
  readonly role: "table" | "directive" | "call" | "key";
  /** A call with its brackets. */
  readonly whole: Span;
}

export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function pointAt(offset: number): Span {
  return { start: offset, end: offset };
}

export function lineAround(source: Source, offset: number): Span {
  return source.lines.span(source.lineAt(offset));
}

export function linesAround(source: Source, { start, end }: Span): Span {
  return { start: lineAround(source, start).start, end: lineAround(source, end).end };
}

/** The records that may lie in a stretch. Each is taken to reach as far as the next, with all that it holds. */
export function near<Item extends Span>(items: readonly Item[], within: Span): Item[] {
  return items.filter(({ start }, at) => start <= within.end && (items[at + 1]?.start ?? Infinity) >= within.start);
}

/** It may give a few more lines than those in `within`. Those with the wrong indent come last. */
export function* seedLinesIn({ source, tables, skipped }: SeedFile, within: Span): Iterable<SeedLine> {
  for (const table of near(tables, within)) {
    yield { role: "table", table };
    for (const row of near(table.rows, within)) {
      yield { role: "row", row, owner: table };
      for (const directive of near(row.directives, within)) {
        yield { role: "directive", table: directive };
        for (const added of near(directive.rows, within)) yield { role: "row", row: added, owner: directive };
      }
    }
  }
  let read: ReturnType<typeof skippedLineReader> | undefined;
  for (const line of skipped) {
    if (!touches(line, within)) continue;
    read ??= skippedLineReader(source);
    const record = read(line);
    yield "calls" in record ? { role: "row", row: record, owner: undefined } : { role: "directive", table: record };
  }
}

export function* mentionsIn(file: SeedFile, within: Span = { start: 0, end: Infinity }): Iterable<Mention> {
  const { source } = file;
  for (const line of seedLinesIn(file, within)) {
    if (line.role === "row") {
      for (const call of line.row.calls) {
        if (call.name === "" || !touches(call, within)) continue;
        yield { source, ...nameSpanOf(call), name: call.name, role: "call", whole: call };
      }
    } else if (line.table.name !== "" && touches(line.table, within)) {
      yield mentionOf(line.table, line.role);
    }
  }
}

export function mentionOf(whole: Name, role: Mention["role"]): Mention {
  return { source: whole.source, start: whole.start, end: whole.end, name: whole.name, role, whole };
}

/** Those of a vocabulary file, unknown ones too. `lines` must be whole lines. */
export function* headingsIn(source: Source, lines: Span): Iterable<Span> {
  const text = source.slice(lines);
  for (const line = new ContentCursor(text); line.advance(); ) {
    const { start, end } = line;
    if (ANY_HEADING.test(text.slice(start, end).trim())) yield { start: lines.start + start, end: lines.start + end };
  }
}

/** The masks of words and templates, and those that can be read on a mask line that is faulty or has no text yet. */
export function masksIn({ source, words, templates, faults }: VocabularyFile, within: Span): Span[] {
  const lines = linesAround(source, within);
  const faulty = [...faults.of("invalid-mask"), ...faults.of("unpaired-masks")].flatMap((fault) => {
    if (!touches(fault, lines)) return [];
    return { source, ...withoutComment(source.text, lineAround(source, fault.start)) };
  });
  return [...near(templates, within), ...faulty]
    .flatMap(maskSpansOf)
    .concat(near(words, within).map(maskSpanOf))
    .filter((span) => touches(span, within) && isMask(source.slice(span)));
}
