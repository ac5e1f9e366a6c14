// The library: one function for each operation, which returns what its JSON output holds.

import { jobsOperation } from "./cave/operations/jobs.js";
import { checkOperation } from "./operations/check.js";
import { explainOperation, type RuleInfo, rulesOperation } from "./operations/rules.js";

export const check = checkOperation.call;
export const caveJobs = jobsOperation.call;

export function rules(): RuleInfo[] {
  return rulesOperation.call([]).rules;
}

export function explain(code: string): RuleInfo {
  return explainOperation.call([], { code });
}

export type { JobsResult } from "./cave/operations/jobs.js";
export { type Limits, LOCAL_LIMITS, WORKER_LIMITS } from "./limits.js";
export type { RuleInfo } from "./operations/rules.js";
export { Refusal, type RefusalKind } from "./refusal.js";
export type { Diagnostic, FileReport, Report } from "./report/report.js";
export type { Severity } from "./report/rule.js";
export type { InputFile } from "./text/source.js";
