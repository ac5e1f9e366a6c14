import type { Diagnostic } from "@lorecheck/core";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openShareLink } from "../lib/share-link.js";
import { CodeEditor } from "./code-editor.js";
import { type LanguageClient, startLanguageClient } from "./language/client.js";
import { changesOf, type EditFiles } from "./language/commands.js";
import { withEdits } from "./language/edited-files.js";
import { uriOf } from "./language/server-files.js";
import { editorText, savedText } from "./line-ends.js";
import { asOpened, isLocked, type OpenFile, whyItWaits, withText } from "./open-file.js";
import { activeFile, exampleWorkspace, type Workspace, withFile } from "./workspace.js";

export interface Notice {
  readonly text: string;
  /** What to go back to, when files of the user's own were put aside. */
  readonly undo?: Workspace;
}

export interface Desk {
  readonly workspace: Workspace;
  /** The user's own files that others took the place of. They can be picked again for as long as the page is open. */
  readonly shelf: readonly Workspace[];
  readonly notice: Notice | undefined;
  readonly editor: RefObject<CodeEditor | null>;
  /** The workspace with all that has been typed. */
  current(): Workspace;
  /** Shows a changed workspace. With `displaced`, it says so, and puts the one before on the shelf. */
  change(next: Workspace, displaced?: string): void;
  /** Gives the file in the editor a new text, which is saved as UTF-8. */
  edit(text: string): void;
  /** Notes that the files as they are now have been downloaded or shared. */
  markSaved(): void;
  tell(text: string): void;
  /** Adds to the notice, and keeps its Undo. */
  tellAlso(text: string): void;
}

/** Keeps the open files and the editor in step. The editor has the newest text; the workspace follows when typing pauses. */
export function useWorkspace(
  host: RefObject<HTMLElement | null>,
  onFix: RefObject<(diagnostic: Diagnostic) => void>,
): Desk {
  const [workspace, setWorkspace] = useState(exampleWorkspace);
  const [shelf, setShelf] = useState<readonly Workspace[]>([]);
  const [notice, setNotice] = useState<Notice>();
  const latest = useRef(workspace);
  const unsaved = useRef(false);
  const editor = useRef<CodeEditor | null>(null);
  const language = useRef<LanguageClient | null>(null);

  function store(next: Workspace): void {
    latest.current = next;
    setWorkspace(next);
  }

  function current(): Workspace {
    editor.current?.flush();
    return latest.current;
  }

  function show(shown: Workspace): void {
    const file = activeFile(shown);
    const features = language.current?.extensionFor(file.name) ?? [];
    // Each reading of a file has a history of its own, so undo never brings back the text of a wrong encoding.
    editor.current?.show(file.original ?? file.name, editorText(file.text), isLocked(file), features);
    language.current?.setFiles(shown.files);
  }

  function change(next: Workspace, displaced?: string): void {
    const before = current();
    const isShelved = displaced !== undefined && !before.example;
    show(next);
    setShelf((shelved) => [...shelved.filter((other) => other !== next), ...(isShelved ? [before] : [])]);
    setNotice(isShelved ? { text: `${displaced} What you had is kept in the Example list.`, undo: before } : undefined);
    store(next);
  }

  function edited(file: OpenFile): Workspace {
    unsaved.current = true;
    // A share link in the address bar would now bring back an older text.
    if (location.hash) history.replaceState(null, "", location.pathname);
    return withFile(latest.current, latest.current.active, file);
  }

  function onEdit(typed: string): void {
    const file = activeFile(latest.current);
    const { name, original } = file;
    const text = savedText(typed, file.text);
    // Undoing every edit brings the original bytes back.
    store(edited(text === original?.text ? asOpened(name, original) : withText(file, text)));
  }

  function display(name: string): void {
    const { files } = current();
    change({ ...current(), active: files.findIndex((file) => file.name === name) });
    editor.current?.focus();
  }

  const editFiles: EditFiles = (edits) => {
    const before = current();
    const touched = before.files.filter(({ name }) => uriOf(name) in edits);
    const reason = whyItWaits("That edit", touched);
    if (reason) throw new Error(reason);
    const shown = activeFile(before);
    editor.current?.change((doc) => changesOf(edits[uriOf(shown.name)] ?? [], doc));
    if (touched.every((file) => file === shown)) return;
    const typed = edited(activeFile(current()));
    change({ ...typed, files: typed.files.map((file, at) => (at === typed.active ? file : withEdits(file, edits))) });
    // The editor's own undo would take back only the file that it shows.
    setNotice({ text: `Changed ${touched.map(({ name }) => name).join(", ")}.`, undo: before });
  };

  useLayoutEffect(() => {
    language.current = startLanguageClient({ display, editFiles });
    editor.current = new CodeEditor(host.current!, onEdit, (diagnostic) => onFix.current?.(diagnostic));
    show(workspace);
  }, []);

  useEffect(() => {
    const follow = (): Promise<void> =>
      openShareLink(location.hash).then(
        (shared) => shared && change(shared, "The link's files are open."),
        (error: Error) => setNotice({ text: error.message }),
      );
    follow();
    addEventListener("hashchange", follow);
    addEventListener("beforeunload", (event) => {
      current();
      if (unsaved.current) event.preventDefault();
    });
  }, []);

  return {
    workspace,
    shelf,
    notice,
    editor,
    current,
    change,
    edit: (text) => change(edited(withText(activeFile(current()), text))),
    markSaved: () => {
      unsaved.current = false;
    },
    tell: (text) => setNotice({ text }),
    tellAlso: (text) => setNotice((shown) => ({ ...shown, text: shown ? `${shown.text} ${text}` : text })),
  };
}
