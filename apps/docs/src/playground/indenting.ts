// In a Sanctum file a tab alone is an empty row, and a space after the tab is part of the row. So these keys, unlike
// CodeMirror's own, never leave a line of only tabs, and never copy or convert spaces.

import { type ChangeSpec, EditorSelection, type Line } from "@codemirror/state";
import type { Command, EditorView, KeyBinding } from "@codemirror/view";

/** Text that moves to the new line keeps its depth. */
const breakLine: Command = (view) => {
  const { state } = view;
  const edit = state.changeByRange(({ from, to }) => {
    const line = state.doc.lineAt(from);
    const before = state.sliceDoc(line.from, from);
    const after = state.sliceDoc(to, state.doc.lineAt(to).to);
    if (before.trim() === "") {
      const insert = after === "" ? "\n" : `\n${before}`;
      return { changes: { from: line.from, to, insert }, range: EditorSelection.cursor(line.from + insert.length) };
    }
    const moved = after.trimStart();
    const insert = moved === "" ? "\n" : `\n${before.replace(/[^\t].*/s, "")}`;
    return {
      changes: { from, to: to + after.length - moved.length, insert },
      range: EditorSelection.cursor(from + insert.length),
    };
  });
  view.dispatch(edit, { scrollIntoView: true, userEvent: "input" });
  return true;
};

function changeSelectedLines(view: EditorView, changeOf: (line: Line) => ChangeSpec): boolean {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const changes: ChangeSpec[] = [];
  const last = doc.lineAt(Math.max(from, to - 1)).number;
  for (let number = doc.lineAt(from).number; number <= last; number++) changes.push(changeOf(doc.line(number)));
  view.dispatch({ changes, userEvent: "input.indent" });
  return true;
}

const indent: Command = (view) =>
  changeSelectedLines(view, ({ from, text }) => (text.trim() === "" ? [] : { from, insert: "\t" }));

const outdent: Command = (view) =>
  changeSelectedLines(view, ({ from, text }) => (text.startsWith("\t") ? { from, to: from + 1 } : []));

export const typeTab: Command = (view) => {
  if (!view.state.selection.main.empty) return indent(view);
  view.dispatch(view.state.replaceSelection("\t"), { scrollIntoView: true, userEvent: "input" });
  return true;
};

const openLineBelow: Command = (view) => {
  view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.state.selection.main.head).to } });
  return breakLine(view);
};

export const INDENTING_KEYS: readonly KeyBinding[] = [
  { key: "Enter", run: breakLine, shift: breakLine },
  { key: "Mod-Enter", run: openLineBelow },
  { key: "Tab", run: typeTab, shift: outdent },
  { key: "Mod-]", run: indent },
  { key: "Mod-[", run: outdent },
];
