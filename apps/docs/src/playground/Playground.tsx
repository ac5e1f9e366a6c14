import type { Diagnostic, FixResult, Report } from "@lorecheck/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Answered, Button, Picker } from "./controls.js";
import { EditorKeys } from "./EditorKeys.js";
import { EncodingNote } from "./EncodingNote.js";
import { engineFor } from "./engine/engine.js";
import { Findings } from "./Findings.js";
import { isEdited, readAs, readFiles, whyItWaits } from "./open-file.js";
import { BoardPanel } from "./panels/BoardPanel.js";
import { CavePanel } from "./panels/CavePanel.js";
import type { GoTo, PanelProps } from "./panels/panel.js";
import { Runs } from "./panels/Runs.js";
import { SanctumPanel } from "./panels/SanctumPanel.js";
import { Toolbar } from "./Toolbar.js";
import { useAnswer } from "./use-answer.js";
import { useWorkspace } from "./use-workspace.js";
import { activeFile, withFile, withFilesAdded } from "./workspace.js";

const PANELS: Readonly<Record<string, (props: PanelProps) => JSX.Element>> = {
  cave: CavePanel,
  sanctum: SanctumPanel,
  board: BoardPanel,
};
const MOST_NAMES = 5;
const WELCOME = "Type below, or drop files or a zip on this page. They are checked here, and never leave your browser.";

function leftOut(skipped: readonly string[]): string {
  const more = skipped.length > MOST_NAMES ? ` and ${skipped.length - MOST_NAMES} more` : "";
  return `Not opened, and so not in a download: ${skipped.slice(0, MOST_NAMES).join(", ")}${more}.`;
}

export function Playground(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const onFix = useRef<(diagnostic: Diagnostic) => void>(() => undefined);
  const { workspace, shelf, notice, editor, current, change, edit, markSaved, tell, tellAlso } = useWorkspace(
    host,
    onFix,
  );
  const { files, active } = workspace;
  const file = activeFile(workspace);
  const answer = useAnswer<Report>("check", files, {});
  const checkedFile = answer.files.find(({ name }) => name === file.name);
  const alone = useMemo(() => (checkedFile ? [checkedFile] : []), [checkedFile]);
  const checked = answer.result?.files.find(({ name }) => name === file.name);
  const Panel = checked?.codes["text/undecodable"] ? undefined : PANELS[checked?.format ?? ""];

  useEffect(() => editor.current?.setFormat(checked?.format), [checked?.format, file.name, file.original]);
  useEffect(() => {
    if (answer.current) editor.current?.underline(checked?.diagnostics ?? []);
  }, [answer.current, checked, file.name]);

  const goTo: GoTo = (place, name = file.name) => {
    const position = files.findIndex((other) => other.name === name);
    if (position !== active && position >= 0) change({ ...current(), active: position });
    editor.current?.goTo(place);
  };

  /** Whether the file in the editor may be fixed. If not, the notice says why. */
  function mayFix(): boolean {
    const reason = whyItWaits("A fix", [activeFile(current())]);
    if (reason) tell(reason);
    return reason === undefined;
  }

  onFix.current = ({ code, fix }) => {
    if (!fix || !answer.current || !editor.current?.isSettled || !mayFix()) return;
    if (fix.tooManyEdits) fixAll(code);
    else if (code === "cave/byte-order-mark") edit(file.text.slice(1));
    else editor.current.apply(fix.edits);
  };

  /** Makes the safe fixes of one rule, or of all. */
  async function fixAll(rule?: string): Promise<void> {
    if (!mayFix()) return;
    const before = current();
    try {
      const { text } = await engineFor("fix").run({
        operation: "fix",
        files: [activeFile(before)],
        options: { output: "json", format: checked?.format ?? undefined, select: rule },
      });
      const result: FixResult = JSON.parse(text);
      const [fixed] = result.files;
      // What was typed in the meantime is worth more than the fix.
      if (fixed && current() === before) edit(fixed.text);
    } catch (error) {
      tell((error as Error).message);
    }
  }

  async function chooseEncoding(encoding: string): Promise<void> {
    const before = current();
    const shown = activeFile(before);
    if (!shown.original) return;
    const reread = await readAs(shown.name, shown.original, encoding);
    const displaced = isEdited(shown) ? "The file was read again, without your edits." : undefined;
    if (current() === before) change(withFile(before, before.active, reread), displaced);
  }

  async function open(chosen: readonly File[]): Promise<void> {
    if (chosen.length === 0) return;
    try {
      const { files: added, skipped } = await readFiles(chosen);
      const replaces = current().files.some(({ name }) => added.some((other) => other.name === name));
      if (added.length === 0) tell("No text file was opened.");
      else change(withFilesAdded(current(), added), replaces ? "A file with the same name was replaced." : undefined);
      if (skipped.length > 0) tellAlso(leftOut(skipped));
    } catch (error) {
      tell(
        error instanceof DOMException
          ? "That cannot be read. To open a folder, zip it or choose the files in it."
          : (error as Error).message,
      );
    }
  }

  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag);
  }, []);

  return (
    <>
      <Toolbar
        example={workspace.example}
        shelf={shelf}
        onSaved={markSaved}
        current={current}
        onReplace={(next) => change(next, "Other files are open.")}
        onOpen={open}
        onNotice={tell}
      />
      <p role="status" class="notice">
        {notice?.text ?? <span class="tone-faint">{WELCOME}</span>}{" "}
        {notice?.undo && <Button onClick={() => change(notice.undo!, "That was undone.")}>Undo</Button>}
      </p>
      <div class="desk">
        <section class="pane" aria-label="Editor">
          <div class="bar">
            <Picker
              label="Showing"
              value={String(active)}
              choices={files.map(({ name }, position) => [String(position), name] as const)}
              onPick={(position) => change({ ...current(), active: Number(position) })}
            />
            <Button disabled={!checked?.diagnostics.some(({ fix }) => fix)} onClick={() => fixAll()}>
              Fix all
            </Button>
            {files.length > 1 && (
              <Button
                onClick={() =>
                  change({ files: current().files.toSpliced(active, 1), active: 0 }, `${file.name} was closed.`)
                }
              >
                Close
              </Button>
            )}
          </div>
          <EncodingNote file={file} onReadAs={chooseEncoding} onConvert={() => edit(activeFile(current()).text)} />
          <div ref={host} class="editor" />
          <EditorKeys onRun={(command) => editor.current?.run(command)} />
          <section class="findings" aria-label="Findings">
            <Answered answer={answer}>
              {(report) => (
                <Findings
                  report={report}
                  active={file.name}
                  goTo={goTo}
                  onFix={answer.current ? onFix.current : undefined}
                />
              )}
            </Answered>
          </section>
        </section>
        <section class="pane" aria-label="What the file does">
          {Panel && checked ? (
            <Panel
              key={checked.format === "sanctum" ? "set" : file.name}
              files={checked.format === "sanctum" ? answer.files : alone}
              openFiles={answer.files}
              checked={checked}
              goTo={goTo}
              pointOut={(places) => editor.current?.pointOut(places)}
              watchCursor={(onMove) => editor.current?.watchCursor(onMove)}
              rewrite={(before, text) => mayFix() && activeFile(current()).text === before.text && edit(text)}
            />
          ) : !checked?.format && answer.result?.files.some(({ format }) => format === "cave") ? (
            <div class="view">
              <Runs openFiles={answer.files} showing={file.name} goTo={goTo} />
            </div>
          ) : (
            <p class="view tone-faint">
              Once the file can be read and its format is known, this side shows what it does.
            </p>
          )}
        </section>
      </div>
    </>
  );
}
