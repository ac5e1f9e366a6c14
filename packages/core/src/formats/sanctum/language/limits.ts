import type { Cutoff } from "../../../base/budget.js";

export const HOVER_CUTOFFS = {
  hoverRows: { value: 10, counts: "rows or words listed in an editor's hover" },
  hoverRolls: { value: 200, counts: "results searched for a sample of the row or table under an editor's cursor" },
  hoverCalls: { value: 20_000, counts: "table calls for that search" },
} as const satisfies Record<string, Cutoff>;
