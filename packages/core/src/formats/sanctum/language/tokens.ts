import type { Span } from "../../../base/span.js";
import type { Token } from "../../../contract/language.js";
import { commentsIn } from "../syntax/lines.js";
import type { ConfigurationFile, SanctumFile, SeedFile, VocabularyFile } from "../syntax/records.js";
import { flagSpanOf, nameSpanOf, tagSpansOf } from "../syntax/spans.js";
import { headingsIn, linesAround, masksIn, near, seedLinesIn, touches } from "./places.js";

const SLOT_OR_ESCAPE = /,|<COMMA>/g;

export function tokens(file: SanctumFile, asked: Span): Token[] {
  const { source } = file;
  const within = linesAround(source, asked);
  const comments = Array.from(commentsIn(source.slice(within)), ({ start, end }) =>
    token({ start: within.start + start, end: within.start + end }, "comment"),
  );
  return [...comments, ...contentTokens(file, within)]
    .filter((it) => it.start < it.end && touches(it, within))
    .sort((a, b) => a.start - b.start);
}

function contentTokens(file: SanctumFile, within: Span): Iterable<Token> {
  if (file.kind === "seed") return seedTokens(file, within);
  return file.kind === "vocabulary" ? vocabularyTokens(file, within) : configurationTokens(file, within);
}

function* seedTokens(file: SeedFile, within: Span): Iterable<Token> {
  for (const line of seedLinesIn(file, within)) {
    if (line.role === "row") {
      for (const call of line.row.calls) {
        const name = nameSpanOf(call);
        yield token({ start: call.start, end: name.start }, "operator");
        yield token(name, "function");
        yield token({ start: name.end, end: call.end }, "operator");
      }
    } else {
      yield { ...token(line.table, "function"), isDefinition: true };
      const flag = line.role === "directive" && line.table.hasValidFlag && flagSpanOf(line.table);
      if (flag) yield token(flag, "keyword");
    }
  }
}

function* vocabularyTokens(file: VocabularyFile, within: Span): Iterable<Token> {
  const marksIn = (span: Span): Token[] =>
    Array.from(file.source.slice(span).matchAll(SLOT_OR_ESCAPE), ({ 0: mark, index }) => ({
      start: span.start + index,
      end: span.start + index + mark.length,
      type: mark === "," ? "operator" : "keyword",
    }));
  for (const heading of headingsIn(file.source, within)) yield token(heading, "keyword");
  for (const mask of masksIn(file, within)) yield token(mask, "number");
  for (const { textLine } of near(file.templates, within)) yield* marksIn(textLine);
  for (const category of file.categories) {
    if (touches(category.labelLine, within)) yield token(category.labelLine, "string");
    if (touches(category, within)) yield { ...token(category, "enumMember"), isDefinition: true };
  }
  for (const word of near(file.words, within)) {
    yield* marksIn({ start: word.start, end: word.textEnd });
    for (const tag of tagSpansOf(word)) yield token(tag, "enumMember");
  }
}

function* configurationTokens({ entries, faults }: ConfigurationFile, within: Span): Iterable<Token> {
  for (const label of faults.of("label-without-key")) yield token(label, "class");
  for (const [at, entry] of entries.entries()) {
    if (entry.start > within.end) break;
    // Several keys may stand under one label.
    if (entry.start !== entries[at - 1]?.start) yield token(entry, "class");
    yield token(entry.key, "function");
    for (const name of entry.files) yield token(name, "string");
  }
}

function token({ start, end }: Span, type: Token["type"]): Token {
  return { start, end, type };
}
