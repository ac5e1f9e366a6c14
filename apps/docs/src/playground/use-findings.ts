import type { Report } from "@lorecheck/core";
import { useMemo } from "preact/hooks";
import { CANCELLED } from "./engine/engine.js";
import { type Answer, useAnswer } from "./use-answer.js";
import type { Workspace } from "./workspace.js";

export interface SetFindings {
  readonly check: Answer<Report>;
  /** The check's report, with the findings in the logs of runs, which it skips. */
  readonly all: Answer<Report>;
}

/** All that is wrong with a set. */
export function useFindings({ id, files }: Workspace): SetFindings {
  const check = useAnswer<Report>("check", files, {}, { subject: id });
  const checked = check.result;
  const mayHaveRuns = !!checked?.skippedFiles.length && checked.files.some(({ format }) => format === "cave");
  const audit = useAnswer<Report>("cave audit", check.files, {}, { subject: id, isWanted: mayHaveRuns });
  const audited = mayHaveRuns && audit.error === undefined ? audit.result : undefined;
  const report = useMemo(() => (checked && audited ? withRuns(checked, audited) : checked), [checked, audited]);
  // A refusal only means that the skipped files are no runs of this cave.
  const isAuditOwed = check.current && mayHaveRuns && (audit.busy || audit.error === CANCELLED);
  return { check, all: { ...(isAuditOwed ? audit : check), result: report, notes: check.notes } };
}

function withRuns(report: Report, audit: Report): Report {
  const skipped = new Set(report.skipped);
  const runs = audit.files.filter(({ name }) => skipped.has(name));
  const counts = { ...report.counts };
  for (const run of runs) {
    skipped.delete(run.name);
    for (const severity of ["error", "warning", "info"] as const) counts[severity] += run.counts[severity];
  }
  return {
    ...report,
    ok: report.ok && counts.error === 0,
    counts,
    files: [...report.files, ...runs],
    skipped: [...skipped],
    skippedFiles: report.skippedFiles.filter(({ name }) => skipped.has(name)),
  };
}
