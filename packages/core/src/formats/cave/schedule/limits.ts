import type { Cutoff } from "../../../base/budget.js";

export const SEARCH_CUTOFFS = {
  jobSets: { value: 30_000, counts: "sets of jobs that can run together, in a pool whose exact search lists them" },
  movesKept: { value: 150_000, counts: "ways for jobs to follow others that one beam search remembers" },
} as const satisfies Record<string, Cutoff>;
