import leven from "leven";
import { clipped, quoted } from "../../../base/words.js";
import type { Fix } from "../../../contract/rule.js";
import type { Grammar } from "../model/grammar.js";
import { isNameLike } from "../syntax/names.js";
import type { Directive, Row, SeedFile, Table } from "../syntax/records.js";
import { flagSpanOf } from "../syntax/spans.js";
import { replacement } from "./shared/edits.js";
import { calleesOf, loopFreeSuggestions, type PlannedEdit } from "./shared/loop-guard.js";
import { memoised, type SanctumRule } from "./shared/rule.js";
import { isOneSlipFrom } from "./shared/slips.js";

const FLAGS = ["true", "false"];

export const directiveFlag: SanctumRule = {
  code: "sanctum/directive-flag",
  severity: "warning",
  summary: "A directive's flag is missing, or is neither true nor false.",
  explanation: `
    \`NAME,true\` replaces a table's rows, and \`NAME,false\` adds to them. Lorecheck adds when the flag starts with
    "false" and otherwise replaces, which is what the published files seem to mean. What the original engine does is
    not known.`,
  fix: "Corrects a flag that is one character away from the way it is read.",
  suggestion: `Writes \`true\` where the flag is missing, corrects a misspelled flag or a mistyped comma, moves a row \
that follows the flag to a line of its own, or removes a tab from a line that is plainly a row.`,
  examples: { bad: "SEED\n\t<SKY>\n\t\tSKY,tru\n\t\t\tfog\n", good: "SEED\n\t<SKY>\n\t\tSKY,true\n\t\t\tfog\n" },
  check(model, report) {
    const suggestionsAt = loopFreeSuggestions(model, plan);
    for (const file of model.filesOfKind("seed")) {
      for (const [directive] of faultyDirectives(file)) {
        const { source } = directive;
        const flag = flagSpanOf(directive);
        report(flag && flag.end > flag.start ? { source, ...flag } : directive, () => {
          const fix = safeFix(directive);
          const message = messageFor(directive);
          return fix ? { message, fix } : { message, help: helpFor(directive), suggestions: suggestionsAt(directive) };
        });
      }
    }
  },
};

function* faultyDirectives({ tables }: SeedFile): Iterable<[Directive, Row, Table]> {
  for (const table of tables) {
    for (const row of table.activeRows) {
      for (const directive of row.directives) if (!directive.hasValidFlag) yield [directive, row, table];
    }
  }
}

function flagOf(directive: Directive): string {
  const span = flagSpanOf(directive);
  return span ? directive.source.slice(span) : "";
}

function messageFor(directive: Directive): string {
  const { name, replaces } = directive;
  const flag = flagOf(directive);
  const problem = flag
    ? `the flag ${quoted(flag)} is neither true nor false`
    : `the directive ${clipped(name)} has no flag`;
  return `${problem}; it is read as ${replaces}, and ${replaces ? "replaces" : "adds to"} the table's rows`;
}

function helpFor({ rows }: Directive): string {
  return rows.length === 0
    ? "it has no rows: if it is meant as a row itself, remove one tab"
    : "write NAME,true to replace or NAME,false to add, and put each row on a line of its own";
}

/** One wrong letter, or a stray mark at the end. Anything else, as in `!true` or `true?`, may mean something. */
function safeFix(directive: Directive): Fix | undefined {
  const { name, replaces, rows } = directive;
  const span = flagSpanOf(directive);
  const flag = flagOf(directive).toLowerCase();
  const isSlip = /^[a-z]+[\].,;]?$/.test(flag) && leven(flag, String(replaces), { maxDistance: 2 }) < 2;
  if (!span || !isSlip || rows.length === 0 || !isNameLike(name)) return undefined;
  return replacement(`write ${clipped(name)},${replaces}`, span, String(replaces));
}

function* plan(grammar: Grammar): Iterable<PlannedEdit> {
  for (const file of grammar.files) {
    const hasOnlyRowsUnder = memoised(({ directives }: Row) => directives.every(looksLikeRow));
    for (const [directive, row, table] of faultyDirectives(file)) {
      const edit = hasOnlyRowsUnder(row) ? asRow(directive, table) : (withComma(directive) ?? withFlag(directive));
      if (edit) yield edit;
    }
  }
}

/** Text with a call is left alone, since it might lead back to its own table. */
function looksLikeRow({ source, start, lineEnd, name, rows, hasValidFlag }: Directive): boolean {
  const line = source.text.slice(start, lineEnd);
  return rows.length === 0 && !hasValidFlag && /\p{Ll}/u.test(name) && !/[<>]|true|false/i.test(line);
}

function asRow(directive: Directive, table: Table): PlannedEdit | undefined {
  const { source, start, lineEnd } = directive;
  if (!source.text.startsWith("\t\t", start - 2)) return undefined;
  const title = `remove a tab, to make ${quoted(source.text.slice(start, lineEnd))} a row of ${clipped(table.name)}`;
  const suggestion = replacement(title, { start: start - 1, end: start }, "");
  return { at: directive, suggestion, caller: table.name, callees: [] };
}

/** For `SKY.true` and `SKY true`. */
function withComma(directive: Directive): PlannedEdit | undefined {
  const [, name, flag] = /^([A-Z0-9]+)[\s.;:]*(true|false)$/.exec(directive.name) ?? [];
  if (name === undefined || flagSpanOf(directive) || directive.rows.length === 0) return undefined;
  const suggestion = replacement(
    `change ${quoted(directive.name)} to ${clipped(name)},${flag}`,
    directive,
    `${name},${flag}`,
  );
  return { at: directive, suggestion, caller: name, callees: calleesOf(directive.rows) };
}

function withFlag(directive: Directive): PlannedEdit | undefined {
  const { source, name, rows, end, lineEnd } = directive;
  if (!isNameLike(name)) return undefined;
  const written = flagOf(directive);
  const planned = (title: string, text: string): PlannedEdit => ({
    at: directive,
    suggestion: replacement(title, { start: end, end: lineEnd }, text),
    caller: name,
    callees: [],
  });

  const [, flagBeforeRow, row] = /^(true|false)\t+([^\t<>][^<>]*)$/.exec(written) ?? [];
  if (row !== undefined && source.text.startsWith("\t\t", directive.start - 2)) {
    const title = `move ${quoted(row)} to a line of its own, as a row of ${clipped(name)}`;
    return planned(title, `,${flagBeforeRow}${source.lineEnd}\t\t\t${row}`);
  }
  const flag = written === "" ? "true" : FLAGS.find((it) => /^[a-z]+$/i.test(written) && isOneSlipFrom(written, it));
  if (flag === undefined || rows.length === 0) return undefined;
  const effect = flag === "true" ? "replaces" : "adds to";
  return planned(`write ${clipped(name)},${flag}, which ${effect} the table's rows`, `,${flag}`);
}
