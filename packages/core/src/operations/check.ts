import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import type { Format } from "../contract/format.js";
import { SEVERITIES } from "../contract/rule.js";
import { hidesData } from "../files/identify.js";
import type { Checked, CheckedFile } from "../report/checked.js";
import { Collector } from "../report/collector.js";
import { renderConcise } from "../report/concise.js";
import { reportAsCsv } from "../report/files-csv.js";
import { renderGithub } from "../report/github.js";
import { renderHtml } from "../report/html.js";
import { jsonChunks } from "../report/json.js";
import type { Report } from "../report/report.js";
import { sarifLog } from "../report/sarif.js";
import type { Style } from "../report/style.js";
import { renderText } from "../report/text.js";
import { isLinted, type Linted, lint } from "../workspace/lint.js";
import { describeFault, rulesOf } from "../workspace/rules/index.js";
import type { Selection } from "../workspace/severities.js";
import type { Workspace } from "../workspace/workspace.js";
import { defineOperation, type ResultOf, type RunContext } from "./define.js";
import { checkNames, lintOptions } from "./lint-options.js";
import type { Status } from "./operation.js";
import { choice, wholeNumber } from "./option.js";

const FAILING_LEVELS = ["error", "warning", "never"] as const;
type FailOn = (typeof FAILING_LEVELS)[number];

interface CheckOptions extends Selection {
  readonly failOn?: FailOn | undefined;
  readonly limit: number;
}

type Tallied = Pick<Report, "counts" | "files" | "skippedFiles">;

export function defineCheck(formats: readonly Format[]) {
  return defineOperation({
    ...reporting(formats),
    name: "check",
    summary: "Report what is wrong in each file, where, and how to fix it.",
    examples: ["check cave/camp.txt", "check cave --ignore cave/overloaded --output json"],
    formats,
    options: reportOptions(formats),
    run(workspace, options, budget, context): Checked {
      checkNames(formats, options, context.configurations);
      return checkFiles(workspace, options, budget, context);
    },
  });
}

export function reportOptions(formats: readonly Format[]) {
  return {
    ...lintOptions(formats),
    failOn: choice(FAILING_LEVELS)
      .optional()
      .describe("The least severity that fails the run. The command's default is error; over HTTP it is never."),
    limit: wholeNumber(0).default(100).describe("How many findings of each code to list for a file."),
  };
}

/** The part of its definition that `check` shares with any operation whose result is a report. */
export function reporting<Product extends Checked = Checked>(formats: readonly Format[]) {
  return {
    reads: "files",
    reportsSkipped: true,
    canReject: true,
    result: ({ report }: Product): ResultOf<Report> => report,
    outputs: {
      text: renderText,
      json: "result",
      html: renderHtml,
      sarif: ({ report }: Product, style: Style) => jsonChunks(sarifLog(report, rulesOf(formats), style)),
      github: renderGithub,
      concise: renderConcise,
      csv: ({ report }: Product) => reportAsCsv(report),
    },
    status: ({ report }: Product): Status => ({
      failed: report.failed ?? fails(report, "error"),
      rejected: report.failed ?? false,
      incomplete: isIncomplete(report),
    }),
  } as const;
}

export function checkFiles(workspace: Workspace, options: CheckOptions, budget: Budget, context: RunContext): Checked {
  const { limit, failOn } = options;
  budget.allow(LIMITS.findingsPerCode, limit);
  const { documents } = workspace;
  const total = documents.filter(isLinted).length;
  let begun = 0;
  const linted = lint(workspace, {
    ...options,
    sinkFor({ source }) {
      context.onFile?.(source.name, ++begun, total);
      return new Collector(source, limit, budget);
    },
  });
  const checked = new Map(Array.from(linted, (file) => [file.document, checkedFile(file)]));
  const files = documents.flatMap((document) => checked.get(document) ?? []);
  const skippedFiles = [...context.skipped];
  for (const { source, identity } of documents.filter((document) => !checked.has(document))) {
    const { format, fault } = identity;
    if (format) continue;
    skippedFiles.push({ name: source.name, reason: describeFault(fault, source).reason, needed: hidesData(fault) });
  }

  const counts = { error: 0, warning: 0, info: 0 };
  for (const { report } of files) for (const severity of SEVERITIES) counts[severity] += report.counts[severity];
  const tallied = { counts, files: files.map(({ report }) => report), skippedFiles };
  const report: Report = {
    version: 1,
    ok: !fails(tallied, "error"),
    ...(failOn && { failed: fails(tallied, failOn) }),
    ...tallied,
    skipped: skippedFiles.map(({ name }) => name),
  };
  return { report, files, limit, sources: new Map(documents.map(({ source }) => [source.name, source])) };
}

function checkedFile({ document: { source, format }, sink: collector, analysis }: Linted<Collector>): CheckedFile {
  const { summary, unchecked, caveat } = analysis;
  const report = {
    name: source.name,
    format: format?.name ?? null,
    counts: collector.counts(),
    codes: collector.codes(),
    diagnostics: collector.diagnostics(),
    summary,
    ...(unchecked !== undefined && { unchecked }),
    ...(caveat !== undefined && { caveat }),
  };
  return { source, report, analysis };
}

function fails(report: Tallied, failOn: FailOn): boolean {
  const { error, warning } = report.counts;
  return failOn !== "never" && (error > 0 || (failOn === "warning" && warning > 0) || isIncomplete(report));
}

/** Whether some game data was not looked at, or no file at all was, and no error says why. */
function isIncomplete({ files, skippedFiles, counts }: Tallied): boolean {
  const unchecked = files.filter((file) => file.unchecked !== undefined);
  return (
    skippedFiles.some(({ needed }) => needed) ||
    unchecked.some((file) => file.format !== null && file.counts.error === 0) ||
    (unchecked.length === files.length && counts.error === 0)
  );
}
