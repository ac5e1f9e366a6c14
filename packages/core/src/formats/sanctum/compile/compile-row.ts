import { isEmptyToken } from "../model/grammar.js";
import { type Directive, lastTextOf, NONE, type Row } from "../syntax/records.js";
import type { ProgramCall, ProgramRow } from "./program.js";

/** Gives each name a number, in the order in which they are met. */
export class TableIds {
  readonly names: string[] = [];
  private readonly ids = new Map<string, number>();

  of(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      id = this.names.push(name) - 1;
      this.ids.set(name, id);
    }
    return id;
  }
}

/** Cuts a row at its calls. `rowsOf` compiles a directive's rows, or leaves that for later. */
export function compileRow<Rows>(
  row: Row,
  id: number,
  tableIds: TableIds,
  rowsOf: (directive: Directive) => Rows,
): ProgramRow<Rows> {
  if (row.calls.length === 0 && row.directives.length === 0) {
    return { id, literals: [lastTextOf(row)], calls: NONE, directives: NONE, written: row };
  }
  const literals: string[] = [];
  const calls: ProgramCall[] = [];
  let literal = "";
  for (const call of row.calls) {
    literal += call.textBefore;
    if (isEmptyToken(call)) continue;
    literals.push(literal);
    calls.push({ table: tableIds.of(call.name), silent: call.silent });
    literal = "";
  }
  literals.push(literal + lastTextOf(row));
  const directives = row.directives.map((it) => ({
    table: tableIds.of(it.name),
    replaces: it.replaces,
    rows: rowsOf(it),
  }));
  // An array that was pushed to has spare room, which counts when there are very many rows.
  return {
    id,
    literals: literals.slice(),
    calls: calls.length > 0 ? calls.slice() : NONE,
    directives: directives.length > 0 ? directives : NONE,
    written: row,
  };
}
