// The formats, and what follows from that list: the rules, the limits, and the operations that take any format.

import { type Cutoff, type LimitValues, limitValues } from "./base/budget.js";
import { CUTOFFS as SHARED_CUTOFFS, LIMITS as SHARED_LIMITS } from "./base/limits.js";
import type { Format } from "./contract/format.js";
import type { RuleDocs } from "./contract/rule.js";
import { boardFormat } from "./formats/board/format.js";
import { BOARD_CUTOFFS, BOARD_LIMITS } from "./formats/board/limits.js";
import { AUDIT_CUTOFFS, AUDIT_LIMITS } from "./formats/cave/audit/limits.js";
import { RUN_RULES } from "./formats/cave/audit/rules/index.js";
import { caveFormat } from "./formats/cave/format.js";
import { CAVE_CUTOFFS, CAVE_LIMITS } from "./formats/cave/limits.js";
import { SEARCH_CUTOFFS } from "./formats/cave/schedule/limits.js";
import { COMPILE_CUTOFFS } from "./formats/sanctum/compile/limits.js";
import { EXPORT_CUTOFFS, EXPORT_LIMITS } from "./formats/sanctum/export/limits.js";
import { sanctumFormat } from "./formats/sanctum/format.js";
import { HOVER_CUTOFFS } from "./formats/sanctum/language/limits.js";
import { SANCTUM_CUTOFFS, SANCTUM_LIMITS } from "./formats/sanctum/limits.js";
import { WORDING_CUTOFFS } from "./formats/sanctum/model/wording/limits.js";
import { ODDS_CUTOFFS, ODDS_LIMITS } from "./formats/sanctum/odds/limits.js";
import { STATIC_CUTOFFS, STATIC_LIMITS } from "./formats/sanctum/static/limits.js";
import { defineCheck } from "./operations/check.js";
import { defineFix } from "./operations/fix.js";
import type { Operation } from "./operations/operation.js";
import { defineExplain, defineRules } from "./operations/rules.js";
import { REPORT_CUTOFFS } from "./report/limits.js";
import { rulesOf } from "./workspace/rules/index.js";

/** Only `cave audit` runs the rules for runs, but they are listed and configured with the cave's own. */
const caveWithRuns: Format = { ...caveFormat, rules: [...caveFormat.rules, ...RUN_RULES] };

/** Of two that explain a file equally well, the first wins. */
export const FORMATS: readonly Format[] = [boardFormat, sanctumFormat, caveWithRuns];

export const RULES: readonly RuleDocs[] = rulesOf(FORMATS);

export const checkOperation = defineCheck(FORMATS);
export const fixOperation = defineFix(FORMATS);
export const explainOperation = defineExplain(RULES);
export const rulesOperation = defineRules(RULES);

/** What is done to a file that is sent with no route. */
export const DEFAULT_OPERATION: Operation = checkOperation;

/** Those that belong to no one format. */
export const COMMON_OPERATIONS: readonly Operation[] = [checkOperation, fixOperation, explainOperation, rulesOperation];

export const LIMITS = {
  ...SHARED_LIMITS,
  ...CAVE_LIMITS,
  ...AUDIT_LIMITS,
  ...SANCTUM_LIMITS,
  ...ODDS_LIMITS,
  ...STATIC_LIMITS,
  ...EXPORT_LIMITS,
  ...BOARD_LIMITS,
};

/** By what they apply to. */
export const CUTOFFS: Readonly<Record<string, Readonly<Record<string, Cutoff>>>> = {
  "Any file": SHARED_CUTOFFS,
  Reports: REPORT_CUTOFFS,
  [caveFormat.title]: { ...CAVE_CUTOFFS, ...SEARCH_CUTOFFS },
  "Runs of a cave": AUDIT_CUTOFFS,
  [sanctumFormat.title]: { ...SANCTUM_CUTOFFS, ...WORDING_CUTOFFS, ...COMPILE_CUTOFFS, ...HOVER_CUTOFFS },
  "Odds of a Sanctum generator": ODDS_CUTOFFS,
  "Static tables": STATIC_CUTOFFS,
  "Exports of a Sanctum generator": EXPORT_CUTOFFS,
  [boardFormat.title]: BOARD_CUTOFFS,
};

export type Limits = LimitValues<keyof typeof LIMITS>;
export const WORKER_LIMITS: Limits = limitValues(LIMITS, "worker");
export const LOCAL_LIMITS: Limits = limitValues(LIMITS, "local");
