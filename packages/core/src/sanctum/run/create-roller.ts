import type { Budget } from "../../limits.js";
import { Refusal } from "../../refusal.js";
import { didYouMean } from "../../text/suggest.js";
import { clipped, listed, quoted } from "../../text/words.js";
import type { Generator } from "../model/generator.js";
import type { Lexicon } from "../model/lexicon.js";
import type { Roller } from "./roller.js";
import { SeedRoller } from "./seed-roller.js";
import { VocabularyRoller } from "./vocabulary-roller.js";

export function createRoller({ body, entry }: Generator, categories: readonly string[], budget: Budget): Roller {
  if (body.kind === "vocabulary")
    return new VocabularyRoller(body, new Set([...new Set(categories)].map((name) => tagFor(body, name))), budget);
  if (categories.length === 0) return new SeedRoller(body, entry!, budget);
  throw new Refusal("invalid", "Only vocabulary generators have categories. For a seed file, choose with `entry`.");
}

/** A category goes by its key or its label, or is a tag that no category declares. */
function tagFor({ categories, words }: Lexicon, name: string): string {
  const wanted = name.toLowerCase();
  const declared =
    categories.find(({ key }) => key.toLowerCase() === wanted) ??
    categories.find(({ label }) => label.toLowerCase() === wanted);
  if (declared) return declared.key.toLowerCase();
  if (words.some(({ tags }) => tags.includes(wanted))) return wanted;
  const keys = categories.map(({ key }) => clipped(key));
  const known = keys.length > 0 ? `The categories are ${listed(keys, "and", 40)}.` : "This generator has none.";
  throw new Refusal("invalid", `There is no category ${quoted(name)}.${didYouMean(name, keys)} ${known}`);
}
