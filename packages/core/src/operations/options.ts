import { Refusal } from "../base/refusal.js";
import { didYouMean } from "../base/suggest.js";
import { listed, quoted } from "../base/words.js";
import { ENCODING_EXAMPLES, isEncodingLabel } from "../files/decode.js";
import { type Option, type OptionSchema, text, toggle } from "./option.js";

export type OptionShape = Readonly<Record<string, Option<unknown>>>;
export type OptionValues<Shape extends OptionShape> = {
  [Name in keyof Shape]: Shape[Name] extends Option<infer Value> ? Value : never;
};

/** Options as a caller gives them: by flag name or in camel case, typed or as text, a repeated one as an array. */
export type GivenOptions = Readonly<Record<string, unknown>>;

export const encodingOption: Option<string | undefined> = text()
  .refine(isEncodingLabel, `must be the name of an encoding, such as ${ENCODING_EXAMPLES}`)
  .optional()
  .describe("The encoding of a file that has no byte order mark, such as windows-1252. UTF-8 when left out.");

export const csvGuardOption: Option<boolean> = toggle(true).describe(
  "In CSV, put an apostrophe before text that a spreadsheet would run as a formula. Set it to false for scripts.",
);

/** `failOn` as `fail-on`. */
function flagName(key: string): string {
  return key.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function parseOptions<Shape extends OptionShape>(shape: Shape, given: GivenOptions): OptionValues<Shape> {
  const values = new Map(Object.entries(given).map(([name, value]) => [flagName(name), value]));
  const names = Object.keys(shape).map(flagName);
  const unknown = [...values.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new Refusal(
      "invalid",
      `Unknown option ${quoted(unknown)}.${didYouMean(unknown, names)} The options here are ${listed(names)}.`,
    );
  }
  const parsed = Object.entries(shape).map(([key, option]) => {
    const value = values.get(flagName(key));
    const reading = option.read(value);
    if ("value" in reading) return [key, reading.value];
    throw new Refusal("invalid", `Option \`${flagName(key)}\` is ${quoted(String(value))}, but ${reading.problem}.`);
  });
  return Object.fromEntries(parsed);
}

export interface OptionDescription {
  readonly name: string;
  readonly description: string;
  readonly schema: OptionSchema;
}

export function describeOptions(shape: OptionShape): OptionDescription[] {
  return Object.entries(shape).map(([key, { description, schema }]) => ({ name: flagName(key), description, schema }));
}
