import type { Diagnostic } from "@lorecheck/core";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { openShareLink } from "../lib/share-link.js";
import { CodeEditor } from "./code-editor.js";
import { editorText, exampleWorkspace, savedText, type Workspace, withFile } from "./workspace.js";

export interface Notice {
  readonly text: string;
  /** What to go back to, when files of the user's own were put away. */
  readonly undo?: Workspace;
}

export interface Desk {
  readonly workspace: Workspace;
  readonly notice: Notice | undefined;
  readonly editor: RefObject<CodeEditor | null>;
  /** The workspace with all that has been typed. */
  current(): Workspace;
  /** Shows a changed workspace. With `lost`, it says so and offers the old one back. */
  change(next: Workspace, lost?: string): void;
  tell(text: string): void;
}

/** Keeps the open files and the editor in step. The editor has the newest text; the workspace follows when typing pauses. */
export function useWorkspace(
  host: RefObject<HTMLElement | null>,
  onFix: RefObject<(diagnostic: Diagnostic) => void>,
): Desk {
  const [workspace, setWorkspace] = useState(exampleWorkspace);
  const [notice, setNotice] = useState<Notice>();
  const latest = useRef(workspace);
  const editor = useRef<CodeEditor | null>(null);

  function store(next: Workspace): void {
    latest.current = next;
    setWorkspace(next);
  }

  function current(): Workspace {
    editor.current?.flush();
    return latest.current;
  }

  function change(next: Workspace, lost?: string): void {
    const before = current();
    const [was, now] = [before.files[before.active]!, next.files[next.active]!];
    if (was.name !== now.name) editor.current?.open(editorText(now.text));
    else if (was !== now) editor.current?.replace(editorText(now.text));
    setNotice(lost && !before.example ? { text: lost, undo: before } : undefined);
    store(next);
  }

  useLayoutEffect(() => {
    const onEdit = (text: string): void => {
      const { files, active } = latest.current;
      store(
        withFile(latest.current, active, { name: files[active]!.name, text: savedText(text, files[active]!.text) }),
      );
    };
    editor.current = new CodeEditor(host.current!, onEdit, (diagnostic) => onFix.current?.(diagnostic));
    editor.current.open(editorText(workspace.files[0]!.text));
  }, []);

  useEffect(() => {
    const follow = (): Promise<void> =>
      openShareLink(location.hash).then(
        (shared) => shared && change(shared, "The link's files took the place of yours."),
        (error: Error) => setNotice({ text: error.message }),
      );
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return { workspace, notice, editor, current, change, tell: (text) => setNotice({ text }) };
}
