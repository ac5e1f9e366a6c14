import type { Budget } from "../../../base/budget.js";
import { baseName } from "../../../base/paths.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionStatus } from "../../../operations/omissions.js";
import { toggle } from "../../../operations/option.js";
import { staticTablesFrom, vocabularyOf } from "../export/compiled.js";
import { tablesAsCsv } from "../export/csv.js";
import { markdownChunks } from "../export/markdown.js";
import { type NumberedTable, numberedStaticTables, numberedTables } from "../export/numbered-tables.js";
import { perchanceChunks } from "../export/perchance.js";
import { maskMeanings, type Portable, portableOf } from "../export/portable.js";
import { type Repeats, repeatsIn, repeatsInWords } from "../export/repeats.js";
import { seedChunks } from "../export/seed.js";
import { seedSheet, staticSheet } from "../export/seed-sheet.js";
import type { Sheet } from "../export/sheet.js";
import { traceryChunks } from "../export/tracery.js";
import { vocabularySheet } from "../export/vocabulary-sheet.js";
import { sanctumFormat } from "../format.js";
import type { ExportResult } from "../results.js";
import { fieldsOf, generatorOptions, type OpenedGenerator, openGenerator } from "./shared/open-generator.js";

interface Export extends OpenedGenerator {
  readonly budget: Budget;
  readonly isStatic: boolean;
  /** Whether no entry was chosen, so that tables which the first never reaches are wanted too. */
  readonly everything: boolean;
  /** Set by an output that drops a vocabulary's rule against repeats. */
  caveat?: string | undefined;
}

export const exportOperation = defineOperation({
  name: "sanctum export",
  summary: "Write a generator out as dice tables, as static tables, or for Tracery or Perchance.",
  reads: "files",
  formats: [sanctumFormat],
  examples: [
    "sanctum export sanctum/omens.txt",
    "sanctum export sanctum/menu.txt --entry INN --output csv",
    "sanctum export sanctum/menu.txt --entry INN --output tracery",
  ],
  options: {
    ...generatorOptions,
    static: toggle().describe(
      "Give tables with the same odds and no directive or silent call. Seed, Tracery and Perchance always do.",
    ),
  },
  run(workspace, options, budget): Export {
    const opened = openGenerator(workspace, options, budget);
    const everything = options.entry === undefined && opened.generator.label === null;
    return { ...opened, budget, isStatic: options.static, everything };
  },
  result: (it): ResultOf<ExportResult> => ({
    version: 1,
    ...fieldsOf(it.generator),
    ...dataOf(it),
    omitted: it.omitted,
  }),
  outputs: {
    markdown: (it) => markdownChunks(it.generator.label ?? baseName(it.generator.source.name), sheetOf(it), it.budget),
    json: "result",
    csv: (it) => tablesAsCsv(dataOf(it).tables, it.budget),
    seed: (it) => seedChunks(portable(it), it.budget),
    tracery: (it) => traceryChunks(portable(it), it.budget),
    perchance: (it) => perchanceChunks(portable(it), it.budget),
  },
  status({ omitted, caveat }) {
    const status = omissionStatus(omitted);
    return caveat === undefined ? status : { ...status, notes: [...(status.notes ?? []), caveat] };
  },
});

function portable(exported: Export): Portable {
  const made = portableOf(exported.generator, exported.budget);
  exported.caveat = made.caveat;
  return made;
}

function sheetOf(exported: Export): Sheet {
  const { generator, isStatic, everything, budget } = exported;
  const { kind, body, entry } = generator;
  if (kind === "vocabulary") return vocabularySheet(vocabularyOf(body), maskMeanings(generator));
  return isStatic ? staticSheet(staticTablesFrom(body, entry, budget), budget) : seedSheet(body, entry, everything);
}

function dataOf(exported: Export): { tables: Iterable<NumberedTable>; repeats?: Repeats["share"] } {
  const { generator, isStatic, everything, budget } = exported;
  if (!isStatic) return { tables: numberedTables(generator, everything) };
  const { kind, body, entry } = generator;
  if (kind === "seed") return { tables: numberedStaticTables(staticTablesFrom(body, entry, budget), budget) };
  const { share } = repeatsIn(vocabularyOf(body));
  exported.caveat = repeatsInWords(share);
  return { tables: numberedTables(generator, everything), repeats: share };
}
