import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls.js";
import { addFile, deleteFile, renameFile } from "./file-actions.js";
import { faultInName, freeName, tidyName, UNTITLED } from "./file-names.js";
import type { OpenFile } from "./open-file.js";
import type { Desk } from "./use-workspace.js";
import { activeFile } from "./workspace.js";

/** The buttons that make, rename and delete a file. Give it a key that changes with the file in the editor. */
export function FileBar({ desk, children }: { desk: Desk; children: ComponentChildren }): JSX.Element {
  const [task, setTask] = useState<"Create" | "Rename">();
  const { files } = desk.workspace;
  const file = activeFile(desk.workspace);

  function finish(name?: string): void {
    if (name !== undefined) (task === "Create" ? addFile : renameFile)(desk, name);
    setTask(undefined);
    desk.editor.current?.focus();
  }

  if (task === "Create") {
    const name = freeName(UNTITLED, (wanted) => faultInName(wanted, files) !== undefined);
    return <NameForm verb={task} initial={name} others={files} onDone={finish} />;
  }
  if (task === "Rename") {
    return <NameForm verb={task} initial={file.name} others={files.filter((it) => it !== file)} onDone={finish} />;
  }
  return (
    <div class="bar">
      <Button aria-label="New file" onClick={() => setTask("Create")}>
        New
      </Button>
      <Button aria-label="Rename file" onClick={() => setTask("Rename")}>
        Rename
      </Button>
      {/* The second click of a double click would delete the next file. */}
      <Button aria-label="Delete file" onClick={({ detail }) => detail <= 1 && deleteFile(desk)}>
        Delete
      </Button>
      {children}
    </div>
  );
}

interface NameFormProps {
  readonly verb: string;
  readonly initial: string;
  /** The files whose names are taken. */
  readonly others: readonly OpenFile[];
  /** It gets no name if the user gave up. */
  onDone(name?: string): void;
}

function NameForm({ verb, initial, others, onDone }: NameFormProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(initial.lastIndexOf("/") + 1, initial.search(/(\.[^./]*)?$/));
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    const name = tidyName(field.current?.value ?? "");
    const found = faultInName(name, others);
    if (found) setFault(found);
    else onDone(name);
  }

  return (
    <form class="bar name-form" onSubmit={submit}>
      <input
        ref={field}
        class="control"
        aria-label="File name"
        aria-invalid={fault !== undefined}
        defaultValue={initial}
        autocapitalize="off"
        spellcheck={false}
        onInput={() => setFault(undefined)}
        onKeyDown={({ key }) => key === "Escape" && onDone()}
      />
      <button type="submit" class="control">
        {verb}
      </button>
      <Button onClick={() => onDone()}>Cancel</Button>
      {fault && (
        <p role="alert" class="problem">
          {fault}
        </p>
      )}
    </form>
  );
}
