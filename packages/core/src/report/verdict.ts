import { capitalised, counted } from "../base/words.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { FileReport, Report } from "./report.js";

/** `No errors, 2 warnings and 1 note.` It holds none of the users' text. */
export function tally({ counts: { error, warning, info }, files }: Report): string {
  const checked = files.filter(({ unchecked }) => unchecked === undefined).length;
  if (error + warning + info === 0) {
    if (checked === 0) return "No file was checked.";
    const allClear = files.every(({ caveat }) => caveat === undefined);
    const scope = files.length > 1 ? ` in ${counted(checked, "file")}` : "";
    return `${allClear ? "No problems found" : "No findings"}${scope}.`;
  }
  const parts = [error > 0 ? counted(error, "error") : "No errors"];
  if (warning > 0) parts.push(counted(warning, "warning"));
  if (info > 0) parts.push(counted(info, "note"));
  return `${parts.join(", ")}${files.length > 1 ? ` in ${counted(files.length, "file")}` : ""}.`;
}

/** Sentences on what the tally does not tell: files that were not looked at, and what a format has to add. */
export function reservations({ files, skippedFiles }: Report): string[] {
  return [
    ...sentences(files, whyUnchecked),
    ...sentences(files, ({ caveat }) => caveat),
    ...skippedTally(skippedFiles),
  ];
}

export function whyUnchecked({ unchecked }: FileReport): string | undefined {
  return unchecked && `the file could not be checked, because ${unchecked}`;
}

export function skippedTally(skippedFiles: Report["skippedFiles"]): string[] {
  const missed = skippedFiles.filter(({ needed }) => needed).length;
  const others = skippedFiles.length - missed;
  return [
    ...(missed > 0 ? [`${counted(missed, "path")} that may hold game data could not be read.`] : []),
    ...(others > 0 ? [`${counted(others, "other file was", "other files were")} skipped.`] : []),
  ];
}

/** The last line of a report. */
export function verdict(report: Report): string {
  return [tally(report), ...reservations(report)].join(" ");
}

function sentences(files: readonly FileReport[], clauseOf: (file: FileReport) => string | undefined): string[] {
  const concerned = files.filter(clauseOf);
  const named = concerned
    .slice(0, REPORT_CUTOFFS.reservationsNamed.value)
    .map((file) => (files.length === 1 ? `${capitalised(clauseOf(file) ?? "")}.` : `${file.name}: ${clauseOf(file)}.`));
  const more = concerned.length - named.length;
  return more > 0 ? [...named, `There are similar remarks on ${counted(more, "more file")}.`] : named;
}
