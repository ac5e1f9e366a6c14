import { Refusal } from "../../../base/refusal.js";
import { didYouMean } from "../../../base/suggest.js";
import { clipped, listed, quoted } from "../../../base/words.js";
import { OPENING_CUTOFFS } from "../limits.js";
import type { Lexicon } from "../model/lexicon.js";

/** A category goes by its key or its label, or is a tag that no category declares. */
export function tagsFor({ categories, words }: Lexicon, names: readonly string[]): Set<string> {
  if (names.length === 0) return new Set();
  const tags = new Map<string, string>();
  for (const list of new Set(words.map((word) => word.tags))) for (const tag of list) tags.set(tag, tag);
  for (const field of ["label", "key"] as const) {
    for (const category of categories) tags.set(category[field].toLowerCase(), category.key.toLowerCase());
  }
  const unknown = names.find((name) => !tags.has(name.toLowerCase()));
  if (unknown === undefined) return new Set(names.flatMap((name) => tags.get(name.toLowerCase()) ?? []));
  const keys = categories.map(({ key }) => clipped(key));
  const choices = listed(keys, "and", OPENING_CUTOFFS.categoriesNamed.value);
  const known = keys.length > 0 ? `The categories are ${choices}.` : "This generator has none.";
  throw new Refusal("invalid", `There is no category ${quoted(unknown)}.${didYouMean(unknown, keys)} ${known}`);
}
