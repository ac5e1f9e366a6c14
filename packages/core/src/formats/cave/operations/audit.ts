import type { Budget } from "../../../base/budget.js";
import { Refusal } from "../../../base/refusal.js";
import { listed, quoted } from "../../../base/words.js";
import type { Format } from "../../../contract/format.js";
import { checkFiles, reporting, reportOptions } from "../../../operations/check.js";
import { defineOperation } from "../../../operations/define.js";
import { refuseIfUndecodable } from "../../../operations/given-files.js";
import { checkNames } from "../../../operations/lint-options.js";
import type { Checked } from "../../../report/checked.js";
import type { Document } from "../../../workspace/document.js";
import { Workspace } from "../../../workspace/workspace.js";
import { runChart } from "../audit/chart.js";
import { runFormat } from "../audit/format.js";
import { Roster } from "../audit/model/roster.js";
import type { Run } from "../audit/model/run.js";
import { isProgramOrPage, NoRunGiven, showsCrash, showsRun } from "../audit/recognise.js";
import { TWO_FORMS } from "../audit/summary.js";
import { mentionsJob } from "../audit/syntax/event-line.js";
import { NO_JOBS } from "../audit/syntax/log.js";
import { hasRowsOfNumbers } from "../audit/syntax/parse.js";
import { caveFormat } from "../format.js";
import { link } from "../model/link.js";

interface Audited extends Checked {
  readonly runs: readonly Run[];
}

/** `known` are all the formats, whose names and rules a configuration may hold. */
export function defineAudit(known: readonly Format[]) {
  const { format: _, ...options } = reportOptions(known);
  const { outputs, ...asCheck } = reporting<Audited>(known);
  return defineOperation({
    ...asCheck,
    name: "cave audit",
    summary: "Say whether a program's run of a cave's jobs was right, from its log.",
    examples: [
      "cave audit cave/camp.txt runs/camp-sound.csv",
      "cave audit cave/camp.txt runs/camp-sound.csv --output svg",
    ],
    formats: [caveFormat],
    options,
    run(given, request, budget, context): Audited {
      checkNames(known, request, context.configurations);
      const [cave, copies] = caveAmong(given.documents, budget);
      const roster = new Roster(link(cave.parsedAs(caveFormat).syntax));
      const runs: Run[] = [];
      const format = runFormat(roster, (run) => runs.push(run));
      const logs = new Workspace([format], budget);
      const skipped = [...context.skipped];
      const others = given.documents.filter((it) => !copies.has(it));
      const found = logsAmong(others, format.fileEndings, roster, budget);
      for (const document of others) {
        const { id, source, settings } = document;
        if (found.has(document)) logs.set(id, source, { ...settings, format: format.name });
        else skipped.push({ name: source.name, reason: "it is not the log of a run", needed: false });
      }
      const checked = checkFiles(logs, request, budget, { ...context, skipped });
      refuseIfNoRun(checked, cave);
      return { ...checked, sources: new Map(checked.sources).set(cave.source.name, cave.source), runs };
    },
    outputs: { ...outputs, svg: ({ runs, report }: Audited) => runChart(runs, report.files) },
  });
}

/** The one cave, and every file that is a copy of it, as each student's folder may hold. */
function caveAmong(documents: readonly Document[], budget: Budget): [Document, ReadonlySet<Document>] {
  const candidates = documents.filter(({ format }) => format === caveFormat);
  // A program may print the cave before it runs the jobs.
  const quiet = candidates.length > 1 ? candidates.filter((it) => !showsRun(it.source.text, NO_JOBS, budget)) : [];
  const caves = quiet.length > 0 ? quiet : candidates;
  const named = caves.filter(({ source }) => !source.incidental);
  const [cave, ...others] = named.length > 0 ? named : caves;
  if (cave === undefined) {
    const wayOut = "Give the cave file that the program read, together with the logs of its runs.";
    throw new Refusal("invalid", `There is no ${caveFormat.title} file in what was given. ${wayOut}`);
  }
  const contentOf = ({ source }: Document): string => source.text.replaceAll("\r", "").trim();
  const rivals = others.filter((other) => contentOf(other) !== contentOf(cave));
  if (rivals.length > 0) {
    const names = [cave, ...rivals].map(({ source }) => quoted(source.name));
    const wayOut = "Give one cave by name with its logs, and audit the runs of another cave separately.";
    throw new Refusal("invalid", `Runs are judged against one cave, but ${listed(names, "and", 3)} differ. ${wayOut}`);
  }
  refuseIfUndecodable(cave.source, caveFormat);
  return [cave, new Set(caves)];
}

/** A program that hangs or crashes early logs no start, so a file is also a log if it is named as the others are. */
function logsAmong(
  documents: readonly Document[],
  endings: readonly string[],
  roster: Roster,
  budget: Budget,
): ReadonlySet<Document> {
  const evident = documents.filter(
    ({ source: { name, text, incidental } }) =>
      !incidental ||
      endings.some((ending) => name.toLowerCase().endsWith(ending)) ||
      (!isProgramOrPage(text) && (showsRun(text, roster, budget) || hasRowsOfNumbers(text))),
  );
  const names = new Set(evident.map(nameEnding));
  const logs = new Set(evident);
  for (const document of documents.filter((it) => !logs.has(it))) {
    const { text } = document.source;
    const isOutput = (): boolean => showsCrash(text) || (mentionsJob(text, roster) && !isProgramOrPage(text));
    if (names.has(nameEnding(document)) || isOutput()) logs.add(document);
  }
  return logs;
}

/** `output.txt`, for `ann/output.txt` and for `bob_Output2.txt`. */
function nameEnding({ source: { name } }: Document): string {
  const words =
    name
      .slice(name.lastIndexOf("/") + 1)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.slice(-2).join(".");
}

/** Among several logs, one that cannot be read is only listed as such. */
function refuseIfNoRun({ report: { files } }: Checked, cave: Document): void {
  const [first] = files;
  if (first === undefined) {
    throw new NoRunGiven("invalid", `Give the log of a run as well as ${quoted(cave.source.name)}. ${TWO_FORMS}.`);
  }
  if (files.length > 1 || first.unchecked === undefined) return;
  const why =
    first.format === null ? `${first.diagnostics[0]?.message ?? first.unchecked}. ${TWO_FORMS}` : first.unchecked;
  throw new Refusal("invalid", `Cannot audit ${quoted(first.name)}: ${why}.`);
}
