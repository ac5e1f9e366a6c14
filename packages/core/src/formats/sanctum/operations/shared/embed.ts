// A generator that is opened once and rolled many times. Web pages bundle this, so it does without the workspace,
// the rules and the schemas that an operation has.

import { Budget, UNLIMITED } from "../../../../base/budget.js";
import { Random } from "../../../../base/random.js";
import { Refusal } from "../../../../base/refusal.js";
import { Source } from "../../../../base/source.js";
import { quoted } from "../../../../base/words.js";
import { damageIn } from "../../../../files/identify.js";
import { sanctumDetector } from "../../detect.js";
import { FileSet, type SetMember } from "../../model/file-set.js";
import { createRoller } from "../../run/create-roller.js";
import { ResultQueue } from "../../run/result-queue.js";
import { parse } from "../../syntax/parse.js";
import type { SanctumFile } from "../../syntax/records.js";
import { checkFiles, checkOptions, type GeneratorFile, type GeneratorOptions } from "./embed-input.js";
import { findGenerator, type Wording } from "./generator-finder.js";

export interface OpenGenerator {
  /** The one that was given, or else the one that was picked. */
  readonly seed: number;
  /** The next result. */
  roll(): string;
  /** What the rolls so far were missing, such as a table that is not defined. */
  notes(): string[];
}

const BRIEFLY: Wording = {
  refuseIfUndecodable({ name, text }) {
    if (damageIn(text)) throw new Refusal("invalid", `${quoted(name)} was not decoded properly. Save it as UTF-8.`);
  },
  describeEntryFault(fault) {
    const cause = "file" in fault ? ` for ${quoted(fault.file.name)}` : "";
    return {
      message: `it has the error sanctum/${fault.type}${cause}`,
      help: "pass every file that it lists, and run `lorecheck check` on them to learn more",
    };
  },
};

/** `freshSeed` is used if the options have no seed. */
export function embed(files: readonly GeneratorFile[], options: GeneratorOptions, freshSeed: number): OpenGenerator {
  checkFiles(files);
  checkOptions(options);
  const { seed = freshSeed, category = [], case: casing = "as-written", raw = false } = options;
  const budget = new Budget();
  const members = files.map((file) => memberFor(file, budget));
  const generator = findGenerator(new FileSet(members, budget), options.generator, options.entry, BRIEFLY);
  const roller = createRoller(generator, category, budget);
  const queue = new ResultQueue(roller, new Random(seed), { case: casing, raw }, UNLIMITED);
  return { seed, roll: () => queue.next(), notes: () => roller.problemNotes(queue.given) };
}

function memberFor({ name, content }: GeneratorFile, budget: Budget): SetMember {
  const source = new Source(name, content.replace(/^\ufeff/, ""));
  if (sanctumDetector.detect(source.text) === 0) {
    throw new Refusal("invalid", `${quoted(name)} is not a Seventh Sanctum file. Run \`lorecheck check\` on it.`);
  }
  let syntax: SanctumFile | undefined;
  return {
    source,
    get syntax(): SanctumFile {
      syntax ??= parse(source, budget);
      return syntax;
    },
  };
}
