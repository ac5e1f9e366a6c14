import type { Budget } from "../../../base/budget.js";
import { lazyMap } from "../../../base/lazy.js";
import { Random } from "../../../base/random.js";
import { Refusal } from "../../../base/refusal.js";
import { visible } from "../../../base/terminal.js";
import { clipped, counted } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import type { Style } from "../../../report/style.js";
import { sanctumFormat } from "../format.js";
import type { Listing, ListResult } from "../results.js";
import { createRoller } from "../run/create-roller.js";
import { finish, TIDY } from "../run/finish.js";
import { Runaway } from "../run/roller.js";
import { generatorsIn } from "./shared/choose-generator.js";
import type { ListedGenerator } from "./shared/generator-finder.js";
import { fieldsOf, openFileSet } from "./shared/open-generator.js";

export const listOperation = defineOperation({
  name: "sanctum list",
  summary: "List the generators in a set, each with a sample.",
  reads: "files",
  formats: [sanctumFormat],
  examples: ["sanctum list sanctum"],
  options: {},
  run: (workspace, _options, budget) =>
    lazyMap(generatorsIn(openFileSet(workspace, budget)), (it) => listingOf(it, budget)),
  result: (generators): ResultOf<ListResult> => ({ version: 1, generators }),
  outputs: { text: listAsText, json: "result" },
});

function listingOf(name: ListedGenerator, budget: Budget): Listing {
  const uses = Array.from(new Set(name.uses()), (source) => source.name);
  const listing = { ...fieldsOf(name), label: name.label, selector: name.selector, uses, categories: [], sample: null };
  try {
    const generator = name.open();
    const { body } = generator;
    const categories = body.kind === "vocabulary" ? body.categories.map(({ key, label }) => ({ key, label })) : [];
    return { ...listing, categories, sample: finish(createRoller(generator, [], budget).roll(new Random(1)), TIDY) };
  } catch (error) {
    // One generator's fault does not stop the list, but the request's own limits do.
    if (error instanceof Runaway || (error instanceof Refusal && error.kind === "invalid"))
      return { ...listing, problem: error.message };
    throw error;
  }
}

function* listAsText(listings: Iterable<Listing>, style: Style): Iterable<string> {
  let count = 0;
  let lastFile: string | undefined;
  for (const { file, selector, label, categories, sample, problem = "" } of listings) {
    if (file !== lastFile) yield `${count > 0 ? "\n" : ""}${style.paint("strong", visible(file))}\n`;
    const aside = label === null || label === selector ? "" : ` (${label})`;
    if (selector !== null) yield `  entry ${visible(selector + aside)}\n`;
    if (categories.length > 0) yield `    categories: ${visible(categories.map(({ key }) => key).join(", "))}\n`;
    if (sample === null) yield `    ${style.paint("error", visible(problem))}\n`;
    else yield `    ${style.paint("faint", visible(`e.g. ${clipped(sample, 200)}`))}\n`;
    lastFile = file;
    count++;
  }
  yield count > 0
    ? `\n${counted(count, "generator")}. Run one with \`sanctum generate --generator FILE --entry ENTRY\`.\n`
    : "There is no generator here. A vocabulary file needs templates and words, or a configuration that adds them.\n";
}
