import { formatFraction, toNumber } from "../../../base/fraction.js";
import { lazyMap } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { counted } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine, omissionStatus } from "../../../operations/omissions.js";
import { text, wholeNumber } from "../../../operations/option.js";
import { csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { sanctumFormat } from "../format.js";
import { type Odds, oddsOf, type Question } from "../odds/odds.js";
import { chanceLines, resultLines, usageLines } from "../odds/odds-text.js";
import { type Use, usesIn } from "../odds/usage.js";
import type { OddsResult } from "../results.js";
import {
  categoryOption,
  fieldsOf,
  generatorOptions,
  type OpenedGenerator,
  openGenerator,
} from "./shared/open-generator.js";

interface Answer extends OpenedGenerator {
  readonly question: Question;
  readonly odds: Odds;
}

export const oddsOperation = defineOperation({
  name: "sanctum odds",
  summary: "Give the exact probability of results, and how often each table, row or word is used.",
  reads: "files",
  formats: [sanctumFormat],
  examples: ["sanctum odds sanctum/omens.txt", "sanctum odds sanctum/menu.txt --entry INN --output csv"],
  options: {
    ...generatorOptions,
    category: categoryOption,
    result: text().optional().describe("Give the probability of this text alone."),
    seed: wholeNumber(Number.MIN_SAFE_INTEGER).default(1).describe("The seed of the sample, where uses are estimated."),
  },
  run(workspace, options, budget): Answer {
    const opened = openGenerator(workspace, options, budget);
    return { ...opened, question: options, odds: oddsOf(opened.generator, options, budget) };
  },
  result(answer): ResultOf<OddsResult> {
    const { generator, odds, question, omitted } = answer;
    const { sampleSize } = odds.usage();
    const distinct = Number(odds.distinct());
    return {
      version: 1,
      ...fieldsOf(generator),
      exact: odds.isComplete,
      proved: odds.isProved,
      ways: odds.ways()?.toString() ?? null,
      distinct: Number.isSafeInteger(distinct) ? distinct : null,
      results: resultsOf(odds),
      usage: {
        estimate: sampleSize > 0,
        sampleSize,
        seed: question.seed,
        used: usesOf(answer, true),
        neverUsed: usesOf(answer, false),
      },
      notes: odds.notes,
      omitted,
    };
  },
  outputs: { text: oddsAsText, json: "result", csv: oddsAsCsv },
  status: ({ omitted }) => omissionStatus(omitted),
});

function resultsOf({ results }: Odds): OddsResult["results"] {
  return results.map(([text, chance]) => ({
    text,
    probability: formatFraction(chance),
    approximately: toNumber(chance),
  }));
}

function usesOf({ generator, odds }: Answer, isUsed: boolean): Iterable<Use> {
  return usesIn(generator.body, odds.usage().picks, isUsed);
}

function oddsAsCsv({ generator, odds, question }: Answer): ReturnType<typeof csvTable> {
  if (odds.isComplete || question.result !== undefined) {
    const rows = resultsOf(odds).map(({ text, probability, approximately }) => [text, probability, approximately]);
    return csvTable(["text", "probability", "approximately"], rows);
  }
  const { picks, sampleSize } = odds.usage();
  const method = sampleSize > 0 ? "sampled" : "worked out";
  return csvTable(
    ["kind", "table", "text", "file", "line", "estimated uses per result", "method"],
    lazyMap(usesIn(generator.body, picks), (it) => [
      it.kind,
      it.table,
      it.text,
      it.file,
      it.line,
      it.perResult,
      method,
    ]),
  );
}

function* oddsAsText(answer: Answer, style: Style): Iterable<string> {
  const { odds, question, omitted } = answer;
  if (question.result === undefined) {
    yield* resultLines(odds, style);
    const { sampleSize } = odds.usage();
    const sampled = `a sample of ${counted(sampleSize, "result")} with seed ${question.seed}`;
    yield* usageLines((isUsed) => usesOf(answer, isUsed), sampleSize > 0 ? sampled : undefined, style);
  } else {
    yield* chanceLines(odds.results);
  }
  for (const note of odds.notes) yield `${style.paint("warning", "note")}: ${visible(note)}\n`;
  yield omissionLine(omitted);
}
