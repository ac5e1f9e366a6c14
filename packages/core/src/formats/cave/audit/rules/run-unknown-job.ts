import { quoted } from "../../../../base/words.js";
import type { Rule } from "../../../../contract/rule.js";
import type { Run } from "../model/run.js";
import { isOfKnownJob } from "../syntax/log.js";
import { runExamples, SOUND_RUN } from "./shared.js";

export const runUnknownJob: Rule<Run> = {
  code: "cave/run-unknown-job",
  severity: "error",
  summary: "A run names a job that the cave does not have.",
  explanation: `
    The log may be of another cave file, or may give a creature's index or a thread's number in place of the job's
    index, which is the first number on its \`j\` line.`,
  examples: runExamples(`${SOUND_RUN}59,10,12\n`),
  check({ roster, log }, report) {
    if (roster.mayLackJobs) return;
    const reported = new Set<number>();
    for (const event of log.events) {
      if (isOfKnownJob(event) || reported.has(event.job)) continue;
      reported.add(event.job);
      report(event, () => ({
        message: `there is no job ${event.job} in ${quoted(roster.cave.source.name)}`,
        help: "audit the log with the cave file that the program read, and print each job's own index",
      }));
    }
  },
};
