import type { Budget } from "../../../base/budget.js";
import type { FileSyntax, Format } from "../../../contract/format.js";
import { runRules } from "../../../contract/rule.js";
import type { Timeline } from "./model/executions.js";
import type { Roster } from "./model/roster.js";
import { Run } from "./model/run.js";
import { timelineOf } from "./model/timeline.js";
import { RUN_RULES } from "./rules/index.js";
import { analyseObstacle, analyseRun } from "./summary.js";
import { lineAfterEarlyStart } from "./syntax/early-starts.js";
import type { Log, Obstacle } from "./syntax/log.js";
import { readLog } from "./syntax/parse.js";
import { missedEnd, missedStart, notUnderstood } from "./syntax/unread-lines.js";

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
      const early = syntax.log.form === "events" ? earlyStart(run, budget) : undefined;
      if (early) return early;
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

/** A job that had not begun at its start line held nothing there, so the clashes that the log shows may be none. */
function earlyStart({ source: { text }, log, clashes, roster }: Run, budget: Budget): Obstacle | undefined {
  if (clashes.overlaps.length + clashes.overdrafts.size === 0) return undefined;
  const at = lineAfterEarlyStart(text, roster, budget, log.events);
  const reason = "a job seems to wait after its start, which must be printed once it has its creature and artifacts";
  return at && { reason, at };
}
