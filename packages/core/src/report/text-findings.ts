import type { Source } from "../base/source.js";
import { displayWidth, visible } from "../base/terminal.js";
import { formatCount } from "../base/words.js";
import type { Role } from "../contract/summary.js";
import type { Checked, CheckedFile } from "./checked.js";
import { excerpt } from "./excerpt.js";
import { adviceOn, groupedByCode } from "./findings.js";
import { notListed } from "./hints.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { Diagnostic, Range } from "./report.js";
import type { Style } from "./style.js";

/** A file's findings by position. The first few of each code show their lines, and the rest are folded below them. */
export function* findingsAsText(file: CheckedFile, sources: Checked["sources"], style: Style): Iterable<string> {
  const texts = new Map<Diagnostic, string>();
  for (const { total, listed } of groupedByCode(file.report)) {
    const shown = listed.slice(0, REPORT_CUTOFFS.shownInFull.value);
    for (const diagnostic of shown) {
      const more = diagnostic === shown.at(-1) ? total - shown.length : 0;
      const fold = more > 0 ? folded(diagnostic, more, listed.slice(shown.length), style) : "";
      texts.set(diagnostic, inFull(diagnostic, file.source, sources, style) + fold);
    }
  }
  yield* file.report.diagnostics.flatMap((diagnostic) => texts.get(diagnostic) ?? []);
}

function inFull(diagnostic: Diagnostic, source: Source, sources: Checked["sources"], style: Style): string {
  const { severity, message, related } = diagnostic;
  const gutter = Math.max(...[diagnostic, ...related].map(({ line }) => String(line).length));
  const place = (name: string, { line, column }: Range): string => `  ${visible(name)}:${line}:${column}\n`;
  const snippet = (source: Source | undefined, range: Range, mark: string, role: Role, label = ""): string => {
    if (!source?.text) return "";
    const { before, marked, after } = excerpt(source, range);
    const underline = mark.repeat(Math.max(1, displayWidth(marked))) + (label && ` ${visible(label)}`);
    const bar = (number: string): string => style.paint("faint", `  ${number.padStart(gutter)} |`);
    const marks = " ".repeat(displayWidth(before)) + style.paint(role, underline);
    return `${bar(String(range.line))} ${(before + marked + after).trimEnd()}\n${bar("")} ${marks}\n`;
  };
  return [
    `${heading(diagnostic, style)}: ${style.paint("strong", visible(message))}\n`,
    place(source.name, diagnostic),
    snippet(source, diagnostic, "^", severity),
    ...related.map((other) => {
      const elsewhere = other.file !== source.name;
      const otherSource = elsewhere ? sources.get(other.file) : source;
      return (elsewhere ? place(other.file, other) : "") + snippet(otherSource, other, "-", "info", other.message);
    }),
    ...adviceOn(diagnostic).map(({ label, text }) => `  ${style.paint("good", label)}: ${visible(text)}\n`),
    "\n",
  ].join("");
}

function folded(last: Diagnostic, more: number, rest: readonly Diagnostic[], style: Style): string {
  const inWords = last.severity === "error" || rest.length <= REPORT_CUTOFFS.foldedLines.value;
  const lines = [...new Set(rest.map(({ line }) => line))];
  const rows = inWords
    ? rest.map(({ line, message }) => `line ${line}: ${visible(message)}`)
    : [`${lines.length > 1 ? "lines" : "line"} ${lineRuns(lines)}`];
  if (more > rest.length) rows.push(notListed(more - rest.length, style));
  return `${heading(last, style)}: ${formatCount(more)} more like this\n${rows.map((row) => `  ${row}\n`).join("")}\n`;
}

/** `4-6, 9`. */
function lineRuns(lines: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else runs.push([line, line]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(", ");
}

function heading({ severity, code }: Diagnostic, style: Style): string {
  return style.paint(severity, `${severity}[${code}]`);
}
