import type { JobsResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { Answered, Jump, Paged } from "../controls.js";
import { Prose } from "../Prose.js";
import { useAnswer } from "../use-answer.js";
import { CaveSchedule } from "./CaveSchedule.js";
import { CaveTree } from "./CaveTree.js";
import { Deadlocks } from "./Deadlocks.js";
import type { PanelProps } from "./panel.js";
import { Repair } from "./Repair.js";
import { Runs } from "./Runs.js";
import { Views } from "./Views.js";
import { WithParty } from "./WithParty.js";

export function CavePanel(props: PanelProps): JSX.Element {
  return (
    <Views
      owner={[props.checked.name, "cave"]}
      views={{
        Jobs: <Jobs {...props} />,
        Tree: <CaveTree {...props} />,
        Schedule: <WithParty {...props} View={CaveSchedule} />,
        Deadlock: <WithParty {...props} View={Deadlocks} />,
        Runs: <Runs {...props} showing={props.checked.name} />,
        Repair: <Repair {...props} />,
      }}
    />
  );
}

function Jobs({ files, checked, goTo }: PanelProps): JSX.Element {
  const answer = useAnswer<JobsResult>("cave jobs", files, {});
  const {
    strictReaderStopsAt: line,
    strictReaderReason: reason,
    strictReaderDoubt: doubt,
  } = checked.summary as {
    strictReaderStopsAt: number | null;
    strictReaderReason: string;
    strictReaderDoubt: string | null;
  };
  return (
    <>
      <p>
        {line === null ? (
          doubt ? (
            <span class="tone-warning">
              Java reader: <Prose text={doubt} />.
            </span>
          ) : (
            "A Java program that reads fields with Scanner gets through this file."
          )
        ) : (
          <Jump onClick={() => goTo({ line })}>
            <b class="tone-warning">A Java program that reads fields with Scanner crashes at line {line}:</b>{" "}
            <Prose text={reason} />.
          </Jump>
        )}
      </p>
      <Answered answer={answer}>
        {({ jobs, omitted }) =>
          jobs.length === 0 ? (
            <p class={omitted > 0 ? "tone-warning" : "tone-faint"}>
              {omitted > 0 ? "No job could be judged. Fix the broken lines first." : "There is no job to judge."}
            </p>
          ) : (
            <Paged items={jobs.toSorted((a, b) => Number(a.feasible) - Number(b.feasible))}>
              {(job) => (
                <>
                  <Jump onClick={() => goTo({ line: job.line })}>
                    <b class={job.feasible ? "tone-good" : "tone-error"}>{job.feasible ? "feasible" : "impossible"}</b>{" "}
                    {job.name}{" "}
                    <span class="tone-faint">
                      job {job.index}, {job.time} s
                    </span>
                  </Jump>
                  {job.reason && (
                    <p class="tone-faint">
                      It {job.reason}. {job.help && <Prose text={`To fix it: ${job.help}.`} />}
                    </p>
                  )}
                </>
              )}
            </Paged>
          )
        }
      </Answered>
    </>
  );
}
