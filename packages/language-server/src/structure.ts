// What an editor shows of a file as a whole.

import { type OutlineItem, type Span, TOKEN_TYPES } from "@lorecheck/core/editor";
import {
  type DocumentLink,
  type DocumentSymbol,
  type FoldingRange,
  type InlayHint,
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SemanticTokensLegend,
  type SymbolInformation,
  SymbolKind,
  type TextEdit,
} from "vscode-languageserver";
import type { Files, Target } from "./files.js";
import { first } from "./first.js";

export const TOKEN_LEGEND: SemanticTokensLegend = { tokenTypes: [...TOKEN_TYPES], tokenModifiers: ["declaration"] };

const SYMBOL_KINDS: Record<OutlineItem["kind"], SymbolKind> = {
  namespace: SymbolKind.Namespace,
  class: SymbolKind.Class,
  object: SymbolKind.Object,
  function: SymbolKind.Function,
  array: SymbolKind.Array,
  field: SymbolKind.Field,
  event: SymbolKind.Event,
};

export function semanticTokens({ language, file, positions }: Target, range?: Range): SemanticTokens {
  const within: Span = range ? positions.spanOf(range) : { start: 0, end: file.source.text.length };
  const builder = new SemanticTokensBuilder();
  for (const { start, end, type, isDefinition } of language.tokens(file, within)) {
    if (start >= within.end) break;
    if (end <= within.start || end === start) continue;
    const { line, character } = positions.positionAt(start);
    builder.push(line, character, end - start, TOKEN_TYPES.indexOf(type), isDefinition ? 1 : 0);
  }
  return { data: builder.build().data };
}

export function outline({ language, file, positions }: Target): DocumentSymbol[] {
  const symbolOf = (item: OutlineItem): DocumentSymbol => ({
    // Editors refuse a whole outline for one blank name.
    name: item.name.trim() || "(no name)",
    detail: item.detail,
    kind: SYMBOL_KINDS[item.kind],
    range: positions.rangeOf(item),
    selectionRange: positions.rangeOf(item.nameSpan),
    children: first(item.children ?? []).map(symbolOf),
  });
  return first(language.outline(file)).map(symbolOf);
}

/** For an editor that takes no tree. */
export function flattened(
  symbols: readonly DocumentSymbol[],
  uri: string,
  containerName?: string,
): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(children, uri, name),
  ]);
}

export function folds({ language, file, positions }: Target): FoldingRange[] {
  return first(language.folds(file))
    .map((span) => ({ startLine: positions.positionAt(span.start).line, endLine: positions.positionAt(span.end).line }))
    .filter(({ startLine, endLine }) => endLine > startLine);
}

export function hints({ language, file, positions }: Target, range: Range): InlayHint[] {
  return first(language.hints?.(file, positions.spanOf(range)) ?? []).map(({ offset, text }) => ({
    position: positions.positionAt(offset),
    label: text,
    paddingLeft: true,
  }));
}

export function links({ language, file, positions }: Target, files: Files): DocumentLink[] {
  return first(language.links?.(file) ?? []).map((link) => ({
    range: positions.rangeOf(link),
    target: files.positionsIn(link.target).uri,
  }));
}

export function formatting({ language, file, positions }: Target): TextEdit[] {
  const edits = [...(language.format.align?.(file.syntax) ?? [])];
  return edits.filter((edit) => edit.text !== file.source.slice(edit)).map((edit) => positions.textEditOf(edit));
}
