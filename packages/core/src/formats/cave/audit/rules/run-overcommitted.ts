import { clipped } from "../../../../base/words.js";
import type { Rule } from "../../../../contract/rule.js";
import { quantity } from "../../model/artifact-types.js";
import { AUDIT_CUTOFFS } from "../limits.js";
import type { Run } from "../model/run.js";
import { holdingsInWords, holdingsOf, totalOf } from "../model/waiting.js";
import { jobTitle, runExamples, startsOf } from "./shared.js";

export const runOvercommitted: Rule<Run> = {
  code: "cave/run-overcommitted",
  severity: "error",
  summary: "In a run, jobs hold more artifacts of a type than their pool has.",
  explanation: `
    A job may start only when all that it needs is free. Usually the program tests the pool and takes from it in two
    steps, and another thread gets in between. Do both under one lock, and test again after each \`wait()\`.

    Print the start after taking the artifacts, and the end before returning them. Otherwise a correct program can
    write a log that shows this fault.`,
  examples: runExamples("job,start,end\n51,0,4\n52,1,7\n53,4,9\n"),
  check(run, report) {
    for (const [execution, typeIds] of run.clashes.overdrafts) {
      report(execution.startLine, () => {
        const job = run.job(execution);
        const running = run.runningAt(execution);
        const lacks = typeIds.slice(0, AUDIT_CUTOFFS.holdersNamed.value).map((typeId) => {
          const others = holdingsOf(run, running, typeId);
          const need = totalOf(holdingsOf(run, [execution], typeId));
          const taken = quantity(need, clipped(job.cave.types.nameOf(typeId)));
          const total = `${need + totalOf(others)} in use, but ${job.pool?.label} has ${job.pool?.held(typeId)}`;
          return { others, words: `${taken} while ${holdingsInWords(others)}: that makes ${total}` };
        });
        return {
          message: `${jobTitle(run, execution)} takes ${lacks.map(({ words }) => words).join("; and ")}`,
          help: "test the pool and take from it under one lock; print a job's start after it takes, and its end before it returns anything",
          related: startsOf(lacks.flatMap(({ others }) => others.map((holding) => holding.execution))),
        };
      });
    }
  },
};
