import { clipped, counted } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { DEFAULT_ENTRY, eachCallWithin, type Grammar } from "../model/grammar.js";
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
    const reachable = model.grammars.map((grammar) => ({ grammar, names: grammar.reach(startsOf(grammar, model)) }));
    const used = new Set(reachable.flatMap(({ grammar, names }) => names.map((name) => grammar.tables.get(name))));
    for (const { grammar, names } of reachable) {
      const accountedFor = new Set(names);
      for (const table of uncalledFirst([...grammar.tables.values()].filter((it) => !used.has(it)))) {
        const others = grammar.reach([table.name], accountedFor).length - 1;
        if (others >= 0 && isWorthReporting(grammar, table)) reportOnce(table, () => describe(table, others));
      }
    }
  },
};

function startsOf(grammar: Grammar, model: SanctumModel): string[] {
  const first = model.isListed(grammar) ? [] : [...grammar.tables.keys()].slice(0, 1);
  return [DEFAULT_ENTRY, ...first, ...model.entryTablesOf(grammar)];
}

/** So that a table which is called is reported only when it is part of an unreachable loop. */
function uncalledFirst(tables: readonly Table[]): Table[] {
  const called = new Set<string>();
  for (const table of tables) {
    eachCallWithin(table, ({ name }) => {
      if (name !== table.name) called.add(name);
    });
  }
  return tables.toSorted((a, b) => Number(called.has(a.name)) - Number(called.has(b.name)));
}

/** The others are reported as empty, as badly named, or at their unused directives. */
function isWorthReporting(grammar: Grammar, { name, rows }: Table): boolean {
  return rows.length > 0 && isTableName(name) && grammar.directivesFor(name).length === 0;
}

function describe({ name, rows }: Table, others: number): FindingDetails {
  const behind = others > 0 ? `, or ${counted(others, "more table")} that it leads to` : "";
  return {
    message: `no result reaches ${clipped(name)} (${counted(rows.length, "row")})${behind}`,
    help: `call it as <${clipped(name)}>, or remove it`,
  };
}
