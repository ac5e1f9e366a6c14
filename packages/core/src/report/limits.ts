import type { Cutoff } from "../base/budget.js";

export const REPORT_CUTOFFS = {
  listedEdits: { value: 5_000, counts: "edits listed for one fix or suggestion in a report" },
  listedEditText: { value: 100_000, counts: "characters of new text listed for one fix or suggestion in a report" },
  skippedNamed: { value: 20, counts: "harmless skipped files named for each reason, except in JSON" },
  reservationsNamed: { value: 2, counts: "files named in a report's last line" },
  shownInFull: { value: 3, counts: "findings of one code in a file that a text report shows with their lines" },
  excerptLength: { value: 140, counts: "characters that a report shows of a line" },
  summaryItemsInSet: { value: 10, counts: "items listed in each file's summary, in a text report on several files" },
  openFiles: { value: 5, counts: "files in a set whose HTML report starts with every file unfolded" },
  foldedLines: { value: 5, counts: "folded warnings or notes of one code that get a line each" },
  openFindings: { value: 3, counts: "warnings or notes of one code that an HTML report shows open" },
} as const satisfies Record<string, Cutoff>;
