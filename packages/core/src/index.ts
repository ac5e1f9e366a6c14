// The library: one function for each operation, as the manual's library guide describes.

import { auditOperation } from "./all-operations.js";
import { checkOperation, explainOperation, fixOperation, type Limits, rulesOperation } from "./catalogue.js";
import { decodeOperation } from "./formats/board/operations/decode.js";
import { drawOperation } from "./formats/board/operations/draw.js";
import { encodeOperation } from "./formats/board/operations/encode.js";
import { placesOperation } from "./formats/board/operations/places.js";
import { replayOperation } from "./formats/board/operations/replay.js";
import { sampleOperation as boardSampleOperation } from "./formats/board/operations/sample.js";
import type { BoardSampleResult } from "./formats/board/results.js";
import { findOperation } from "./formats/cave/operations/find.js";
import { jobsOperation } from "./formats/cave/operations/jobs.js";
import { sampleOperation } from "./formats/cave/operations/sample.js";
import { scheduleOperation } from "./formats/cave/operations/schedule.js";
import { treeOperation } from "./formats/cave/operations/tree.js";
import { exportOperation } from "./formats/sanctum/operations/export.js";
import { generateOperation } from "./formats/sanctum/operations/generate.js";
import { listOperation } from "./formats/sanctum/operations/list.js";
import { oddsOperation } from "./formats/sanctum/operations/odds.js";
import { strictly } from "./library-calls.js";
import type { RuleInfo } from "./operations/results.js";

export const check = strictly(checkOperation.call);
export const fix = strictly(fixOperation.call);
export const caveJobs = strictly(jobsOperation.call);
export const caveSchedule = strictly(scheduleOperation.call);
export const caveAudit = strictly(auditOperation.call);
export const caveTree = strictly(treeOperation.call);
export const caveFind = strictly(findOperation.call);
export const sanctumList = strictly(listOperation.call);
export const sanctumGenerate = strictly(generateOperation.call);
export const sanctumOdds = strictly(oddsOperation.call);
export const sanctumExport = strictly(exportOperation.call);
export const boardDecode = strictly(decodeOperation.call);
export const boardEncode = strictly(encodeOperation.call);
export const boardDraw = strictly(drawOperation.call);
export const boardReplay = strictly(replayOperation.call);
export const boardPlaces = strictly(placesOperation.call);

/** The options of a function that takes files, as in `OptionsOf<typeof caveSchedule>`. */
export type OptionsOf<Call extends (files: never, options: never) => unknown> = NonNullable<Parameters<Call>[1]>;

export type CheckOptions = OptionsOf<typeof check>;
export type FixOptions = OptionsOf<typeof fix>;
export type SampleOptions = Omit<OptionsOf<typeof sampleOperation.call>, "encoding">;

/** The text of a new cave file. */
export function caveSample(options?: SampleOptions, limits?: Partial<Limits>): string {
  return strictly(sampleOperation.call)([], options, limits);
}

export type BoardSampleOptions = Omit<OptionsOf<typeof boardSampleOperation.call>, "encoding" | "output">;

/** New boards: as maps, or as the lines of the `wire` or `log` output. */
export function boardSample(
  options: BoardSampleOptions & { readonly output: "wire" | "log" },
  limits?: Partial<Limits>,
): string;
export function boardSample(
  options?: BoardSampleOptions & { readonly output?: "json" },
  limits?: Partial<Limits>,
): BoardSampleResult;
export function boardSample(options: object = {}, limits?: Partial<Limits>): BoardSampleResult | string {
  return strictly(boardSampleOperation.call)([], options, limits);
}

/** Every rule: the list alone, where the JSON output has `{ version, rules }`. */
export function rules(options: { readonly output: "text" }): string;
export function rules(options?: { readonly output?: "json" }): RuleInfo[];
export function rules(options: object = {}): RuleInfo[] | string {
  const result: { rules: RuleInfo[] } | string = rulesOperation.call([], options);
  return typeof result === "string" ? result : result.rules;
}

export function explain(code: string, options: { readonly output: "text" }): string;
export function explain(code: string, options?: { readonly output?: "json" }): RuleInfo;
export function explain(code: string, options: object = {}): RuleInfo | string {
  return explainOperation.call([], { ...options, code });
}

export { Refusal, type RefusalKind } from "./base/refusal.js";
export { type Limits, LOCAL_LIMITS, WORKER_LIMITS } from "./catalogue.js";
export type { Severity } from "./contract/rule.js";
export type { InputFile } from "./files/input-file.js";
export type { SkippedFile } from "./files/skipped.js";
export { type BoardGeometry, boardGeometry, type Neighbours } from "./formats/board/query/geometry.js";
export type {
  BoardSampleResult,
  DecodeResult,
  EncodeResult,
  PlacesResult,
  ReplayResult,
} from "./formats/board/results.js";
export type { FindResult, JobsResult, ScheduleResult, TreeResult } from "./formats/cave/results.js";
export type { ExportResult, GenerateResult, ListResult, OddsResult } from "./formats/sanctum/results.js";
export type { FixResult, RuleInfo } from "./operations/results.js";
export type { Diagnostic, FileReport, ListedFix, Range, Report } from "./report/report.js";
