import { FORMATS, RULES } from "./catalogue.js";
import { configurationJsonSchema } from "./files/configuration/schema.js";

/** The JSON Schema of lorecheck.json, with the name of every format and rule. */
export function lorecheckJsonSchema(): object {
  return configurationJsonSchema({ formats: FORMATS.map(({ name }) => name), codes: RULES.map(({ code }) => code) });
}
