// What can be asked of the server at the cursor, by a key or by a button.

import { findReferences, jumpToDefinition, type LSPPlugin } from "@codemirror/lsp-client";
import { type ChangeSpec, Facet, type Text } from "@codemirror/state";
import { type Command, type EditorView, showDialog } from "@codemirror/view";
import type { Diagnostic } from "@lorecheck/core";
import type { CodeAction, Position, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import { ask } from "./ask.js";

/** Applies the server's edits, which are by URI, to all their files or to none. */
export type EditFiles = (edits: Readonly<Record<string, readonly TextEdit[]>>) => void;

export const editsFiles = Facet.define<EditFiles, EditFiles | undefined>({ combine: ([first]) => first });

/** A promise that fails, in words for the user, if the server stops. */
export const serverStop = Facet.define<Promise<never>>();

function offsetOf({ line, character }: Position, doc: Text): number {
  return doc.line(line + 1).from + character;
}

export function changesOf(edits: readonly TextEdit[], doc: Text): ChangeSpec {
  return edits.map(({ range, newText }) => ({
    from: offsetOf(range.start, doc),
    to: offsetOf(range.end, doc),
    insert: newText,
  }));
}

/** Shows a dialog in the place of the one before. */
function prompt(view: EditorView, config: Parameters<typeof showDialog>[1]): Promise<HTMLFormElement | null> {
  view.dom.querySelector<HTMLElement>(".prompt .cm-dialog-close")?.click();
  return showDialog(view, { class: "prompt", focus: true, ...config }).result;
}

function refuseIfChanged(view: EditorView, doc: Text): void {
  if (view.state.doc !== doc) throw new Error("The text has changed since. Ask again.");
}

/** If the work fails, its message is shown. */
function command(work: (view: EditorView) => Promise<unknown>): Command {
  return (view) => {
    Promise.race([work(view), ...view.state.facet(serverStop)]).catch(({ message }: Error) =>
      prompt(view, { label: message, submitLabel: "OK" }),
    );
    return true;
  };
}

function applyEdit(view: EditorView, edit: WorkspaceEdit | null | undefined): void {
  if (edit?.changes) view.state.facet(editsFiles)?.(edit.changes);
}

/** A command for the name at the cursor. */
function onName(work: (view: EditorView, name: string, start: Position) => unknown): Command {
  return command(async (view) => {
    const { doc, selection } = view.state;
    const range = await ask<Range>(view, "prepareRename", (plugin) => ({
      position: plugin.toPosition(selection.main.head),
    }));
    if (range === null) throw new Error("Put the cursor on a name or an index first.");
    if (!range) return;
    view.focus();
    await work(view, doc.sliceString(offsetOf(range.start, doc), offsetOf(range.end, doc)), range.start);
  });
}

/** The library's own command takes one word for the name, and cannot refuse an edit to another file. */
const rename = onName(async (view, name, position) => {
  const { doc } = view.state;
  const form = await prompt(view, { label: "New name", input: { name: "name", value: name }, submitLabel: "Rename" });
  if (!form) return;
  refuseIfChanged(view, doc);
  const newName = new FormData(form).get("name");
  applyEdit(view, await ask<WorkspaceEdit>(view, "rename", () => ({ position, newName })));
});

function quickFixesIn(
  view: EditorView,
  rangeOf: (plugin: LSPPlugin) => Range,
): Promise<CodeAction[] | null | undefined> {
  const context = { diagnostics: [], only: ["quickfix"] };
  return ask<CodeAction[]>(view, "codeAction", (plugin) => ({ range: rangeOf(plugin), context }));
}

/** Makes a fix that has too many edits for a report to list. The server gives them all. */
export function unlistedFix({ code, line, column }: Diagnostic, title: string): Command {
  const start = { line: line - 1, character: column - 1 };
  return command(async (view) => {
    const actions = await quickFixesIn(view, () => ({ start, end: start }));
    if (actions === undefined) return;
    const wanted = actions?.find(
      (action) => action.diagnostics?.[0]?.code === code && action.title.toLowerCase() === title.toLowerCase(),
    );
    if (!wanted) throw new Error("This fix cannot be made by itself here.");
    applyEdit(view, wanted.edit);
  });
}

const quickFix = command(async (view) => {
  const { doc, selection } = view.state;
  const actions = await quickFixesIn(view, (plugin) => ({
    start: plugin.toPosition(doc.lineAt(selection.main.from).from),
    end: plugin.toPosition(doc.lineAt(selection.main.to).to),
  }));
  if (actions === undefined) return;
  if (!actions?.length) throw new Error("There is nothing to fix on this line.");
  const chosen = await choose(view, actions);
  if (!chosen) return;
  refuseIfChanged(view, doc);
  applyEdit(view, chosen.edit);
});

async function choose(view: EditorView, actions: readonly CodeAction[]): Promise<CodeAction | undefined> {
  let chosen: CodeAction | undefined;
  function menu(_view: EditorView, close: () => void): HTMLElement {
    const list = Object.assign(document.createElement("div"), { className: "bar" });
    list.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    for (const action of actions) {
      const button = list.appendChild(document.createElement("button"));
      Object.assign(button, { className: "cm-button", textContent: action.title });
      button.addEventListener("click", () => {
        chosen = action;
        close();
      });
    }
    return list;
  }
  await prompt(view, { content: menu });
  return chosen;
}

export const EDITOR_ACTIONS: readonly { readonly label: string; readonly key: string; readonly run: Command }[] = [
  { label: "Definition", key: "F12", run: onName(jumpToDefinition) },
  { label: "References", key: "Shift-F12", run: onName(findReferences) },
  { label: "Rename", key: "F2", run: rename },
  { label: "Quick fix", key: "Mod-.", run: quickFix },
];
