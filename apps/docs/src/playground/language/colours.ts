// Colours the text that is in view, by the server's semantic tokens. A token of type `number` gets `.token-number`.

import { LSPPlugin } from "@codemirror/lsp-client";
import { type Extension, Prec, RangeSetBuilder, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { SemanticTokens } from "vscode-languageserver";
import { ask } from "./ask.js";

/** Lines down, characters along, length, type and modifiers. */
const NUMBERS_IN_TOKEN = 5;

function marksOf({ data }: SemanticTokens, types: readonly string[], doc: Text): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  let line = 1;
  let character = 0;
  for (let at = 0; at < data.length; at += NUMBERS_IN_TOKEN) {
    const [down = 0, along = 0, length = 0, type = 0] = data.slice(at, at + NUMBERS_IN_TOKEN);
    line += down;
    character = down > 0 ? along : character + along;
    const from = doc.line(line).from + character;
    marks.add(from, from + length, Decoration.mark({ class: `token-${types[type]}` }));
  }
  return marks.finish();
}

class Colours {
  marks = Decoration.none;
  private readonly view: EditorView;
  private isOutdated = true;
  private isAsking = false;

  constructor(view: EditorView) {
    this.view = view;
    queueMicrotask(() => this.refresh());
  }

  update({ docChanged, viewportChanged, changes }: ViewUpdate): void {
    if (!docChanged && !viewportChanged) return;
    this.marks = this.marks.map(changes);
    this.isOutdated = true;
    queueMicrotask(() => this.refresh());
  }

  /** One request at a time, so that fast typing in a long file builds no queue. */
  private async refresh(): Promise<void> {
    if (this.isAsking || !this.isOutdated) return;
    const { view } = this;
    const [from, to] = [view.visibleRanges[0]?.from ?? 0, view.visibleRanges.at(-1)?.to ?? 0];
    this.isOutdated = false;
    this.isAsking = true;
    const tokens = await ask<SemanticTokens>(view, "semanticTokens/range", (plugin) => ({
      range: { start: plugin.toPosition(from), end: plugin.toPosition(to) },
    })).catch(() => null);
    this.isAsking = false;
    if (tokens !== undefined) {
      const types = LSPPlugin.get(view)?.client.serverCapabilities?.semanticTokensProvider?.legend.tokenTypes ?? [];
      this.marks = tokens ? marksOf(tokens, types, view.state.doc) : Decoration.none;
      view.dispatch({});
    }
    await this.refresh();
  }
}

/** The highest marks lie innermost, so that a token never cuts an underline in two. */
export const COLOURS: Extension = Prec.highest(ViewPlugin.fromClass(Colours, { decorations: ({ marks }) => marks }));
