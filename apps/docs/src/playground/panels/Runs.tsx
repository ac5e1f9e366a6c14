import type { FileReport, Report } from "@lorecheck/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TextFile } from "../../lib/api.js";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { Gantt } from "./Gantt.js";
import { type GoTo, type PanelProps, withoutNotes } from "./panel.js";
import { useChoice } from "./use-choice.js";

type RunsProps = Pick<PanelProps, "openFiles" | "goTo"> & {
  /** The name of the file in the editor. If it is a run, it is the one that is shown. */
  readonly showing: string;
};

/** The runs among the open files, judged against the cave among them. */
export function Runs(props: RunsProps): JSX.Element {
  if (props.openFiles.length > 1) return <Audit {...props} />;
  return (
    <p class="tone-faint">
      Open the log of your program's run together with this cave, and it is judged here.{" "}
      <a href="/cave/audit/">What a log must hold</a>
    </p>
  );
}

function Audit({ openFiles, showing, goTo }: RunsProps): JSX.Element {
  const answer = useAnswer<Report>("cave audit", openFiles, {});
  const [picked, pick] = useChoice(["run"], "");
  return (
    <Answered answer={answer}>
      {({ files: runs }) => {
        const names = runs.map(({ name }) => name);
        const run = runs[names.indexOf(showing)] ?? runs[names.indexOf(picked)] ?? runs[0];
        const goToRun: GoTo = (place, name) => {
          if (run) pick(run.name);
          goTo(place, name);
        };
        const choose = (name: string): void => {
          pick(name);
          if (names.includes(showing)) goTo({ line: 1, endColumn: 1 }, name);
        };
        return (
          run && (
            <>
              <div class="bar">
                <Picker label="Run" value={run.name} choices={names} onPick={choose} />
              </div>
              <Verdict run={run} goTo={goToRun} />
              {!run.unchecked && <RunChart key={run.name} run={run} files={answer.files} goTo={goToRun} />}
            </>
          )
        );
      }}
    </Answered>
  );
}

function Verdict({ run, goTo }: { run: FileReport; goTo: GoTo }): JSX.Element {
  const { name, counts, diagnostics, unchecked, caveat } = run;
  if (unchecked) return <p class="tone-error">It could not be judged, because {unchecked.replaceAll("`", "")}.</p>;
  return (
    <>
      <p class={counts.error > 0 ? "verdict tone-error" : "verdict tone-good"}>
        {counts.error > 0 ? "This run is wrong." : "No error was found in this run."}
      </p>
      {caveat && <p class="tone-warning">Note: {caveat}.</p>}
      <Paged items={diagnostics}>
        {(finding) => (
          <>
            <Jump onClick={() => goTo(finding, name)}>
              <b class={`tone-${finding.severity}`}>line {finding.line}</b> {finding.message}
            </Jump>
            {finding.help && <p class="tone-faint">To fix it: {finding.help}.</p>}
          </>
        )}
      </Paged>
    </>
  );
}

function RunChart({ run, files, goTo }: { run: FileReport; files: readonly TextFile[]; goTo: GoTo }): JSX.Element {
  const pair = useMemo(() => files.filter(({ name }) => name === run.name || name === run.summary.cave), [files, run]);
  const chart = useAnswer<string>("cave audit", pair, { output: "svg" });
  return (
    <Answered answer={withoutNotes(chart)}>
      {(svg) => <Gantt file={run.name} svg={svg} subject="run" onPick={(line) => goTo({ line }, run.name)} />}
    </Answered>
  );
}
