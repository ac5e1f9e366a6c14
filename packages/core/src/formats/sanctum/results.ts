// What the operations give as JSON. They import only the types, so that the schemas are built for OpenAPI alone.

import * as z from "zod";
import { omittedField } from "../../report/report.js";
import { ODDS_CUTOFFS } from "./odds/limits.js";

const generatorFields = {
  file: z.string(),
  entry: z.string().nullable().describe("A configuration's key or a seed file's table; null for a vocabulary file"),
};

const Listing = z.object({
  ...generatorFields,
  label: z.string().nullable(),
  selector: z
    .string()
    .nullable()
    .describe("The `entry` option that runs it: its key or table or, where a key is repeated, its label or `#2`"),
  uses: z.array(z.string()).describe("The seed or vocabulary files that it runs, as far as they were given"),
  categories: z.array(z.object({ key: z.string(), label: z.string() })),
  sample: z.string().nullable().describe("Its first result with seed 1"),
  problem: z.string().optional().describe("Why there is no sample"),
});
export type Listing = z.infer<typeof Listing>;

export const ListResult = z.object({ version: z.literal(1), generators: z.array(Listing) });
export type ListResult = z.infer<typeof ListResult>;

const TraceStep = z.object({
  depth: z.int().describe("0 for the entry; a step belongs to the last one before it that is less deep"),
  table: z.string().describe("A table's name, `template`, or a slot's `mask N`"),
  file: z.string(),
  line: z.int().describe("Of the row, template or word that was picked"),
  silent: z.boolean().describe("Its text was thrown away"),
  text: z.string().describe("Its text, before spaces are tidied"),
  maskInWords: z.string().optional().describe("For a slot: its mask's bits, by the names that the files give them"),
});
export type TraceStep = z.infer<typeof TraceStep>;

export const GenerateResult = z.object({
  version: z.literal(1),
  ...generatorFields,
  seed: z.int(),
  results: z.array(z.string()),
  traces: z.array(z.array(TraceStep)).optional().describe("With `trace`: the steps of each result"),
  notes: z.array(z.string()).describe("Results that ran out, tables that were missing, and errors in the files"),
  omitted: omittedField,
});
export type GenerateResult = z.infer<typeof GenerateResult>;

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
const ADDED_ROW = "Null only with `static`, for a row that comes from no single line";
const face = {
  from: z.int(),
  to: z.int(),
  text: z.string(),
  file: z.string().nullable().describe(ADDED_ROW),
  line: z.int().nullable().describe(ADDED_ROW),
};
const die = z.int().describe("One face for each row, repeats too");
const Directive = z.object({ table: z.string(), replaces: z.boolean(), die, rows: z.array(z.object(face)) });

export const ExportResult = z.object({
  version: z.literal(1),
  ...generatorFields,
  tables: z
    .array(
      z.object({
        name: z.string(),
        meaning: z.string().optional().describe("For a mask's table, the names or values of its bits"),
        die,
        hasDirectives: z.boolean(),
        rows: z.array(z.object({ ...face, directives: z.array(Directive) })),
      }),
    )
    .describe("The one to start from comes first"),
  repeats: z
    .object({ least: z.number(), most: z.number() })
    .optional()
    .describe(
      "With `static`, the share of a vocabulary's results that change without its rule against repeats, from 0 to 1. " +
        "The two differ only if working it out was cut short",
    ),
  omitted: omittedField,
});
export type ExportResult = z.infer<typeof ExportResult>;
