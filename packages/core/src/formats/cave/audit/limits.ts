import { type Cutoff, defineLimits, UNLIMITED } from "../../../base/budget.js";

const FEWER_RUNS = "Audit fewer runs at a time";

export const AUDIT_LIMITS = defineLimits({
  runEvents: { counts: "starts and ends in audited runs", worker: 150_000, local: 10_000_000, advice: FEWER_RUNS },
  auditSteps: { counts: "steps to audit runs", worker: 5_000_000, local: UNLIMITED, advice: FEWER_RUNS },
});

export const AUDIT_CUTOFFS = {
  logLineLength: { value: 1_000, counts: "characters read of a line in a run's log" },
  verbsTried: { value: 4, counts: "words such as `start` on a line of a log that are tried for a job" },
  lineTemplates: { value: 1_000, counts: "forms of line in a log whose reading is kept for later lines" },
  timeLength: { value: 40, counts: "characters in a time in a log" },
  jobNameWords: { value: 8, counts: "words in a job's name that a start or end line may give for its index" },
  jobNamesTried: { value: 2, counts: "places on each side of a word such as `start` that are tried for a job's name" },
  unreadLinesTried: {
    value: 5_000,
    counts: "lines of a log that are tried as a start or end in other words, or by name",
  },
  holdersNamed: { value: 6, counts: "jobs named as holding what another one needs" },
  rowsPerCreature: { value: 4, counts: "rows for one creature's overlapping jobs in the chart of a run" },
} as const satisfies Record<string, Cutoff>;
