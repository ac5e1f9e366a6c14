import { createScanner } from "jsonc-parser";
import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import type { Token } from "../../../contract/language.js";
import { messageHeadIn } from "../syntax/log-entries.js";
import { commentStart } from "../syntax/log-lines.js";
import type { BoardSyntax } from "../syntax/parse.js";
import { isSave } from "../syntax/save.js";

/** A field's name, or a key on the wire; a number in either base; or a game's or player's name, or any other text. */
const VALUE =
  /(\w+(?==)|(?<=,)[A-Z][A-Z\d](?=,))|(-?(?:0x)?[\da-f]+(?=[,|]| [-\da-f]+[ }]| ?}|\s*$))|[^\s,|=[{}][^,|=]*/g;

export function isJson({ source, json }: BoardSyntax): boolean {
  return json !== undefined || isSave(source.text);
}

export function* tokens(syntax: BoardSyntax, within: Span): Iterable<Token> {
  const { source } = syntax;
  const inLine = isJson(syntax) ? jsonTokens : logTokens;
  const { start } = source.lines.span(source.lineAt(within.start));
  for (const line = new LineCursor(source.text, start); line.advance() && line.start < within.end; ) {
    yield* inLine(source.slice(line), line.start);
  }
}

function* logTokens(line: string, offset: number): Iterable<Token> {
  const token = (start: number, end: number, type: Token["type"]): Token => ({
    start: offset + start,
    end: offset + end,
    type,
  });
  const markerAt = commentStart(line, 0);
  if (markerAt >= 0) yield token(markerAt, line.length, "comment");
  const head = markerAt >= 0 ? undefined : messageHeadIn(line);
  if (head === undefined) return;
  if (head.start > 0) yield token(0, head.start, "keyword");
  yield token(head.start, head.end, "class");
  const bodyStart = head.end + 1;
  for (const { 0: written, 1: name, 2: number, index } of line.slice(bodyStart).matchAll(VALUE)) {
    const start = bodyStart + index;
    yield token(start, start + written.length, name ? "property" : number ? "number" : "string");
  }
}

function* jsonTokens(line: string, offset: number): Iterable<Token> {
  const scanner = createScanner(line);
  while (scanner.getPosition() < line.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), Math.min(line.length, scanner.getPosition())];
    const type = jsonTypeOf(line.charAt(start), line.slice(end, end + 2));
    if (type) yield { start: offset + start, end: offset + end, type };
  }
}

function jsonTypeOf(first: string, following: string): Token["type"] | undefined {
  if (first === '"') return following.includes(":") ? "property" : "string";
  if (first === "/") return "comment";
  if (/[-\d]/.test(first)) return "number";
  return /[a-z]/.test(first) ? "keyword" : undefined;
}
