// What a grammar's calls name. Rolling needs none of it, so a web page need not bundle it.

import type { Call, Table } from "../syntax/records.js";
import { DEFAULT_ENTRY, type Grammar, isEmptyToken } from "./grammar.js";

const knownCalledNames = new WeakMap<Grammar, ReadonlySet<string>>();

/** Visits every call that has a name, in file order. */
export function eachCall(tables: Iterable<Table>, visit: (call: Call) => void): void {
  for (const { activeRows } of tables) {
    for (const { calls, directives } of activeRows) {
      for (const call of calls) if (!isEmptyToken(call)) visit(call);
      if (directives.length > 0) eachCall(directives, visit);
    }
  }
}

/** The names in its calls, defined or not. */
export function calledNames(grammar: Grammar): ReadonlySet<string> {
  const known = knownCalledNames.get(grammar);
  if (known) return known;
  const names = new Set<string>();
  eachCall(grammar.tables.values(), ({ name }) => names.add(name));
  knownCalledNames.set(grammar, names);
  return names;
}

/** Where results start with no configuration: the default, and every uncalled table named `SEED...`. */
export function ownEntries(grammar: Grammar): string[] {
  const first = grammar.defaultEntry;
  const others = [...grammar.tables.keys()].filter((name) => name.startsWith(DEFAULT_ENTRY) && name !== first);
  return first === undefined ? [] : [first, ...others.filter((name) => !calledNames(grammar).has(name))];
}
