import type { FileReport } from "@lorecheck/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TextFile } from "../../lib/api.js";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { whyUnjudged } from "../Findings.js";
import { Prose } from "../Prose.js";
import { useAnswer } from "../use-answer.js";
import { Gantt } from "./Gantt.js";
import { type GoTo, type PanelProps, withoutNotes } from "./panel.js";
import { NAMING_KEYS, useChoice } from "./use-choice.js";

type RunsProps = Pick<PanelProps, "runs" | "goTo"> & {
  /** The name of the file in the editor. If it is a run, it is the one that is shown. */
  readonly showing: string;
};

/** The runs among the open files, judged against one of the caves among them. */
export function Runs({ runs: { answer, chooseCave }, showing, goTo }: RunsProps): JSX.Element {
  const [picked, pick] = useChoice(NAMING_KEYS.run, "");
  return (
    <Answered answer={answer}>
      {(judgement) => {
        const { runs, caves, cave = "" } = judgement;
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
          <>
            <div class="bar">
              {run && <Picker label="Run" value={run.name} choices={names} onPick={choose} />}
              {caves.length > 1 && <Picker label="Cave" value={cave} choices={caves} onPick={chooseCave} />}
            </div>
            {run ? (
              <Verdict run={run} files={answer.files} goTo={goToRun} />
            ) : (
              <NoRun reason={whyUnjudged(judgement)} />
            )}
          </>
        );
      }}
    </Answered>
  );
}

function NoRun({ reason }: { reason: string | undefined }): JSX.Element {
  return (
    <p class={reason ? "tone-warning" : "tone-faint"}>
      <Prose text={reason ?? "Open the log of your program's run together with its cave, and it is judged here."} />{" "}
      <a href="/cave/audit/">What a log must hold</a>
    </p>
  );
}

interface RunProps {
  readonly run: FileReport;
  readonly files: readonly TextFile[];
  readonly goTo: GoTo;
}

function Verdict({ run, files, goTo }: RunProps): JSX.Element {
  const { name, counts, diagnostics, unchecked, caveat } = run;
  if (unchecked)
    return (
      <p class="tone-error">
        It could not be judged, because <Prose text={unchecked} />.
      </p>
    );
  const firstWithHelp = new Map(diagnostics.toReversed().map((finding) => [finding.help, finding]));
  return (
    <>
      <p class={counts.error > 0 ? "verdict tone-error" : "verdict tone-good"}>
        {counts.error > 0 ? "This run is wrong." : "No error was found in this run."}
      </p>
      {caveat && <p class="tone-warning">Note: {caveat}.</p>}
      <RunChart key={name} run={run} files={files} goTo={goTo} />
      <Paged items={diagnostics}>
        {(finding) => (
          <>
            <Jump onClick={() => goTo(finding, name)}>
              <b class={`tone-${finding.severity}`}>line {finding.line}</b> <Prose text={finding.message} />
            </Jump>
            {finding.help && firstWithHelp.get(finding.help) === finding && (
              <p class="tone-faint">
                To fix it: <Prose text={finding.help} />.
              </p>
            )}
          </>
        )}
      </Paged>
    </>
  );
}

function RunChart({ run, files, goTo }: RunProps): JSX.Element {
  const pair = useMemo(() => files.filter(({ name }) => name === run.name || name === run.summary.cave), [files, run]);
  const chart = useAnswer<string>("cave audit", pair, { output: "svg" });
  return (
    <Answered answer={withoutNotes(chart)}>
      {(svg) => <Gantt file={run.name} svg={svg} subject="run" onPick={(line) => goTo({ line }, run.name)} />}
    </Answered>
  );
}
