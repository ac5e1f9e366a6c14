import { clipped, counted } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { eachCall } from "../model/calls.js";
import { DEFAULT_ENTRY, type Grammar } from "../model/grammar.js";
import type { SanctumModel } from "../model/link.js";
import { isTableName } from "../syntax/names.js";
import type { Table } from "../syntax/records.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { FORECAST } from "./shared/samples.js";

export const unreachableTable: SanctumRule = {
  code: "sanctum/unreachable-table",
  severity: "info",
  summary: "No result can reach a table.",
  explanation: `
    Its rows are never picked, perhaps because a row that should call it calls another table.

    Results start from \`SEED\` and from the keys of the configurations that list the file. If none lists it, they
    also start from its first table, and from every uncalled table whose name starts with \`SEED\`. A table that only
    an unreachable one calls is counted in that one's finding.`,
  examples: { bad: `${FORECAST}WIND\n\tgale\n`, good: "SEED\n\tToday: <SKY> and <WIND>\nSKY\n\train\nWIND\n\tgale\n" },
  check(model, report) {
    const reportOnce = oncePerRecord(report);
    const reachable = model.grammars.map((grammar) => {
      const graph = model.graphOf(grammar);
      const reached = new Uint8Array(graph.names.length);
      graph.reach(startsOf(grammar, model), reached);
      // A grammar's tables have the first ids.
      return { grammar, reached, tables: [...grammar.tables.values()] };
    });
    const partlyReached = reachable.filter(({ reached }) => reached.includes(0));
    if (partlyReached.length === 0) return;
    const used = new Set(reachable.flatMap(({ tables, reached }) => tables.filter((_, id) => reached[id])));
    for (const { grammar, tables, reached } of partlyReached) {
      for (const table of uncalledFirst(tables.filter((it) => !used.has(it)))) {
        const others = model.graphOf(grammar).reach([table.name], reached).length - 1;
        if (others >= 0 && isWorthReporting(grammar, table)) reportOnce(table, () => describe(table, others));
      }
    }
  },
};

function startsOf(grammar: Grammar, model: SanctumModel): string[] {
  const [first = DEFAULT_ENTRY] = model.isListed(grammar) ? [] : grammar.tables.keys();
  return [DEFAULT_ENTRY, first, ...model.entryTablesOf(grammar)];
}

/** So that a table which is called is reported only when it is part of an unreachable loop. */
function uncalledFirst(tables: readonly Table[]): Table[] {
  const called = new Set<string>();
  for (const table of tables) {
    eachCall([table], ({ name }) => {
      if (name !== table.name) called.add(name);
    });
  }
  return tables.toSorted((a, b) => Number(called.has(a.name)) - Number(called.has(b.name)));
}

/** The others are reported as empty, as badly named, or at their unused directives. */
function isWorthReporting(grammar: Grammar, { name, rowCount }: Table): boolean {
  return rowCount > 0 && isTableName(name) && grammar.directivesFor(name).length === 0;
}

function describe({ name, rowCount }: Table, others: number): FindingDetails {
  const behind = others > 0 ? `, or ${counted(others, "more table")} that it leads to` : "";
  return {
    message: `no result reaches ${clipped(name)} (${counted(rowCount, "row")})${behind}`,
    help: `call it as <${clipped(name)}>, or remove it`,
  };
}
