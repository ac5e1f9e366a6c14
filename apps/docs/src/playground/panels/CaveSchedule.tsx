import type { ScheduleResult } from "@lorecheck/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Answered, Jump, Paged, Picker } from "../controls.js";
import { useAnswer } from "../use-answer.js";
import { Gantt } from "./Gantt.js";
import { type GoTo, withoutNotes } from "./panel.js";
import { Scrubber } from "./Scrubber.js";
import { useChoice } from "./use-choice.js";
import { type PartyProps, poolName } from "./WithParty.js";

type Pool = ScheduleResult["pools"][number];

export function CaveSchedule({ files, checked: { name }, goTo, party, partyPicker }: PartyProps): JSX.Element {
  const [order, setOrder] = useChoice([name, "order"], "file-order");
  const [wantedTime, setTime] = useChoice([name, "time"], 0);
  const schedule = useAnswer<ScheduleResult>("cave schedule", files, { order, party });
  const chart = useAnswer<string>("cave schedule", files, { order, party, output: "svg" });
  const times = useMemo(() => eventTimes(schedule.result?.pools ?? []), [schedule.result]);
  const at = times.findLastIndex((time) => time <= wantedTime);
  const time = times[at] ?? 0;
  const subject = party === "" ? "schedule" : `schedule-party-${party}`;
  return (
    <>
      <div class="bar">
        <Picker label="Order" value={order} choices={[["file-order", "file order"], "shortest"]} onPick={setOrder} />
        {partyPicker}
      </div>
      <Answered answer={schedule}>
        {({ pools, makespan, impossible, omitted }) => {
          const neverRun = impossible.filter((job) => party === "" || String(job.party) === party);
          return (
            <>
              {pools.length === 0 ? (
                <p class="tone-faint">No job can be scheduled.</p>
              ) : (
                <Scrubber
                  label="Time"
                  count={times.length}
                  at={at}
                  reading={`${time} of ${makespan} s`}
                  onMove={(to) => setTime(times[to] ?? 0)}
                />
              )}
              {pools.length > 0 && (
                <Answered answer={withoutNotes(chart)}>
                  {(svg) => (
                    <Gantt file={name} svg={svg} subject={subject} time={time} onPick={(line) => goTo({ line })} />
                  )}
                </Answered>
              )}
              <Paged items={pools}>
                {(pool) => {
                  const isWhole = omitted === 0 && !impossible.some((job) => belongsTo(pool, job));
                  return <PoolNow pool={pool} time={time} isWhole={isWhole} goTo={goTo} />;
                }}
              </Paged>
              {neverRun.length > 0 && <h2>Never run</h2>}
              <Paged items={neverRun}>
                {({ line, name: job, reason }) => (
                  <Jump onClick={() => goTo({ line })}>
                    {job} <span class="tone-error">is impossible: it {reason}</span>
                  </Jump>
                )}
              </Paged>
            </>
          );
        }}
      </Answered>
    </>
  );
}

function eventTimes(pools: readonly Pool[]): number[] {
  const times = pools.flatMap(({ jobs }) => jobs.flatMap(({ start, end }) => [start, end]));
  return [...new Set([0, ...times])].sort((a, b) => a - b);
}

function belongsTo(pool: Pool, job: ScheduleResult["impossible"][number]): boolean {
  return pool.party === null ? job.creature === pool.creature : job.party === pool.party;
}

interface PoolNowProps {
  readonly pool: Pool;
  readonly time: number;
  /** Whether it is sure that every one of its jobs is in the schedule. */
  readonly isWhole: boolean;
  readonly goTo: GoTo;
}

function PoolNow({ pool, time, isWhole, goTo }: PoolNowProps): JSX.Element {
  const unfinished = pool.jobs.filter(({ end }) => end > time);
  return (
    <div class="pool">
      <p>
        <b>{poolName(pool)}</b>{" "}
        {pool.artifacts.map(({ type, count, changes }) => (
          <span key={type} class="chip">
            {type}: {changes.findLast((change) => change.time <= time)?.free ?? count} of {count} free
          </span>
        ))}
      </p>
      {unfinished.length === 0 &&
        (isWhole ? (
          <p class="tone-faint">All its jobs are done.</p>
        ) : (
          <p class="tone-warning">Only the jobs that could be scheduled are done.</p>
        ))}
      <Paged items={unfinished}>
        {(job) => (
          <Jump onClick={() => goTo({ line: job.line })}>
            {job.name}{" "}
            {job.start <= time ? (
              <span class="tone-good">runs until {job.end} s</span>
            ) : (
              <span class="tone-warning">{startInWords(job)}</span>
            )}
          </Jump>
        )}
      </Paged>
    </div>
  );
}

function startInWords({ start, waitsFor }: Pool["jobs"][number]): string {
  if (waitsFor === null) return `is held back until ${start} s`;
  const lacks = [...(waitsFor.creature ? ["its creature"] : []), ...waitsFor.artifacts];
  return `starts at ${start} s, when it gets ${lacks.join(" and ")}`;
}
