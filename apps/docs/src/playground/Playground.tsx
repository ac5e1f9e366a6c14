import type { Diagnostic } from "@lorecheck/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Answered, Button, FollowsFrom } from "./controls.js";
import { EditorKeys } from "./EditorKeys.js";
import { EncodingNote } from "./EncodingNote.js";
import { FileBar } from "./FileBar.js";
import { FileList } from "./FileList.js";
import { Findings } from "./Findings.js";
import { chooseEncoding } from "./file-actions.js";
import { applyFix, type Fix, fixAll, mayFix } from "./fixes.js";
import { NoticeLine } from "./NoticeLine.js";
import { BoardPanel } from "./panels/BoardPanel.js";
import { CavePanel } from "./panels/CavePanel.js";
import type { GoTo, PanelProps } from "./panels/panel.js";
import { Runs } from "./panels/Runs.js";
import { SanctumPanel } from "./panels/SanctumPanel.js";
import type { Arrival } from "./storage/address.js";
import type { Shelf } from "./storage/shelf.js";
import { Toolbar } from "./Toolbar.js";
import { useIsSlow } from "./use-answer.js";
import { useFindings } from "./use-findings.js";
import { usePageEvents } from "./use-page-events.js";
import { useWorkspace } from "./use-workspace.js";
import { activeFile } from "./workspace.js";

const PANELS: Readonly<Record<string, (props: PanelProps) => JSX.Element>> = {
  cave: CavePanel,
  sanctum: SanctumPanel,
  board: BoardPanel,
};

/** A longer list of files gets a filter. */
const FEW_FILES = 6;

export function Playground({ shelf, arrival }: { shelf: Shelf; arrival: Arrival }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const onFix = useRef<(diagnostic: Diagnostic, fix?: Fix) => void>(() => undefined);
  const desk = useWorkspace(host, onFix, shelf, arrival);
  usePageEvents(desk);
  const { workspace, editor, current, edit } = desk;
  const file = activeFile(workspace);
  const { check: answer, runs, all } = useFindings(workspace);
  const isBlank = workspace.files.length === 1 && file.text === "" && !file.original;
  const report = isBlank ? undefined : all.result;
  const judgement = runs.answer.result;
  const [filter, setFilter] = useState("");
  const hasFilter = workspace.files.length > FEW_FILES;
  useEffect(() => setFilter(""), [workspace.id, hasFilter]);
  // The panels are about the files that were last checked, and cannot tell that there are newer ones.
  const isPanelStale = (useIsSlow(answer.busy) || answer.error !== undefined) && report !== undefined;
  const checkedFile = answer.files.find(({ name }) => name === file.name);
  const alone = useMemo(() => (checkedFile ? [checkedFile] : []), [checkedFile]);
  const checked = answer.result?.files.find(({ name }) => name === file.name);
  const Panel = checked?.codes["text/undecodable"] ? undefined : PANELS[checked?.format ?? ""];
  const found = report?.files.find(({ name }) => name === file.name);
  const isFoundCurrent = found === checked && checked ? answer.current : all.current;

  useEffect(() => editor.current?.setFormat(checked?.format), [checked?.format, file.name, file.original]);
  useEffect(() => {
    if (isFoundCurrent) editor.current?.underline(found?.diagnostics ?? []);
  }, [isFoundCurrent, found, file.name]);

  const goTo: GoTo = (place, name = file.name) => {
    desk.display(name);
    editor.current?.goTo(place);
  };

  onFix.current = (diagnostic, fix = diagnostic.fix) => {
    if (fix && checked && answer.current) applyFix(desk, checked, diagnostic, fix);
  };

  return (
    <>
      <Toolbar desk={desk} />
      <NoticeLine desk={desk} />
      <div class="desk">
        <section class="pane" aria-label="Editor">
          <FileBar key={`${workspace.id}/${file.name}`} desk={desk}>
            <Button
              disabled={!checked?.diagnostics.some(({ fix }) => fix)}
              onClick={() => checked && fixAll(desk, checked)}
            >
              Fix all
            </Button>
            {hasFilter && (
              <input
                type="search"
                class="control file-filter"
                aria-label="Filter files"
                placeholder={`Filter ${workspace.files.length} files`}
                value={filter}
                onInput={(event) => setFilter(event.currentTarget.value)}
              />
            )}
          </FileBar>
          <FileList
            files={workspace.files}
            active={file.name}
            report={answer.error ? undefined : report}
            unjudged={judgement?.unjudged ?? []}
            filter={filter}
            onPick={desk.display}
          />
          <EncodingNote
            file={file}
            onReadAs={(encoding) => chooseEncoding(desk, encoding)}
            onConvert={() => edit(activeFile(current()).text, "Converted")}
          />
          <div ref={host} class="editor" />
          <EditorKeys onRun={(command) => editor.current?.run(command)} />
          <section class="findings" aria-label="Findings">
            {isBlank ? (
              <p class="tone-faint">Type or paste a file above, or pick an example.</p>
            ) : (
              <Answered answer={all}>
                {(result) => (
                  <Findings
                    report={result}
                    judgement={judgement}
                    active={file.name}
                    goTo={goTo}
                    onFix={answer.current ? onFix.current : undefined}
                  />
                )}
              </Answered>
            )}
          </section>
        </section>
        <section class={isPanelStale ? "pane stale" : "pane"} aria-label="What the file does">
          {isPanelStale && <p class="bar">This side is out of date: your latest changes have not been checked.</p>}
          <FollowsFrom answer={answer}>
            {Panel && checked ? (
              <Panel
                key={checked.format === "sanctum" ? "set" : file.name}
                files={checked.format === "sanctum" ? answer.files : alone}
                openFiles={answer.files}
                checked={checked}
                runs={runs}
                goTo={goTo}
                pointOut={(places) => editor.current?.pointOut(places)}
                watchCursor={(onMove) => editor.current?.watchCursor(onMove)}
                rewrite={(before, text) =>
                  mayFix(desk) && activeFile(current()).text === before.text && edit(text, "Repaired")
                }
              />
            ) : !checked?.format && (judgement?.cave || judgement?.unjudged.includes(file.name)) ? (
              <div class="view">
                <Runs runs={runs} showing={file.name} goTo={goTo} />
              </div>
            ) : (
              <p class="view tone-faint">
                Once the file can be read and its format is known, this side shows what it does.
              </p>
            )}
          </FollowsFrom>
        </section>
      </div>
    </>
  );
}
