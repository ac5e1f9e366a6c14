// The exact probability of a text, by reading it against each template.

import { type Fraction, fraction, ONE, plus, times, ZERO } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import type { ProgramTemplate, VocabularyProgram } from "../compile/program.js";
import type { Matcher } from "./likeliest.js";
import { MISMATCH, readerOf } from "./reading.js";
import { kindsOf, poolFor, stillInTheWay } from "./slots.js";

interface Reading {
  readonly at: number;
  readonly used: readonly number[];
  chance: Fraction;
}

/** Words with the same text, and where that ends. */
interface Spelling {
  readonly end: number;
  readonly spelled: number[];
}

const COMPARISONS_PER_STEP = 32;
/** Stands in a slot that no word fits. */
const NO_WORD = -1;

export function vocabularyMatcher({ templates, words }: VocabularyProgram): Matcher {
  return (text, effort) => {
    const read = readerOf(text);
    const found = new Map<Int32Array, Map<number, Spelling[]>>();

    /** The words of a list that stand at a position. */
    function wordsAt(list: Int32Array, at: number): Spelling[] {
      const byStart = remembered(found, list, () => new Map());
      return remembered(byStart, at, () => {
        effort.spend(list.length / COMPARISONS_PER_STEP);
        const byText = new Map<string, Spelling>();
        for (const word of list) {
          const spelling = words[word]?.text ?? "";
          const end = read(at, spelling);
          if (end !== MISMATCH) remembered(byText, spelling, () => ({ end, spelled: [] })).spelled.push(word);
        }
        return [...byText.values()];
      });
    }

    function chanceIn({ literals, slots }: ProgramTemplate): Fraction {
      const start = read(0, literals[0] ?? "");
      let readings: Reading[] = start === MISMATCH ? [] : [{ at: start, used: [], chance: ONE }];
      for (const [index, slot] of slots.entries()) {
        if (readings.length === 0) break;
        const next = new Map<string, Reading>();
        for (const { at, used, chance } of readings) {
          const { words: list, size, repeats } = poolFor(slot, used);
          for (const { end, spelled } of size === 0 ? [{ end: at, spelled: [NO_WORD] }] : wordsAt(list, at)) {
            const after = read(end, literals[index + 1] ?? "");
            if (after === MISMATCH) continue;
            effort.spend(1 + ((spelled.length + used.length) * slots.length) / 4);
            const later = slots.slice(index + 1);
            const free = spelled.filter((word) => repeats || !used.includes(word));
            for (const kind of free.length === 0 ? [] : kindsOf(free, later)) {
              const now = stillInTheWay(repeats ? used : used.concat(kind.slice(0, 1)), later);
              const reading = remembered(next, `${after} ${now}`, () => ({ at: after, used: now, chance: ZERO }));
              reading.chance = plus(reading.chance, times(chance, fraction(kind.length, Math.max(size, 1))));
            }
          }
        }
        readings = [...next.values()];
      }
      return readings.reduce((sum, { at, chance }) => (at === text.length ? plus(sum, chance) : sum), ZERO);
    }

    effort.spend(1 + templates.length / 8);
    let sum = ZERO;
    for (const template of templates) {
      const chance = chanceIn(template);
      if (chance !== ZERO) sum = plus(sum, chance);
    }
    return times(sum, fraction(1, templates.length));
  };
}
