import type { ScheduleResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { Answered, Jump, Paged } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import type { PanelProps } from "./panel.js";
import { Scrubber } from "./Scrubber.js";
import { useChoice } from "./use-choice.js";
import { type PartyProps, poolName } from "./WithParty.js";

type Pool = ScheduleResult["pools"][number];
type Deadlock = NonNullable<Pool["deadlock"]>;

/** Each pool's verdict, and the steps that lead to its deadlock. */
export function Deadlocks({ party, partyPicker, ...props }: PartyProps): JSX.Element {
  const answer = useAnswer<ScheduleResult>("cave schedule", props.files, { party });
  return (
    <>
      <div class="bar">{partyPicker}</div>
      <p>Can a program that takes artifacts one at a time, in the listed order, deadlock?</p>
      <Answered answer={answer}>
        {({ pools, impossible, omitted }) => (
          <>
            {pools.length === 0 && <p class="tone-faint">No job can be scheduled.</p>}
            {omitted > 0 && <p class="tone-warning">Fixing the broken lines may change the answer.</p>}
            {impossible.length > 0 && <p class="tone-warning">Impossible jobs are not counted: they wait for ever.</p>}
            <Paged items={pools}>
              {(pool) => (
                <div class="pool">
                  <p>
                    <b>{poolName(pool)}</b>{" "}
                    <span class={pool.deadlockFree ? "tone-good" : "tone-warning"}>{verdictInWords(pool)}</span>
                  </p>
                  {pool.deadlock && <Steps {...props} pool={pool} deadlock={pool.deadlock} />}
                </div>
              )}
            </Paged>
          </>
        )}
      </Answered>
    </>
  );
}

function verdictInWords({ deadlock, deadlockFree }: Pool): string {
  if (deadlock) return `Yes, in ${deadlock.steps.length} steps.`;
  return deadlockFree ? "No. It is proved impossible." : "Not ruled out: the search ran out of steps.";
}

function Steps(props: PanelProps & { pool: Pool; deadlock: Deadlock }): JSX.Element {
  const { pool, deadlock, checked, goTo, pointOut } = props;
  const { steps, types } = deadlock;
  const [wanted, setWanted] = useChoice([checked.name, "deadlock", `${pool.party} ${pool.creature}`], steps.length);
  const done = steps.slice(0, wanted);
  const taken = new Map<string, number>();
  for (const { type, count } of done.flatMap(({ takes }) => takes)) taken.set(type, (taken.get(type) ?? 0) + count);

  function move(to: number): void {
    setWanted(to);
    const step = steps[to - 1];
    pointOut(step ? [{ line: step.line }] : []);
  }

  return (
    <>
      <Scrubber
        label={`Steps to the deadlock of ${poolName(pool)}`}
        count={steps.length + 1}
        at={done.length}
        reading={`${done.length} of ${steps.length}`}
        onMove={move}
      />
      <p>
        {types.map(({ type, have }) => (
          <span key={type} class="chip">
            {type}: {have - (taken.get(type) ?? 0)} of {have} free
          </span>
        ))}
      </p>
      <Paged items={done}>
        {({ index, line, name, takes, waitsFor }) => (
          <Jump onClick={() => goTo({ line })}>
            {name} ({index}) takes{" "}
            {takes.map(({ type, count }) => `${type} ×${count}`).join(", then ") || "only its creature"}. Next it needs{" "}
            {waitsFor} ×1.
          </Jump>
        )}
      </Paged>
      {done.length === 0 && <p class="tone-faint">No job has taken anything yet.</p>}
      {done.length === steps.length && <p class="tone-error">Now none of these jobs can get its next artifact.</p>}
    </>
  );
}
