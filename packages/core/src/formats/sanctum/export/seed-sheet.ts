// A seed generator for a player: as it is written, or as static tables.

import type { Budget } from "../../../base/budget.js";
import { lazyMap } from "../../../base/lazy.js";
import { CallGraph } from "../model/call-graph.js";
import { calledNames } from "../model/calls.js";
import { type Grammar, isEmptyToken } from "../model/grammar.js";
import { joinLists } from "../model/lists.js";
import type { StaticTables } from "../static/static-tables.js";
import { type Directive, isActive, lastTextOf, NONE, type Row, textOf } from "../syntax/records.js";
import { tallyRows } from "./numbered-tables.js";
import { NO_ROWS, type Sheet, type SheetCall, type SheetChange, type SheetRow } from "./sheet.js";
import { type Capacity, fitWeights, totalOf } from "./weights.js";

/** Two dice for a table, unless it has more rows than they have rolls. One die for each part of a larger one. */
const TWO_DICE: Capacity = { whole: (rows) => Math.max(10_000, rows), part: 100 };

const SILENT_RULE = "Roll on a name with a star, as in `<*NAME>`, and do what the row says, but throw its text away.";
const SET_RULE =
  "Read each row from left to right, and do what braces say. When a name is set to something, note that down, and " +
  "use it in place of the name's table until the result is finished. Names inside it are rolled afresh each time.";
const ADD_RULE =
  "When something is added to a name, note it down beside what the name already has. To choose among them, number " +
  "all their shares from 1, roll a die with at least that many sides, and roll again if it shows more. " +
  "Past 100, roll a d100 and a second die, and add 100 for each point that the second shows above 1.";

/** With `everything`, tables that the entry never reaches follow the rest. */
export function seedSheet(grammar: Grammar, entry: string, everything: boolean): Sheet {
  const rowsTables = new Map<string, readonly Row[]>();
  const rowsTableNames = new Map<string, string>();
  const lastNumbers = new Map<string, number>();

  /** Directives that give one table the same rows share a name for them. */
  function rowsTableOf({ name, rows }: Directive): string {
    const content = [name, ...rows.map(textOf)].join("\n");
    const known = rowsTableNames.get(content);
    if (known !== undefined) return known;
    let number = (lastNumbers.get(name) ?? 0) + 1;
    const numbered = (): string => `${name} ${number}`;
    while (grammar.defines(numbered()) || calledNames(grammar).has(numbered())) number++;
    lastNumbers.set(name, number);
    rowsTableNames.set(content, numbered());
    rowsTables.set(numbered(), rows);
    return numbered();
  }

  function changeOf(directive: Directive): SheetChange {
    const { name, replaces, rows } = directive;
    return { table: name, replaces, rowsTable: rowsTableOf(directive), shares: rows.length };
  }

  function sheetRow(row: Row, count: number): SheetRow {
    if (!isActive(row)) return { count, literals: [textOf(row)], calls: NONE, changes: NONE };
    const literals: string[] = [];
    const calls: SheetCall[] = [];
    let literal = "";
    for (const call of row.calls) {
      literal += call.textBefore;
      if (isEmptyToken(call)) continue;
      literals.push(literal);
      calls.push({ table: call.name, silent: call.silent });
      literal = "";
    }
    literals.push(literal + lastTextOf(row));
    return { count, literals, calls, changes: row.directives.map(changeOf) };
  }

  const names = everything ? [...grammar.tables.keys()] : [];
  const shown = joinLists(
    everything ? names : new CallGraph(grammar).reach([entry]),
    (name) => grammar.tables.get(name)?.activeRows ?? [],
  );
  const directives = joinLists(shown, (row) => row.directives);
  const replaced = new Set(directives.map(({ name }) => name));
  const addedTo = new Set(directives.filter(({ replaces }) => !replaces).map(({ name }) => name));
  const hasSilentCall = (row: Row): boolean => row.calls.some((call) => call.silent && !isEmptyToken(call));
  const isSilentUsed = shown.some(hasSilentCall) || directives.some(({ rows }) => rows.some(hasSilentCall));
  return {
    starts: [entry, ...names.filter((name) => !calledNames(grammar).has(name)), ...names],
    rules: [
      isSilentUsed ? SILENT_RULE : [],
      replaced.size > 0 ? SET_RULE : [],
      addedTo.size > 0 ? ADD_RULE : [],
    ].flat(),
    table(name) {
      const rows = tallyRows(rowsTables.get(name) ?? grammar.tables.get(name)?.rows ?? []);
      return { faces: rows.total, varies: rows.varies, rows: rows.map(sheetRow) };
    },
    changesTo(name) {
      if (addedTo.has(name)) return "added to";
      return replaced.has(name) ? "replaced" : "none";
    },
  };
}

export function staticSheet(given: StaticTables, budget: Budget): Sheet {
  const tables = fitWeights(given, TWO_DICE, budget);
  const byName = new Map(tables.map(({ name, rows }) => [name, rows]));
  const callTo = (table: number): SheetCall => ({ table: tables[table]?.name ?? "", silent: false });
  return {
    starts: [callTo(0).table],
    rules: [],
    table(name) {
      const rows = byName.get(name);
      if (rows === undefined) return NO_ROWS;
      return {
        faces: Number(totalOf(rows)),
        varies: rows.length > 1,
        rows: lazyMap(rows, ({ weight, literals, calls }) => ({
          count: Number(weight),
          literals,
          calls: calls.map(callTo),
        })),
      };
    },
    changesTo: () => "none",
  };
}
