import { clipped, counted, quoted } from "../../../base/words.js";
import { calledNames } from "../model/calls.js";
import type { Grammar } from "../model/grammar.js";
import { isTableName } from "../syntax/names.js";
import type { Table } from "../syntax/records.js";
import { asComment, looksLikeComment, replacement } from "./shared/edits.js";
import { calleesOf, loopFreeSuggestions, type PlannedEdit } from "./shared/loop-guard.js";
import type { SanctumRule } from "./shared/rule.js";
import { WEATHER } from "./shared/samples.js";

const WITH_FLAG = /^(.*?)\s?,\s?(?:true|false)$/i;

export const badTableName: SanctumRule = {
  code: "sanctum/bad-table-name",
  severity: "warning",
  summary: "A table's name has something other than capitals and digits.",
  explanation: `
    Any line with no tab before it starts a table. Every name in the published files is capitals and digits, so any
    other is usually a row or a directive that lost its tab, or a note that lacks its \`//\`. The rows below such a
    line are then missing from the table that they were meant for.`,
  suggestion: `Makes a title or a note a comment, indents a row with a tab instead of spaces, or removes a \
directive's flag from a table's name.`,
  examples: { bad: `Weather, first draft\n${WEATHER}`, good: `// Weather, first draft\n${WEATHER}` },
  check(model, report) {
    const suggestionsAt = loopFreeSuggestions(model, plan);
    for (const { tables } of model.filesOfKind("seed")) {
      for (const table of tables) {
        if (isTableName(table.name)) continue;
        report(table, () => ({
          message: `${quoted(table.name)} has no tab before it, so it starts a table, but it does not look like a name${rowsTaken(table)}`,
          help: helpFor(table),
          suggestions: suggestionsAt(table),
        }));
      }
    }
  },
};

function rowsTaken({ rows }: Table): string {
  if (rows.length === 0) return "";
  return `; it takes the ${rows.length === 1 ? "row" : counted(rows.length, "row")} below it`;
}

function helpFor(table: Table): string {
  if (indentOf(table) > 0) return "this line is indented with spaces, and the rest of the file with tabs; use a tab";
  if (WITH_FLAG.test(table.name)) return "for a table, remove the flag; for a directive, indent it by two tabs";
  return "name tables in capitals and digits; start a row with a tab, and a note with //";
}

function indentOf({ source, start }: Table): number {
  return source.lines.position(start).column - 1;
}

function* plan(grammar: Grammar): Iterable<PlannedEdit> {
  for (const { tables, skippedLines } of grammar.files) {
    // Lines that are skipped now could come to belong to another row.
    if (skippedLines > 0) continue;
    const indentsAreRows = areRowsOfOneWidth(tables.filter((it) => !isTableName(it.name) && indentOf(it) > 0));
    const titleEnd = titleEndIn(tables);
    let above: Table | undefined;
    for (const table of tables) {
      const { name, rows, start } = table;
      if (isTableName(name) || calledNames(grammar).has(name)) {
        above = table;
      } else if (rows.length === 0 && (looksLikeComment(name) || start < titleEnd)) {
        yield { at: table, suggestion: asComment(table), caller: name, callees: [] };
      } else if (indentOf(table) > 0) {
        if (above && indentsAreRows) yield* asRowOf(above, table);
        if (rows.at(-1)?.directives.length) above = undefined;
      } else {
        above = undefined;
        yield* withoutFlag(table, grammar);
      }
    }
  }
}

/** The lines above the first real table are a title, unless one has a call: then they are rows that lost their tabs. */
function titleEndIn(tables: readonly Table[]): number {
  const first = tables.find(({ name, rows }) => rows.length > 0 || isTableName(name) || name.includes("<"));
  return first === undefined || first.name.includes("<") ? 0 : first.start;
}

function areRowsOfOneWidth(lines: readonly Table[]): boolean {
  return new Set(lines.map(indentOf)).size === 1 && !lines.some(({ name }) => WITH_FLAG.test(name));
}

/** Under a directive, the line could as well be one of that directive's rows. */
function* asRowOf(above: Table, line: Table): Iterable<PlannedEdit> {
  if (above.rows.at(-1)?.directives.length) return;
  const indent = { start: line.start - indentOf(line), end: line.start };
  const ownCalls = Array.from(line.name.matchAll(/<\*?([^<>]*)>/g), ([, name = ""]) => name.trim());
  yield {
    at: line,
    suggestion: replacement(`indent ${quoted(line.name)} with a tab, as a row of ${clipped(above.name)}`, indent, "\t"),
    caller: above.name,
    callees: ownCalls.concat(calleesOf(line.rows)),
  };
}

/** Rows after one tab show that it is a table, not a directive that lost its tabs. */
function* withoutFlag(table: Table, grammar: Grammar): Iterable<PlannedEdit> {
  const [, name = ""] = WITH_FLAG.exec(table.name) ?? [];
  if (!isTableName(name) || table.rows.length === 0 || grammar.tables.has(name)) return;
  const suggestion = replacement(`rename the table ${quoted(table.name)} to ${clipped(name)}`, table, name);
  yield { at: table, suggestion, caller: name, callees: calleesOf(table.rows) };
}
