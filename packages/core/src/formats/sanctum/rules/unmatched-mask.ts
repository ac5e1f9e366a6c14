import { listed } from "../../../base/words.js";
import type { Lexicon } from "../model/lexicon.js";
import { bitsOf } from "../syntax/legend.js";
import { maskSpansOf } from "../syntax/spans.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { POND, pondWith } from "./shared/samples.js";
import { inFilesOf } from "./shared/templates.js";

export const unmatchedMask: SanctumRule = {
  code: "sanctum/unmatched-mask",
  severity: "error",
  summary: "No word fits one of a template's masks.",
  explanation: `
    A word fits when it has every bit of the mask: 6 takes a word that is both 2 and 4, not one that is either. With
    no such word, the result has a gap.

    A file that a configuration lists is checked together with the other files of each entry that lists it.`,
  examples: { bad: pondWith("1,3", "The , ,"), good: POND },
  check({ lexicons }, report) {
    const reportOnce = oncePerRecord(report);
    for (const lexicon of lexicons) {
      for (const template of lexicon.templates) {
        const mask = template.masks.find((it) => lexicon.countFitting(it, 1) === 0);
        if (mask === undefined) continue;
        reportOnce(template, () => ({
          at: maskSpansOf(template)[template.masks.indexOf(mask)],
          message: `no word${inFilesOf(lexicon)} fits mask ${lexicon.describeMask(mask)}`,
          help: helpFor(lexicon, mask),
        }));
      }
    }
  },
};

function helpFor(lexicon: Lexicon, mask: number): string {
  const types = bitsOf(mask).map((bit) => lexicon.describeMask(bit));
  return types.length > 1
    ? `it needs a word that has all of the types ${listed(types)}`
    : `add a word of type ${lexicon.describeMask(mask)}, or correct the mask`;
}
