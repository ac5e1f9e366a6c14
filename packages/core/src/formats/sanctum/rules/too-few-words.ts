import { counted } from "../../../base/words.js";
import type { Lexicon } from "../model/lexicon.js";
import type { Template } from "../syntax/records.js";
import { maskSpansOf } from "../syntax/spans.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { pondWith } from "./shared/samples.js";
import { inFilesOf } from "./shared/templates.js";

const TWO_ANIMALS = pondWith("2,2", "The , and the ,");

export const tooFewWords: SanctumRule = {
  code: "sanctum/too-few-words",
  severity: "warning",
  summary: "A template can use up all the words that fit one of its masks before it gets to that mask.",
  explanation: `
    A word's line is used at most once in a result. When the words that fit run out, Lorecheck repeats one, but an
    engine that keeps drawing until it finds an unused word hangs. Add words, or list one twice if repeats are fine.`,
  examples: { bad: TWO_ANIMALS, good: `${TWO_ANIMALS}Otter,2\n` },
  check({ lexicons }, report) {
    const reportOnce = oncePerRecord(report);
    for (const lexicon of lexicons) {
      for (const template of lexicon.templates) {
        const position = firstSlotThatMayRunOut(lexicon, template);
        const mask = template.masks[position];
        if (mask === undefined) continue;
        reportOnce(template, () => ({
          at: maskSpansOf(template)[position],
          message:
            `mask ${lexicon.describeMask(mask)} has only ${counted(lexicon.countFitting(mask), "word")}` +
            `${inFilesOf(lexicon)}, ` +
            "which the masks before it can use up, so a word may be repeated",
          help: "add words that fit it, or list one twice",
        }));
      }
    }
  },
};

/** A slot with no more words than there are slots before it that may take them. */
function firstSlotThatMayRunOut(lexicon: Lexicon, { masks }: Template): number {
  const earlier = new Map<number, number>();
  return masks.findIndex((mask, position) => {
    const count = lexicon.countFitting(mask, position + 1);
    let takers = 0;
    for (const [other, slots] of count > 0 && count <= position ? earlier : []) {
      takers += Math.min(slots, lexicon.countFitting(unionOf(mask, other), slots));
    }
    earlier.set(mask, (earlier.get(mask) ?? 0) + 1);
    return count > 0 && takers >= count;
  });
}

function unionOf(mask: number, other: number): number {
  return Number(BigInt(mask) | BigInt(other));
}
