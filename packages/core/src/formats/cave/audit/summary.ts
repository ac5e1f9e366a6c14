import type { Source } from "../../../base/source.js";
import { counted, formatCount, listed } from "../../../base/words.js";
import type { Analysis } from "../../../contract/summary.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { runChart } from "./chart.js";
import { AUDIT_CUTOFFS } from "./limits.js";
import { type Run, tidied } from "./model/run.js";
import type { Obstacle } from "./syntax/log.js";

export const TWO_FORMS =
  "A run is a table with the headings `job,start,end` and rows such as `51,0.00,8.02`, " +
  "or lines such as `0.00 start 51` and `8.02 end 51`";

export function analyseObstacle(source: Source, { reason, at }: Obstacle): Analysis {
  const unchecked = `${reason}${at ? ` (line ${source.lineAt(at.start)})` : ""}. ${TWO_FORMS}`;
  return { summary: {}, unchecked, rows: () => [] };
}

export function analyseRun(run: Run): Analysis {
  const { executions, firsts, isTimed } = run.timeline;
  const { scale } = run.pace;
  const summary = {
    cave: run.roster.cave.source.name,
    form: run.log.form,
    orderedBy: isTimed ? "time" : "line",
    started: firsts.length,
    ended: firsts.length - run.unfinished.length,
    neverStarted: run.missing.length,
    length: isTimed ? tidied(run.to - run.from) : null,
    scale: scale === null ? null : tidied(scale),
  };
  const text = [
    `${counted(summary.started, "job")} started and ${formatCount(summary.ended)} ended`,
    ...(summary.neverStarted > 0 ? [`${formatCount(summary.neverStarted)} never started`] : []),
    isTimed ? "judged by the times in the log" : "judged by the order of the lines",
  ].join("; ");
  const caveat = doubtsAbout(run).join("; ");
  return {
    summary,
    ...(caveat !== "" && { caveat }),
    rows: () => [{ label: "Run", text }],
    ...(executions.length <= CAVE_CUTOFFS.jobsPictured.value && { picture: () => runChart([run]) }),
  };
}

function doubtsAbout({ roster, log, source }: Run): string[] {
  const broken = roster.cave.brokenCount();
  const shared = listed([...roster.sharedIndices], "and", AUDIT_CUTOFFS.holdersNamed.value);
  return [
    ...(log.cut ? [`the log breaks off in line ${source.lineAt(log.cut.start)}, so its end may be lost`] : []),
    ...(broken > 0 ? [`the cave has ${counted(broken, "broken line")}, and what depends on one is not judged`] : []),
    ...(shared ? [`jobs that share an index (${shared}) cannot be told apart, so what they hold is not judged`] : []),
  ];
}
