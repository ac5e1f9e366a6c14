import type { Diagnostic } from "@lorecheck/core";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openShareLink } from "../lib/share-link.js";
import { CodeEditor } from "./code-editor.js";
import { editorText, savedText } from "./line-ends.js";
import { exampleWorkspace, isLocked, type OpenFile, type Workspace, withFile } from "./workspace.js";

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
  /** Gives the file in the editor a new text. */
  edit(text: string): void;
  /** Notes that the files as they are now have been downloaded or shared. */
  markSaved(): void;
  tell(text: string): void;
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

  function store(next: Workspace): void {
    latest.current = next;
    setWorkspace(next);
  }

  function current(): Workspace {
    editor.current?.flush();
    return latest.current;
  }

  function show(file: OpenFile): void {
    editor.current?.show(file.name, editorText(file.text), isLocked(file));
  }

  function change(next: Workspace, displaced?: string): void {
    const before = current();
    const isShelved = displaced !== undefined && !before.example;
    show(next.files[next.active]!);
    setShelf((shelved) => [...shelved.filter((other) => other !== next), ...(isShelved ? [before] : [])]);
    setNotice(isShelved ? { text: `${displaced} What you had is kept in the Example list.`, undo: before } : undefined);
    store(next);
  }

  function edited(text: string): Workspace {
    const { files, active } = latest.current;
    unsaved.current = true;
    // A share link in the address bar would now bring back an older text.
    if (location.hash) history.replaceState(null, "", location.pathname);
    return withFile(latest.current, active, { name: files[active]!.name, text });
  }

  useLayoutEffect(() => {
    const onEdit = (text: string): void =>
      store(edited(savedText(text, latest.current.files[latest.current.active]!.text)));
    editor.current = new CodeEditor(host.current!, onEdit, (diagnostic) => onFix.current?.(diagnostic));
    show(workspace.files[0]!);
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
    edit: (text) => change(edited(text)),
    markSaved: () => {
      unsaved.current = false;
    },
    tell: (text) => setNotice({ text }),
  };
}
