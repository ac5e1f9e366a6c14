import type { Span } from "../../../base/span.js";
import type { Token } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import { Column, type Field, FieldType, type KindName, type Layout, ownerLayoutOf } from "../syntax/layout.js";
import { fieldsOf, flagOf, isArtifactType, recordsWithin } from "./fields.js";

/** An index has one colour, where it is defined and where it is used. */
const INDEX_TOKENS: Record<KindName, Token["type"]> = {
  party: "class",
  creature: "variable",
  treasure: "property",
  artifact: "property",
  job: "function",
};

export function* tokens(cave: Cave, within: Span): Iterable<Token> {
  const { source } = cave;
  const lineAround = (offset: number): Span => source.lines.span(source.lineAt(offset));
  const lines = { start: lineAround(within.start).start, end: lineAround(within.end).end };
  const comments = cave.syntax.comments.on(lines)[Symbol.iterator]();
  let comment = comments.next();
  let covered = 0;
  for (const token of recordTokens(cave, lines)) {
    for (; !comment.done && comment.value.start < token.end; comment = comments.next()) {
      yield { ...comment.value, type: "comment" };
      covered = comment.value.end;
    }
    // The guess at a mistyped line's fields may run into its comment.
    if (token.start >= covered) yield token;
  }
  for (; !comment.done; comment = comments.next()) yield { ...comment.value, type: "comment" };
}

function* recordTokens(cave: Cave, lines: Span): Iterable<Token> {
  for (const record of recordsWithin(cave, lines)) {
    const flag = flagOf(record);
    yield { start: flag.start, end: flag.end, type: "keyword" };
    for (const { start, end, field } of fieldsOf(record)) {
      if (field === undefined || start === end || start < flag.end) continue;
      yield { start, end, type: typeOf(record.layout, field), isDefinition: field.column === Column.Index };
    }
  }
}

function typeOf(layout: Layout, field: Field): Token["type"] {
  if (field.column === Column.Index) return INDEX_TOKENS[layout.kind];
  if (field.column === Column.Reference) return INDEX_TOKENS[ownerLayoutOf(layout).kind];
  if (isArtifactType(field)) return "type";
  if (field.type !== FieldType.Text) return "number";
  return field.name === "type" ? "enumMember" : "string";
}
