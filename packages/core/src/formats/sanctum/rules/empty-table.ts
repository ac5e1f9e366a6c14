import { clipped } from "../../../base/words.js";
import { isTableName } from "../syntax/names.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { FORECAST, SKY_CALLER } from "./shared/samples.js";

export const emptyTable: SanctumRule = {
  code: "sanctum/empty-table",
  severity: "warning",
  summary: "A table has no rows, and no directive gives it any.",
  explanation: `
    A call to it inserts nothing. Its rows may have lost their tabs, or were never written. If it is meant to be
    empty, give it the row \`<*>\`.`,
  examples: { bad: `${SKY_CALLER}SKY\n`, good: FORECAST },
  check({ grammars }, report) {
    const reportOnce = oncePerRecord(report);
    for (const grammar of grammars) {
      for (const table of grammar.tables.values()) {
        if (table.rowCount > 0 || !isTableName(table.name) || grammar.directivesFor(table.name).length > 0) continue;
        reportOnce(table, () => ({
          message: `${clipped(table.name)} has no rows`,
          help: "each row starts with a tab; write <*> for an empty one",
        }));
      }
    }
  },
};
