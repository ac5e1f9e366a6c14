import { counted } from "../../base/words.js";
import type { Analysis } from "../../contract/summary.js";
import { gapsIn } from "./coverage.js";
import type { SanctumModel } from "./model/link.js";
import type { SanctumFile } from "./syntax/records.js";

export function analyse(model: SanctumModel, file: SanctumFile): Analysis {
  const counts = countsOf(file);
  const text = counts.map(([singular, plural, count]) => counted(count, singular, plural)).join(", ");
  return {
    summary: { kind: file.kind, ...Object.fromEntries(counts.map(([, plural, count]) => [plural, count])) },
    rows: () => [{ label: `A ${file.kind} file`, text }],
    ...gapsIn(model, file),
  };
}

function countsOf(file: SanctumFile): [singular: string, plural: string, count: number][] {
  switch (file.kind) {
    case "configuration":
      return [["entry", "entries", file.entries.length]];
    case "vocabulary":
      return [
        ["template", "templates", file.templates.length],
        ["word", "words", file.words.length],
        ["category", "categories", file.categories.length],
      ];
    case "seed": {
      let rowCount = 0;
      let directiveCount = 0;
      for (const table of file.tables) {
        rowCount += table.rowCount;
        for (const { directives } of table.activeRows) directiveCount += directives.length;
      }
      return [
        ["table", "tables", file.tables.length],
        ["row", "rows", rowCount],
        ["directive", "directives", directiveCount],
      ];
    }
  }
}
