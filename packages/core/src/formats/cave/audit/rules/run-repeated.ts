import type { Rule } from "../../../../contract/rule.js";
import { ABSENT } from "../../model/number-map.js";
import type { Run } from "../model/run.js";
import { jobTitle, runExamples, SOUND_RUN, startsOf } from "./shared.js";

export const runRepeated: Rule<Run> = {
  code: "cave/run-repeated",
  severity: "error",
  summary: "In a run, a job is done more than once.",
  explanation: `
    Each job runs once. A program may start two threads for one job, or call both \`run()\` and \`start()\`. A log that
    is appended to, and so holds several runs, also shows this: give each run a file of its own.`,
  examples: runExamples(`${SOUND_RUN}51,10,14\n`),
  check(run, report) {
    const { executions, firstOf, strayEnds } = run.timeline;
    const isOneJob = (index: number): boolean =>
      run.roster.rowOf(index) !== ABSENT && !run.roster.sharedIndices.has(index);
    for (const { first, index, startLine } of executions) {
      if (!first || !isOneJob(index)) continue;
      report(startLine, () => ({
        message: `${jobTitle(run, first)} starts again`,
        help: "start one thread for each job, and keep one run in each log",
        related: startsOf([first]),
      }));
    }
    for (const end of strayEnds) {
      const first = firstOf(end);
      if (!first || !isOneJob(end.job)) continue;
      report(end, () => ({
        message: `${jobTitle(run, first)} ends again`,
        help: "print one end line for each job",
        related: startsOf([first]),
      }));
    }
  },
};
