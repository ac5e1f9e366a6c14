import type { Rule } from "../../../../contract/rule.js";
import { whyImpossible } from "../../query/advice.js";
import type { Run } from "../model/run.js";
import { definitionOf, EXAMPLE_CAVE, jobTitle, runExamples, SOUND_RUN } from "./shared.js";

export const runImpossible: Rule<Run> = {
  code: "cave/run-impossible",
  severity: "error",
  summary: "In a run, a job starts that its pool can never supply.",
  explanation: `
    A job whose creature is not defined, or that needs more than its pool holds, must not start. The program may not be
    counting artifacts, or may be counting loose ones or those of another party.`,
  examples: runExamples(`${SOUND_RUN}54,10,13\n`, `${EXAMPLE_CAVE}j : 54 : Signal : 22 : 3 : Torches : 2\n`),
  check(run, report) {
    const { roster } = run;
    for (const execution of run.timeline.firsts) {
      if (!roster.isCertain(execution.row) || roster.cave.feasibility.isFeasible(execution.row)) continue;
      report(execution.startLine, () => ({
        message: `${jobTitle(run, execution)} starts, but it ${whyImpossible(run.job(execution))}`,
        help: "compare a job's needs with all that its party holds before it waits, and leave it out if they are more",
        related: [definitionOf(run, execution)],
      }));
    }
  },
};
