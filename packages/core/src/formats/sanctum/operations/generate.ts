import { Budget } from "../../../base/budget.js";
import { lazyMap } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { waysOut } from "../../../base/ways-out.js";
import { clipped, counted } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { choice, toggle, wholeNumber } from "../../../operations/option.js";
import { type CsvCell, csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { sanctumFormat } from "../format.js";
import { SANCTUM_LIMITS } from "../limits.js";
import type { GenerateResult, TraceStep } from "../results.js";
import { createRoller } from "../run/create-roller.js";
import { CASINGS } from "../run/finish.js";
import { type Request, Results } from "../run/results.js";
import {
  categoryOption,
  fieldsOf,
  generatorOptions,
  type OpenedGenerator,
  openGenerator,
} from "./shared/open-generator.js";

interface Run extends OpenedGenerator {
  readonly request: Request;
  readonly results: Results;
  /** The same results once more, since JSON gives their traces after them all. */
  again(): Results;
}

export const generateOperation = defineOperation({
  name: "sanctum generate",
  summary: "Run a generator.",
  reads: "files",
  formats: [sanctumFormat],
  picksSeed: true,
  examples: [
    "sanctum generate sanctum/omens.txt --count 5",
    "sanctum generate sanctum/menu.txt --entry INN --category spooky --seed 7 --trace",
  ],
  options: {
    ...generatorOptions,
    count: wholeNumber(0).default(1).describe("How many results to make."),
    seed: wholeNumber(Number.MIN_SAFE_INTEGER)
      .optional()
      .describe("The same seed gives the same results. Left out, one is picked and reported."),
    unique: toggle().describe("Never repeat a result, and stop early if there are no new ones."),
    category: categoryOption,
    case: choice(CASINGS).default("as-written").describe("Change the letter case of each result."),
    raw: toggle().describe("Keep doubled, leading and trailing spaces."),
    trace: toggle().describe("Show the file and line that each piece of a result came from."),
  },
  run(workspace, options, budget): Run {
    budget.allow(SANCTUM_LIMITS.generatedResults, options.count);
    const opened = openGenerator(workspace, options, budget);
    const request = { ...options, seed: options.seed ?? 1 };
    const start = (spending: Budget): Results =>
      new Results(createRoller(opened.generator, options.category, spending), request);
    return { ...opened, request, results: start(budget), again: () => start(new Budget(budget.limits)) };
  },
  result: (run): ResultOf<GenerateResult> => ({
    version: 1,
    ...fieldsOf(run.generator),
    seed: run.request.seed,
    results: run.results.texts(),
    ...(run.request.trace && { traces: tracesOf(run.again()) }),
    get notes(): string[] {
      return notesOn(run);
    },
    omitted: run.omitted,
  }),
  outputs: {
    text: resultsAsText,
    json: "result",
    csv: (run) =>
      csvTable(
        run.request.trace ? ["number", "depth", "table", "file", "line", "silent", "text"] : ["result"],
        csvRows(run),
      ),
  },
  status: (run) => ({
    failed: run.results.failed,
    omitted: run.omitted,
    notes: notesOn(run),
  }),
});

function tracesOf(results: Results): Iterable<Iterable<TraceStep>> {
  return lazyMap(results.texts(), () => results.steps.values());
}

function notesOn({ results, errors }: Run): string[] {
  return [
    ...results.notes(),
    ...(errors() > 0
      ? [`this generator's files have ${counted(errors(), "error")}; ${waysOut.check} to see where`]
      : []),
  ];
}

function* resultsAsText({ results }: Run, style: Style): Iterable<string> {
  for (const text of results.texts()) {
    yield `${visible(text)}\n`;
    for (const { depth, table, file, line, silent, text, maskInWords } of results.steps) {
      const addsNothing = maskInWords === undefined || table === `mask ${maskInWords}`;
      const name = addsNothing ? clipped(table) : `${table} (${clipped(maskInWords)})`;
      const gave = silent ? "(silent)" : `"${clipped(text, 80)}"`;
      const step = `${"  ".repeat(depth + 1)}${name} ${file}:${line} ${gave}`;
      yield `${style.paint("faint", visible(step))}\n`;
    }
  }
}

function* csvRows({ results, request }: Run): Iterable<CsvCell[]> {
  let number = 0;
  for (const result of results.texts()) {
    number++;
    if (!request.trace) yield [result];
    for (const { depth, table, file, line, silent, text } of results.steps)
      yield [number, depth, table, file, line, silent, depth === 0 ? result : text];
  }
}
