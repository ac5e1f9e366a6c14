import type { Cutoff } from "../../../base/budget.js";

export const COMPILE_CUTOFFS = {
  keptPieces: {
    value: 30_000,
    counts: "rows, calls, directives, slots and words that stay compiled while a generator runs",
  },
  keptBytes: { value: 500_000, counts: "bytes of rows and words that stay encoded while a generator runs" },
} as const satisfies Record<string, Cutoff>;
