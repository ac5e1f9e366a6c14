import type { Diagnostic } from "@lorecheck/core";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CodeEditor } from "./code-editor.js";
import { inBrief } from "./file-names.js";
import { type LanguageClient, startLanguageClient } from "./language/client.js";
import { changesOf, type EditFiles } from "./language/commands.js";
import { withEdits } from "./language/edited-files.js";
import { uriOf } from "./language/server-files.js";
import { editorText, savedText } from "./line-ends.js";
import { asOpened, isLocked, whyItWaits, withText } from "./open-file.js";
import { allChoices, replaceChoices, watchChoices } from "./panels/use-choice.js";
import { Rewrites } from "./rewrites.js";
import { type Arrival, idInHistory, noteInHistory } from "./storage/address.js";
import type { Shelf } from "./storage/shelf.js";
import { activeFile, showing, type Workspace, withActiveFile, withFiles } from "./workspace.js";

export interface Notice {
  readonly text: string;
  /** By the text of their buttons. They are offered only until the next edit, which they would throw away. */
  readonly actions?: Readonly<Record<string, () => void>>;
}

export interface Desk {
  readonly workspace: Workspace;
  readonly shelf: Shelf;
  readonly notice: Notice | undefined;
  readonly editor: RefObject<CodeEditor | null>;
  readonly language: RefObject<LanguageClient | null>;
  /** The workspace with all that has been typed. */
  current(): Workspace;
  /** Shows and stores a change to the open set. */
  change(next: Workspace, notice?: Notice): void;
  /** Opens another set, with the view that it last had. */
  switchTo(next: Workspace, notice?: Notice): void;
  /** Gives the open set the files that it had before. */
  restore(before: Workspace): void;
  /** Lets a set go on under another id. It tells whether that is the open one. */
  changeId(id: string, newId: string): boolean;
  /** Shows the file of this name. */
  display(name: string): void;
  /** Gives the file in the editor a new text, which is saved as UTF-8. `verb` says what was done, as "Fixed" does. */
  edit(text: string, verb: string): void;
  tell(text: string): void;
  /** Adds to the notice, and keeps its actions. */
  tellAlso(text: string): void;
}

/**
 * Keeps the open files, the editor and the shelf in step. The editor has the newest text; the others follow when
 * typing pauses. The desk's functions stay good from one render to the next.
 */
