// What an editor shows at the cursor.

import { type Completion, CUTOFFS } from "@lorecheck/core/editor";
import { CompletionItemKind, type CompletionList, type Hover, MarkupKind, type Position } from "vscode-languageserver";
import type { Target } from "./files.js";
import { first } from "./first.js";

const COMPLETION_KINDS: Record<Completion["kind"], CompletionItemKind> = {
  reference: CompletionItemKind.Reference,
  function: CompletionItemKind.Function,
  value: CompletionItemKind.Value,
  keyword: CompletionItemKind.Keyword,
  file: CompletionItemKind.File,
};

const SORT_DIGITS = String(CUTOFFS.editorItems.value).length;

export function hover({ language, file, positions }: Target, position: Position): Hover | undefined {
  const found = language.hover(file, positions.offsetAt(position));
  return found && { range: positions.rangeOf(found), contents: { kind: MarkupKind.Markdown, value: found.markdown } };
}

export function completions({ language, file, positions }: Target, position: Position): CompletionList | undefined {
  const found = language.completions?.(file, positions.offsetAt(position));
  if (found === undefined) return undefined;
  const range = positions.rangeOf(found);
  const items = first(found.items).map(({ label, text = label, detail, kind }, rank) => ({
    label,
    detail,
    kind: COMPLETION_KINDS[kind],
    sortText: String(rank).padStart(SORT_DIGITS, "0"),
    textEdit: { range, newText: text },
  }));
  return { isIncomplete: items.length < found.items.length, items };
}
