import { visible } from "../base/terminal.js";
import type { SummaryRow } from "../contract/summary.js";
import type { Checked } from "./checked.js";
import { type FileRow, fileRows, worstFirst } from "./file-rows.js";
import { bySeverity, groupedByCode } from "./findings.js";
import { fixHints, unlistedHint } from "./hints.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { FileReport, Report } from "./report.js";
import { skippedByReason } from "./skipped.js";
import type { Style } from "./style.js";
import { tableLines } from "./table.js";
import { findingsAsText } from "./text-findings.js";
import { usageFor } from "./usage.js";
import { verdict } from "./verdict.js";

/** The report for people: each file's findings and summary, then a table of the files if there are several. */
export function* renderText({ report, files, sources, limit }: Checked, style: Style): Iterable<string> {
  const rows = fileRows(report);
  const isSet = rows.length > 1;
  // In a set, a summary of one line goes into the table.
  const shortSummaries = new Map<FileReport | undefined, string>();
  for (const file of files) {
    yield* findingsAsText(file, sources, style);
    const summary = file.analysis.rows(isSet ? Math.min(limit, REPORT_CUTOFFS.summaryItemsInSet.value) : limit);
    const [first] = summary;
    if (isSet && first && summary.length === 1) shortSummaries.set(file.report, `${first.label}: ${first.text}`);
    else if (first) yield* summaryLines(file.report, summary, style);
  }
  yield* skippedLines(report, style);
  if (isSet) yield* filesTable(rows, shortSummaries);

  const groups = report.files.flatMap(groupedByCode).filter(({ listed }) => listed.length > 0);
  for (const code of new Set(groups.sort(bySeverity).map(({ code }) => code))) {
    yield `${style.paint("faint", `More: ${usageFor(style).explain(code)}`)}\n`;
  }
  for (const hint of [...fixHints(report, style), ...unlistedHint(report, style)]) yield `${hint}\n`;
  yield `${style.paint(report.ok ? "strong" : "error", visible(verdict(report)))}\n`;
}

function* summaryLines({ name, format }: FileReport, rows: readonly SummaryRow[], style: Style): Iterable<string> {
  const width = rows.reduce((widest, { label }) => Math.max(widest, label.length), 0);
  yield `${style.paint("strong", visible(name))} (${format})\n`;
  for (const { label, text, role = "faint" } of rows) {
    yield `  ${style.paint(role, label.padEnd(width))}  ${visible(text)}\n`;
  }
  yield "\n";
}

function* skippedLines({ skippedFiles }: Report, style: Style): Iterable<string> {
  if (skippedFiles.length === 0) return;
  yield `${style.paint("strong", "Skipped")}\n`;
  for (const { line, needed } of skippedByReason(skippedFiles)) {
    yield `  ${style.paint(needed ? "error" : "faint", visible(line))}\n`;
  }
  yield "\n";
}

/** The counts come first, so that they stay in line however long a path is. */
function* filesTable(
  rows: readonly FileRow[],
  summaries: ReadonlyMap<FileReport | undefined, string>,
): Iterable<string> {
  const cells = worstFirst(rows).map(({ name, report, counts, remarks }) => [
    counts?.error ?? null,
    counts?.warning ?? null,
    counts?.info ?? null,
    name,
    [summaries.get(report), remarks].filter(Boolean).join("; "),
  ]);
  yield* tableLines(["Errors", "Warnings", "Notes", "File", "Remarks"], () => cells);
  yield "\n";
}
