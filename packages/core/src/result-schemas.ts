import type * as z from "zod";
import { auditOperation } from "./all-operations.js";
import { checkOperation, explainOperation, fixOperation, rulesOperation } from "./catalogue.js";
import { decodeOperation } from "./formats/board/operations/decode.js";
import { encodeOperation } from "./formats/board/operations/encode.js";
import { placesOperation } from "./formats/board/operations/places.js";
import { replayOperation } from "./formats/board/operations/replay.js";
import { sampleOperation } from "./formats/board/operations/sample.js";
import { BoardSampleResult, DecodeResult, EncodeResult, PlacesResult, ReplayResult } from "./formats/board/results.js";
import { findOperation } from "./formats/cave/operations/find.js";
import { jobsOperation } from "./formats/cave/operations/jobs.js";
import { scheduleOperation } from "./formats/cave/operations/schedule.js";
import { treeOperation } from "./formats/cave/operations/tree.js";
import { FindResult, JobsResult, ScheduleResult, TreeResult } from "./formats/cave/results.js";
import { exportOperation } from "./formats/sanctum/operations/export.js";
import { generateOperation } from "./formats/sanctum/operations/generate.js";
import { listOperation } from "./formats/sanctum/operations/list.js";
import { oddsOperation } from "./formats/sanctum/operations/odds.js";
import { ExportResult, GenerateResult, ListResult, OddsResult } from "./formats/sanctum/results.js";
import type { Operation } from "./operations/operation.js";
import { ExplainResult, FixResult, RulesResult } from "./operations/results.js";
import { Report } from "./report/report.js";

/** The schema of each operation's `json` output. */
export const RESULT_SCHEMAS: ReadonlyMap<Operation, z.ZodType> = new Map<Operation, z.ZodType>([
  [checkOperation, Report],
  [fixOperation, FixResult],
  [explainOperation, ExplainResult],
  [rulesOperation, RulesResult],
  [auditOperation, Report],
  [decodeOperation, DecodeResult],
  [encodeOperation, EncodeResult],
  [replayOperation, ReplayResult],
  [placesOperation, PlacesResult],
  [sampleOperation, BoardSampleResult],
  [jobsOperation, JobsResult],
  [scheduleOperation, ScheduleResult],
  [treeOperation, TreeResult],
  [findOperation, FindResult],
  [listOperation, ListResult],
  [generateOperation, GenerateResult],
  [oddsOperation, OddsResult],
  [exportOperation, ExportResult],
]);
