import { once, remembered } from "../../../base/remembered.js";
import type { ProgramSlot, VocabularyProgram } from "../compile/program.js";
import type { Analysis } from "./analysis.js";
import { Effort, unlessTooHard } from "./effort.js";
import { likeliest } from "./likeliest.js";
import { ODDS_CUTOFFS } from "./limits.js";
import { type Shape, Shapes, type Weighted } from "./shape.js";
import { holds, STEPS_PER_ENTRY, tally } from "./slots.js";
import { countDistinct } from "./vocabulary-distinct.js";
import { vocabularyMatcher } from "./vocabulary-match.js";

export function analyseVocabulary(program: VocabularyProgram): Analysis {
  const { slotSteps, distinctWays, distinctCharacters } = ODDS_CUTOFFS;
  const tallied = once(() => unlessTooHard(() => tally(program, new Effort(slotSteps.value))));
  const match = vocabularyMatcher(program);
  return {
    ways: () => tallied()?.ways,
    uses: () => tallied()?.uses,
    match,
    distinct() {
      const ways = tallied()?.ways;
      if (ways === undefined || ways > distinctWays.value) return undefined;
      return unlessTooHard(() => BigInt(countDistinct(program, Number(ways), new Effort(distinctCharacters.value))));
    },
    ranking() {
      const root = unlessTooHard(() => upperShape(program, new Effort(slotSteps.value)));
      return root ? likeliest(root, "upper", match) : { results: [], isProved: false };
    },
  };
}

/** Slots as if they were independent, each word with the best chance that the slots before it can leave it. */
function upperShape({ templates, words }: VocabularyProgram, effort: Effort): Weighted {
  effort.spend(STEPS_PER_ENTRY * words.length);
  const shapes = new Shapes();
  const slotShapes = new Map<string, Shape>();
  const overlaps = new Map<string, boolean>();

  function shapeFor({ mask, fitting, preferred }: ProgramSlot, earlier: readonly ProgramSlot[]): Shape {
    effort.spend(4 * earlier.length);
    const rivals = earlier.filter((other) =>
      remembered(overlaps, `${mask} ${other.mask}`, () => {
        effort.spend(fitting.length);
        return fitting.some((word) => holds(other.fitting, word));
      }),
    ).length;
    return remembered(slotShapes, `${mask} ${rivals}`, () => {
      const candidates = preferred.length > rivals ? preferred : fitting;
      effort.spend(STEPS_PER_ENTRY * candidates.length);
      const options = Array.from(candidates, (word) => ({
        shape: shapes.text(words[word]?.text ?? ""),
        weight: 1 / Math.max(1, (holds(preferred, word) ? preferred : fitting).length - rivals),
      }));
      return shapes.choice(options);
    });
  }

  const options = templates.map(({ literals, slots }) => {
    effort.spend(STEPS_PER_ENTRY * literals.length);
    const parts = literals.flatMap((literal, index) => {
      const slot = slots[index];
      const text = shapes.text(literal);
      return slot?.fitting.length ? [text, shapeFor(slot, slots.slice(0, index))] : [text];
    });
    return { shape: shapes.sequence(parts), weight: 1 / templates.length };
  });
  return { shape: shapes.choice(options), weight: 1 };
}
