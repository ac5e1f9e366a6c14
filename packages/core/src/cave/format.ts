import type { Format } from "../contract/format.js";
import { caveDetector } from "./detect.js";
import { Cave } from "./model/cave.js";
import { findOperation } from "./operations/find.js";
import { jobsOperation } from "./operations/jobs.js";
import { sampleOperation } from "./operations/sample.js";
import { scheduleOperation } from "./operations/schedule.js";
import { treeOperation } from "./operations/tree.js";
import { MODEL_RULES, SCAN_RULES } from "./rules/index.js";
import { analyse } from "./summary.js";
import { alignColumns } from "./write/align.js";

export const caveFormat: Format = {
  ...caveDetector,
  rules: [...SCAN_RULES, ...MODEL_RULES],
  operations: [jobsOperation, scheduleOperation, treeOperation, findOperation, sampleOperation],
  align: alignColumns,
  check: (subjects, budget) =>
    Array.from(subjects, ({ source, reporter }) => {
      const cave = new Cave(source, reporter, budget);
      for (const rule of MODEL_RULES) rule.check(cave, (span, build) => reporter.report(rule, span, build));
      return analyse(cave, budget);
    }),
};
