import * as z from "zod/mini";
import { listed } from "../../base/words.js";
import { ENCODING_EXAMPLES, isEncodingLabel } from "../decode.js";
import { RULE_LEVELS } from "./settings.js";

/** The names that an editor should offer. Reading a file takes any, since a run may know only one format. */
export interface KnownNames {
  readonly formats: readonly string[];
  readonly codes: readonly string[];
}

/** The shape of `lorecheck.json`. Each error is worded to follow the name of the setting. */
export function configurationSchema(known?: KnownNames) {
  const inAnyCase = (error: string): z.ZodMiniString<string> => z.string(error).check(z.trim(), z.toLowerCase());
  const levelError = `must be ${listed(RULE_LEVELS, "or")} (for a note)`;
  const level = z.pipe(inAnyCase(levelError), z.enum(RULE_LEVELS, levelError));
  const levels = z.record(z.string(), level, 'must be an object, such as { "CODE": "off" }');
  const offered = known && { properties: Object.fromEntries(known.codes.map((code) => [code, { enum: RULE_LEVELS }])) };
  const rules = z.optional(
    levels.check(z.meta({ ...offered, description: "The severity of each rule, by its code, or `off`." })),
  );
  const pattern = z.string("must be a pattern in quotes").check(
    z.refine((text) => !/\{.*,.*\}/.test(text), "cannot have a {a,b} choice: write a pattern for each"),
    z.refine((text) => !/\\(?:\w|\*\*|\*\.)/.test(text), "must have / between folders, on Windows too"),
  );
  const patterns = z.array(pattern, 'must be a list of patterns, such as ["old/**"]');
  const encodingError = `must be the name of an encoding, such as ${ENCODING_EXAMPLES}`;

  const override = z.strictObject(
    {
      files: patterns.check(z.describe("The files that this applies to, as patterns like those in .gitignore.")),
      encoding: z
        .optional(z.string(encodingError).check(z.refine(isEncodingLabel, encodingError)))
        .check(z.describe("The encoding of those that have no byte order mark.")),
      format: z.optional(
        inAnyCase("must be the name of a format").check(
          z.meta({ ...(known && { enum: known.formats }), description: "The format to read them as." }),
        ),
      ),
      rules,
    },
    "must be an object",
  );
  return z.strictObject(
    {
      $schema: z.optional(z.string("must be an address in quotes")),
      exclude: z
        .optional(patterns)
        .check(z.describe("Files and folders to leave out, as patterns like those in .gitignore.")),
      rules,
      overrides: z
        .optional(z.array(override, "must be a list"))
        .check(z.describe("Settings for some files. A later one wins.")),
    },
    "must be an object",
  );
}

export type ConfigurationSchema = ReturnType<typeof configurationSchema>;

export function configurationJsonSchema(known: KnownNames): object {
  return { title: "lorecheck.json", ...z.toJSONSchema(configurationSchema(known), { target: "draft-7" }) };
}
