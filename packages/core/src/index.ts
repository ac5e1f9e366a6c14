// The library: one function for each operation, which returns what its JSON output holds.

import { decodeOperation } from "./board/operations/decode.js";
import { drawOperation } from "./board/operations/draw.js";
import { encodeOperation } from "./board/operations/encode.js";
import { findOperation } from "./cave/operations/find.js";
import { jobsOperation } from "./cave/operations/jobs.js";
import { sampleOperation } from "./cave/operations/sample.js";
import { scheduleOperation } from "./cave/operations/schedule.js";
import { treeOperation } from "./cave/operations/tree.js";
import { checkOperation } from "./operations/check.js";
import { fixOperation } from "./operations/fix.js";
import { explainOperation, type RuleInfo, rulesOperation } from "./operations/rules.js";
import { exportOperation } from "./sanctum/operations/export.js";
import { generateOperation } from "./sanctum/operations/generate.js";
import { listOperation } from "./sanctum/operations/list.js";
import { oddsOperation } from "./sanctum/operations/odds.js";

export const check = checkOperation.call;
export const fix = fixOperation.call;
export const caveJobs = jobsOperation.call;
export const caveSchedule = scheduleOperation.call;
export const caveTree = treeOperation.call;
export const caveFind = findOperation.call;
export const sanctumList = listOperation.call;
export const sanctumGenerate = generateOperation.call;
export const sanctumOdds = oddsOperation.call;
export const sanctumExport = exportOperation.call;
export const boardDecode = decodeOperation.call;
export const boardEncode = encodeOperation.call;
export const boardDraw = drawOperation.call;

export function caveSample(options?: Parameters<typeof sampleOperation.call>[1]): string {
  return sampleOperation.call([], options);
}

export function rules(): RuleInfo[] {
  return rulesOperation.call([]).rules;
}

export function explain(code: string): RuleInfo {
  return explainOperation.call([], { code });
}

export type { DecodeResult } from "./board/operations/decode.js";
export type { EncodeResult } from "./board/operations/encode.js";
export type { FindResult } from "./cave/operations/find.js";
export type { JobsResult } from "./cave/operations/jobs.js";
export type { ScheduleResult } from "./cave/operations/schedule.js";
export type { TreeResult } from "./cave/operations/tree.js";
export { type Limits, LOCAL_LIMITS, WORKER_LIMITS } from "./limits.js";
export type { FixResult } from "./operations/fix.js";
export type { RuleInfo } from "./operations/rules.js";
export { Refusal, type RefusalKind } from "./refusal.js";
export type { Diagnostic, FileReport, Report } from "./report/report.js";
export type { Severity } from "./report/rule.js";
export type { ExportResult } from "./sanctum/operations/export.js";
export type { GenerateResult } from "./sanctum/operations/generate.js";
export type { ListResult } from "./sanctum/operations/list.js";
export type { OddsResult } from "./sanctum/operations/odds.js";
export type { InputFile } from "./text/source.js";
