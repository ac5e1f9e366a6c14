import type { Budget } from "../../../base/budget.js";
import type { Source } from "../../../base/source.js";
import { parseConfiguration } from "./configuration.js";
import { kindOf } from "./kind.js";
import type { SanctumFile } from "./records.js";
import { parseSeed } from "./seed.js";
import { parseVocabulary } from "./vocabulary.js";

const PARSERS = { vocabulary: parseVocabulary, seed: parseSeed, configuration: parseConfiguration };

export function parse(source: Source, budget: Budget): SanctumFile {
  return PARSERS[kindOf(source)](source, budget);
}
