import * as z from "zod";
import { formatFraction, toNumber } from "../../../base/fraction.js";
import { lazyMap } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { counted } from "../../../base/words.js";
import { defineOperation } from "../../../operations/define.js";
import { omissionLine, omissionStatus, omittedField } from "../../../operations/omissions.js";
import { text, wholeNumber } from "../../../operations/options.js";
import { csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { sanctumFormat } from "../format.js";
import { ODDS_CUTOFFS } from "../odds/limits.js";
import { type Odds, oddsOf, type Question } from "../odds/odds.js";
import { chanceLines, resultLines, usageLines } from "../odds/odds-text.js";
import { type Use, usesIn } from "../run/usage.js";
import {
  categoryOption,
  fieldsOf,
  generatorFields,
  generatorOptions,
  type OpenedGenerator,
  openGenerator,
} from "./shared/open-generator.js";

const Usage = z.object({
  kind: z.enum(["table", "row", "template", "word"]),
  table: z.string().nullable(),
  text: z.string(),
  file: z.string(),
  line: z.int(),
  perResult: z.number().describe("Uses in one result, on average"),
});

const Chance = z.object({
  text: z.string(),
  probability: z.string().describe('An exact fraction in lowest terms, or "0" for a `result` that cannot come up'),
  approximately: z.number().describe("The same as a number, which is 0 only if the probability is"),
});

export const OddsResult = z.object({
  version: z.literal(1),
  ...generatorFields,
  exact: z.boolean().describe("Whether `results` is every result"),
  proved: z.boolean().describe("Whether it is proved that no result left out of `results` is likelier than its last"),
  ways: z
    .string()
    .nullable()
    .describe("How many sequences of picks can shape the text, in decimal digits; null when endless or not known"),
  distinct: z.int().nullable().describe("How many different results there are; null when they were not counted"),
  results: z
    .array(Chance)
    .describe(
      `Most likely first: every result, or the ${ODDS_CUTOFFS.likeliestResults.value} likeliest that were found, ` +
        "or the one given as `result`",
    ),
  usage: z.object({
    estimate: z.boolean().describe("Whether the uses come from a sample, because they could not be worked out"),
    sampleSize: z.int().describe("0 when the uses are worked out"),
    seed: z.int(),
    used: z.array(Usage),
    neverUsed: z.array(Usage).describe("In an estimate, the rarest of these may still come up"),
  }),
  notes: z.array(z.string()).describe("Tables that were missing, and results that ran past a limit"),
  omitted: omittedField,
});
export type OddsResult = z.infer<typeof OddsResult>;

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
  result: {
    schema: OddsResult,
    of(answer) {
      const { generator, odds, question, omitted } = answer;
      const { sampleSize } = odds.usage();
      const distinct = Number(odds.distinct());
      return {
        version: 1 as const,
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

function* usesOf({ generator, odds }: Answer, isUsed: boolean): Iterable<Use> {
  for (const use of usesIn(generator.body, odds.usage().picks)) if (use.perResult > 0 === isUsed) yield use;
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
