import type { Source } from "../../../base/source.js";
import { quoted } from "../../../base/words.js";
import type { Lexicon } from "../model/lexicon.js";
import { TypoFinder } from "../model/typo-finder.js";
import { replacement } from "./shared/edits.js";
import { memoised, type SanctumRule } from "./shared/rule.js";
import { MARSH } from "./shared/samples.js";
import { isOneSlipFrom } from "./shared/slips.js";
import { describeTag, keysOf, undeclaredTags } from "./shared/tags.js";

/** A tag that more words have is probably meant. */
const USES_OF_A_TYPO = 2;

export const misspelledTag: SanctumRule = {
  code: "sanctum/misspelled-tag",
  severity: "warning",
  summary: "A word's tag is not the key of any category, but is close to one.",
  explanation: `
    The word is missing from the category that it was meant for. Letter case does not matter in tags and keys. Each
    tag is reported once, where it is first used.`,
  suggestion: "Corrects a tag that one or two words have, if it is one letter away from just one key.",
  examples: { bad: `${MARSH}Otter,2:marhs\n`, good: `${MARSH}Otter,2:marsh\n` },
  check(model, report) {
    // Another generator that shares the word's file may have the tag as a key.
    const keysAround = memoised(
      (source: Source) => new Set(model.bodiesOf(source).flatMap((it) => (it.kind === "vocabulary" ? keysOf(it) : []))),
    );
    const typosIn = memoised((lexicon: Lexicon) => new TypoFinder(new Set(keysOf(lexicon))));
    for (const found of undeclaredTags(model.lexicons, ({ nearKey }) => nearKey !== undefined)) {
      const { tag, firstWord, wordCount, nearKey = "", lexicon } = found;
      report(firstWord, () => {
        const { at, message } = describeTag(found);
        const isTypo =
          wordCount <= USES_OF_A_TYPO && !keysAround(firstWord.source).has(tag) && isOneSlipFrom(tag, nearKey);
        const isSure = isTypo && !nearKey.includes(",") && typosIn(lexicon).meantBy(tag) !== undefined;
        const title = `change the tag ${quoted(tag)} to ${quoted(nearKey)}`;
        const suggestions = isSure ? [replacement(title, at, nearKey)] : [];
        return { at, message, help: `did you mean ${quoted(nearKey)}?`, suggestions };
      });
    }
  },
};
