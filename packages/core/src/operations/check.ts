import { RULES, rulesNamed } from "../catalogue.js";
import type { Format } from "../contract/format.js";
import { defineOperation, type Environment } from "../contract/operation.js";
import { choice, list, type OptionValues, text, wholeNumber } from "../contract/options.js";
import { FORMATS } from "../formats.js";
import { admitSet } from "../intake/admit-set.js";
import { undecodable } from "../intake/rules.js";
import type { Budget } from "../limits.js";
import type { Analysis, Checked, CheckedFile } from "../report/checked.js";
import { Collector } from "../report/collector.js";
import { renderGithub } from "../report/github.js";
import { renderHtml } from "../report/html.js";
import { jsonChunks, lazyMap } from "../report/json.js";
import { Report } from "../report/report.js";
import type { Reporter } from "../report/rule.js";
import { sarifLog } from "../report/sarif.js";
import { renderText } from "../report/text.js";
import type { Source } from "../text/source.js";

export const formatOption = choice(FORMATS.map(({ name }) => name))
  .optional()
  .describe("Read the files as this format. The content decides when it is left out.");

const options = {
  format: formatOption,
  ignore: list(text()).describe("Codes to leave out of the report and its counts."),
  failOn: choice(["error", "warning", "never"])
    .optional()
    .describe("The least severity that fails the run. The command's default is error; over HTTP it is never."),
  limit: wholeNumber(0).default(100).describe("How many findings of each code to list for a file."),
};

type CheckOptions = OptionValues<typeof options>;

interface Entry {
  readonly source: Source;
  readonly format: Format | undefined;
  readonly collector: Collector;
  readonly reporter: Reporter;
}

const NO_ANALYSIS: Analysis = { summary: {}, rows: () => [] };

export const checkOperation = defineOperation({
  name: "check",
  summary: "Report what is wrong in each file, where, and how to mend it.",
  reads: "files",
  examples: ["check cave/camp.txt", "check cave --ignore cave/overloaded --output json"],
  options,
  run: (sources, values, budget, onFile) => ({ ...checkFiles(sources, values, budget, onFile), failOn: values.failOn }),
  result: { schema: Report, of: ({ report }) => report },
  outputs: {
    text: renderText,
    json: "result",
    html: renderHtml,
    sarif: ({ report }, style) => jsonChunks(sarifLog(report, RULES, style)),
    github: renderGithub,
  },
  status: ({ report: { counts }, failOn }) => ({
    failed: (failOn === "error" && counts.error > 0) || (failOn === "warning" && counts.error + counts.warning > 0),
  }),
});

function checkFiles(
  sources: readonly Source[],
  { format: name, ignore, limit }: CheckOptions,
  budget: Budget,
  onFile: Environment["onFile"],
): Checked {
  budget.allow("findingsPerCode", limit);
  const ignored = new Set(ignore.flatMap((code) => rulesNamed(code, "invalid")));
  const forced = FORMATS.find((format) => format.name === name);
  const entries: Entry[] = [];
  const skipped: string[] = [];
  for (const [source, { format, fault }] of admitSet(sources, FORMATS, forced, budget.limits)) {
    if (!format && source.incidental) {
      skipped.push(source.name);
      continue;
    }
    const collector = new Collector(source, limit, ignored, budget);
    if (fault) collector.report(fault.rule, fault.at, () => fault);
    const reporter = fault?.rule === undecodable ? apartFromDamage(source, collector) : collector;
    entries.push({ source, format, collector, reporter });
  }

  let begun = 0;
  const analyses = new Map<Entry | undefined, Analysis>();
  for (const format of FORMATS) {
    const subjects = entries.filter((entry) => entry.format === format);
    const announced = lazyMap(subjects, (subject) => {
      onFile?.(subject.source.name, ++begun, entries.length);
      return subject;
    });
    for (const [position, analysis] of format.check(announced, budget).entries())
      analyses.set(subjects[position], analysis);
  }

  const counts = { error: 0, warning: 0, info: 0 };
  for (const [rule, total] of entries.flatMap(({ collector }) => collector.totals())) counts[rule.severity] += total;
  const files = entries.map((entry) => checkedFile(entry, analyses.get(entry) ?? NO_ANALYSIS));
  const report: Report = { version: 1, ok: counts.error === 0, counts, files: files.map((it) => it.report), skipped };
  return { report, files, limit };
}

function checkedFile({ source, format, collector }: Entry, analysis: Analysis): CheckedFile {
  const report = {
    name: source.name,
    format: format?.name ?? null,
    codes: Object.fromEntries(collector.totals().map(([rule, total]) => [rule.code, total])),
    diagnostics: collector.diagnostics(),
    summary: analysis.summary,
  };
  return { source, report, analysis };
}

/** A finding about bytes that could not be decoded would only repeat that fault. */
function apartFromDamage(source: Source, reporter: Reporter): Reporter {
  return {
    report(rule, span, build): void {
      if (rule.severity !== "error" || !source.slice(span).includes("\ufffd")) reporter.report(rule, span, build);
    },
  };
}
