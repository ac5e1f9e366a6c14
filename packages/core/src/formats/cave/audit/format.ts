import type { Budget } from "../../../base/budget.js";
import type { FileSyntax, Format } from "../../../contract/format.js";
import { runRules } from "../../../contract/rule.js";
import type { Timeline } from "./model/executions.js";
import type { Roster } from "./model/roster.js";
import { Run } from "./model/run.js";
import { timelineOf } from "./model/timeline.js";
import { RUN_RULES } from "./rules/index.js";
import { analyseObstacle, analyseRun } from "./summary.js";
import { isOfKnownJob, type Log, type LogEvent, type Obstacle } from "./syntax/log.js";
import { looseStretchIn } from "./syntax/loose-stretches.js";
import { readLog } from "./syntax/parse.js";
import { cancellation, missedEnd, missedStart, notUnderstood } from "./syntax/unread-lines.js";

interface RunSyntax extends FileSyntax {
  readonly log: Log;
}

/** The logs of one cave, as a format that only the audit uses. `onRun` is given each that can be judged. */
export function runFormat(roster: Roster, onRun: (run: Run) => void): Format<RunSyntax, Run | Obstacle> {
  return {
    name: "run",
    title: "log of a run",
    fileEndings: [".log", ".csv", ".tsv", ".out"],
    // A log may be mostly other output, so its share of the lines says nothing.
    detect: () => 0,
    rules: RUN_RULES,
    parse: (source, budget) => ({ source, comments: [], log: readLog(source.text, roster, budget) }),
    link([{ source, syntax }], budget): Run | Obstacle {
      const timeline = timelineOf(syntax.log, roster);
      if ("reason" in timeline) return timeline;
      const missed = syntax.log.form === "events" ? missedLine(source.text, timeline, roster, budget) : undefined;
      if (missed) return missed;
      const run = new Run(source, syntax.log, timeline, roster, budget);
      const doubt =
        syntax.log.form === "events" ? (cancelledJob(run, budget) ?? doubtAboutClashes(run, budget)) : undefined;
      if (doubt) return doubt;
      onRun(run);
      return run;
    },
    lint(run, reporterFor): void {
      if (run instanceof Run) runRules(RUN_RULES, run, reporterFor(run.source));
    },
    analyse: (run, { source }) => (run instanceof Run ? analyseRun(run) : analyseObstacle(source, run)),
  };
}

/** A job that lacks its start or its end is not blamed for that, if a line that was not understood may be it. */
function missedLine(
  text: string,
  { firsts, firstOf, strayEnds }: Timeline,
  roster: Roster,
  budget: Budget,
): Obstacle | undefined {
  const unstarted = strayEnds.filter((end) => firstOf(end) === undefined);
  const start = unstarted.length > 0 ? missedStart(text, roster, budget, unstarted) : undefined;
  if (start) return { reason: notUnderstood("start"), at: start };
  const unended = new Map(firsts.filter(({ endLine }) => !endLine).map(({ index, startLine }) => [index, startLine]));
  const end = unended.size > 0 ? missedEnd(text, roster, budget, unended) : undefined;
  return end && { reason: notUnderstood("end"), at: end };
}

/** The rules for a run do not say what a cancelled job holds, or who then waits in vain. */
function cancelledJob({ source: { text }, roster, unfinished, missing }: Run, budget: Budget): Obstacle | undefined {
  const { table } = roster.cave;
  const undone = new Set([...unfinished.map(({ index }) => index), ...missing.map((row) => table.indexOf(row))]);
  const at = undone.size > 0 ? cancellation(text, roster, budget, undone) : undefined;
  return at && { reason: "a job is cancelled, and only a run in which every job starts and ends can be judged", at };
}

/** Where start and end lines do not mark the time for which jobs hold things, a clash in the log may be none. */
function doubtAboutClashes({ source: { text }, log, clashes, roster }: Run, budget: Budget): Obstacle | undefined {
  const { feasibility } = roster.cave;
  const byPool = new Map<number, LogEvent[]>();
  for (const { row } of [...clashes.overlaps, ...clashes.overdrafts.keys()])
    byPool.set(feasibility.poolOfOwner(row), []);
  if (byPool.size === 0) return undefined;
  for (const event of log.events.filter(isOfKnownJob)) byPool.get(feasibility.poolOfOwner(event.row))?.push(event);
  return looseStretchIn(text, roster, budget, byPool.values());
}