export function useWorkspace(
  host: RefObject<HTMLElement | null>,
  onFix: RefObject<(diagnostic: Diagnostic) => void>,
  shelf: Shelf,
  { workspace: first, warning }: Arrival,
): Desk {
  const [workspace, setWorkspace] = useState(() => inItsView(first));
  const [notice, setNotice] = useState<Notice | undefined>(warning ? { text: warning } : undefined);
  const latest = useRef(workspace);
  const editor = useRef<CodeEditor | null>(null);
  const language = useRef<LanguageClient | null>(null);
  const [rewrites] = useState(() => new Rewrites());

  function inItsView(opened: Workspace): Workspace {
    const { active, choices } = shelf.viewOf(opened) ?? { active: opened.active, choices: [] };
    replaceChoices(choices);
    return { ...opened, active: opened.files[active] ? active : 0 };
  }

  function keepView(): void {
    shelf.keepView(latest.current, { active: latest.current.active, choices: allChoices() });
  }

  function store(next: Workspace): void {
    const isEdit = next.files !== latest.current.files;
    // A share link in the address bar would now bring back an older text.
    if (isEdit && location.hash && idInHistory() === next.id) noteInHistory(next, "replaceState");
    latest.current = next;
    setWorkspace(next);
    shelf.keep(next);
    shelf.markLatest(next);
    keepView();
  }

  function current(): Workspace {
    editor.current?.flush();
    return latest.current;
  }

  function show(shown: Workspace): void {
    const file = activeFile(shown);
    const features = language.current?.extensionFor(file.name) ?? [];
    editor.current?.show(file, editorText(file.text), isLocked(file), features);
    language.current?.setFiles(shown.files);
  }

  function change(next: Workspace, told?: Notice): void {
    show(next);
    setNotice(told);
    store(next);
  }

  function switchTo(next: Workspace, told?: Notice): void {
    current();
    // A link in the address bar stays in the history, since its files are stored nowhere else.
    const leavesLink = location.hash !== "" && idInHistory() === latest.current.id;
    noteInHistory(next, leavesLink ? "pushState" : "replaceState");
    editor.current?.forgetHistories();
    rewrites.forget();
    latest.current = inItsView(next);
    change(latest.current, told);
  }

  function restore(before: Workspace): void {
    change(showing(withFiles(current(), before.files), activeFile(before).name), { text: "That was undone." });
  }

  function changeId(id: string, newId: string): boolean {
    if (latest.current.id !== id) return false;
    store({ ...latest.current, id: newId });
    noteInHistory(latest.current, "replaceState");
    return true;
  }

  /** Makes a change that both the notice's Undo and the editor's take back whole. */
  function rewrite(before: Workspace, after: Workspace, text: string): void {
    rewrites.note(before.files, after.files);
    change(after, { text, actions: { Undo: () => restore(before) } });
  }

  function edit(text: string, verb: string): void {
    const before = current();
    const file = activeFile(before);
    rewrite(before, withActiveFile(before, withText(file, text)), `${verb} ${file.name}.`);
  }

  function onEdit(typed: string, isRetraced: boolean): void {
    const file = activeFile(latest.current);
    const retraced = isRetraced && rewrites.retrace(latest.current.files, file, typed);
    if (retraced) {
      const { files, changed, left } = retraced;
      const caution = left.length > 0 ? ` Not ${inBrief(left)}, which you have changed since.` : "";
      change(withFiles(latest.current, files), { text: `Restored ${inBrief(changed)}.${caution}` });
      return;
    }
    const { name, original } = file;
    const text = savedText(typed, file.text);
    setNotice((shown) => (shown?.actions ? { text: shown.text } : shown));
    // Undoing every edit brings the original bytes back.
    store(withActiveFile(latest.current, text === original?.text ? asOpened(name, original) : withText(file, text)));
  }

  function display(name: string): void {
    const before = current();
    if (activeFile(before).name === name) return;
    const next = showing(before, name);
    show(next);
    setNotice((shown) => (shown?.actions ? shown : undefined));
    store(next);
  }

  const editFiles: EditFiles = (edits) => {
    const before = current();
    const touched = before.files.filter(({ name }) => uriOf(name) in edits);
    const reason = whyItWaits("That edit", touched);
    if (reason) throw new Error(reason);
    const shown = activeFile(before);
    editor.current?.change((doc) => changesOf(edits[uriOf(shown.name)] ?? [], doc));
    if (touched.every((file) => file === shown)) return;
    const typed = current();
    const files = typed.files.map((file, at) => (at === typed.active ? file : withEdits(file, edits)));
    rewrite(before, withFiles(typed, files), `Changed ${inBrief(touched.map(({ name }) => name))}.`);
  };

  useLayoutEffect(() => {
    if (!host.current) return;
    language.current = startLanguageClient({
      display(name) {
        display(name);
        editor.current?.focus();
      },
      editFiles,
    });
    editor.current = new CodeEditor(host.current, onEdit, (diagnostic) => onFix.current?.(diagnostic));
    noteInHistory(workspace, "replaceState");
    show(workspace);
    store(workspace);
    watchChoices(keepView);
  }, []);

  return {
    workspace,
    shelf,
    notice,
    editor,
    language,
    current,
    change,
    switchTo,
    restore,
    changeId,
    display,
    edit,
    tell: (text) => setNotice({ text }),
    tellAlso: (text) => setNotice((shown) => ({ ...shown, text: shown ? `${shown.text} ${text}` : text })),
  };
}
