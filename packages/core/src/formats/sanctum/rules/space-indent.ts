import type { Edit } from "../../../base/span.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { OutlineCursor } from "../syntax/lines.js";
import { isNameLike } from "../syntax/names.js";
import type { Directive, SanctumFile } from "../syntax/records.js";
import { type FaultInFile, faultsOf, type SanctumRule } from "./shared/rule.js";
import { WEATHER } from "./shared/samples.js";

export const spaceIndent: SanctumRule = {
  code: "sanctum/space-indent",
  severity: "warning",
  summary: "The file is indented with spaces, not tabs.",
  explanation: `
    The format counts leading tabs. A file that was copied from a web page, or saved by an editor that expands tabs,
    has spaces instead. When no line starts with a tab and every indent is a multiple of the smallest, Lorecheck reads
    each step as a tab. Other programs will take every line for a table's name.

    In such a file an empty row looks like a blank line, so write it as \`<*>\`.`,
  fix: "Turns each step of spaces into a tab, if every line looks right for the level that it is read at.",
  suggestion: "Does the same in a seed file where all that looks wrong is a directive's flag.",
  examples: { bad: "SEED\n  rain\n  fog\n", good: WEATHER },
  check({ files }, report) {
    for (const indent of faultsOf(files, "space-indent")) report(indent, () => describe(indent));
  },
};

function describe({ file, detail: step }: FaultInFile): FindingDetails {
  const reading = step === 1 ? "every space is" : `every ${step} spaces are`;
  const message = `the file is indented with spaces; ${reading} read as one tab`;
  const tabs = { title: "indent with tabs", edits: { [Symbol.iterator]: () => tabEdits(file.source.text, step) } };
  const [doubtful] = file.faults.of("doubtful-depth");
  if (doubtful === undefined) return { message, fix: tabs };
  return {
    message,
    related: [{ message: "this line does not look right for the level that it is read at", span: doubtful }],
    help: "check that line, then indent with tabs; spaces after the tabs are part of a row",
    suggestions: hasPlausibleLevels(file) ? [tabs] : [],
  };
}

function* tabEdits(text: string, step: number): Iterator<Edit> {
  for (const line = new OutlineCursor(text, step); line.advance(); ) {
    const { lineStart, start, depth, blank } = line;
    if (depth > 0 && !blank) yield { start: lineStart, end: start, text: "\t".repeat(depth) };
  }
}

/** A row that starts with spaces of its own is read as a directive with no rows, and a note as a table with some. */
function hasPlausibleLevels(file: SanctumFile): boolean {
  if (file.kind !== "seed" || file.skippedLines > 0) return false;
  const isPlausible = ({ name, rows }: Directive): boolean => rows.length > 0 && isNameLike(name);
  return file.tables.every(
    ({ name, rows }) => rows.length === 0 || (isNameLike(name) && rows.every((it) => it.directives.every(isPlausible))),
  );
}
