import type { Budget } from "../../../base/budget.js";
import { SANCTUM_LIMITS } from "../limits.js";
import { agreed, bitsOf, type Legend, legendIn } from "../syntax/legend.js";
import type { Category, Template, VocabularyFile, Word } from "../syntax/records.js";
import { STEPS_PER_LINE } from "./grammar.js";
import { joinLists } from "./lists.js";
import { fits, MaskIndex } from "./mask-index.js";

/** The templates and words of one or more vocabulary files, in the order listed. */
export class Lexicon {
  readonly kind = "vocabulary";
  readonly files: readonly VocabularyFile[];
  readonly categories: readonly Category[];
  readonly templates: readonly Template[];
  readonly words: readonly Word[];
  private readonly budget: Budget;
  private readonly index: MaskIndex;
  private readonly counts = new Map<number, number>();
  private readonly fitting = new Map<number, Int32Array>();
  private legend: Legend | undefined;

  constructor(files: readonly VocabularyFile[], budget: Budget) {
    budget.spend(
      SANCTUM_LIMITS.linkSteps,
      files.reduce(
        (sum, it) => sum + STEPS_PER_LINE * (it.words.length / 8 + it.templates.length + it.categories.length),
        0,
      ),
    );
    this.files = files;
    this.budget = budget;
    this.categories = joinLists(files, (file) => file.categories);
    this.templates = joinLists(files, (file) => file.templates);
    this.words = joinLists(files, (file) => file.words);
    this.index = new MaskIndex(this.words, (steps) => budget.spend(SANCTUM_LIMITS.linkSteps, steps));
  }

  /** It needs a template and a word to make anything. */
  get lacks(): "templates" | "words" | undefined {
    if (this.templates.length === 0) return "templates";
    return this.words.length === 0 ? "words" : undefined;
  }

  /** `Creature + Spooky` for 10, by the files' opening comments. A bit that they do not name is shown as its value. */
  maskInWords(mask: number): string {
    this.legend ??= this.readLegend();
    const names = bitsOf(mask).map((bit) => this.legend?.get(bit) ?? bit);
    return names.join(" + ") || "0";
  }

  /** `10 (Creature + Spooky)`, or just `10` where none of its bits has a name. */
  describeMask(mask: number): string {
    const words = this.maskInWords(mask);
    return /\p{L}/u.test(words) ? `${mask} (${words})` : String(mask);
  }

  /** The count may stop once it is `enough`. */
  countFitting(slotMask: number, enough: number = Number.POSITIVE_INFINITY): number {
    this.budget.spend(SANCTUM_LIMITS.linkSteps);
    const count = this.counts.get(slotMask) ?? this.index.find(slotMask, enough).length;
    if (count < enough) this.counts.set(slotMask, count);
    return count;
  }

  /** The positions in `words` of those that fit a slot, ascending. */
  wordsFitting(slotMask: number): Int32Array {
    let positions = this.fitting.get(slotMask);
    if (positions === undefined) {
      positions = new Int32Array(this.index.find(slotMask, this.words.length)).sort();
      this.budget.spend(SANCTUM_LIMITS.fittingWords, positions.length);
      this.fitting.set(slotMask, positions);
    }
    return positions;
  }

  /** A list that skips a bit which words have may have slipped by one from there on, so those names are dropped. */
  private readLegend(): Legend {
    const legend = agreed([...new Set(this.files)].flatMap(({ source }) => [...legendIn(source.text)]));
    const { masks } = this.index;
    let skipped = Math.min(...legend.keys());
    const end = Math.max(...legend.keys());
    while (skipped < end && (legend.has(skipped) || !masks.some((mask) => fits(mask, skipped)))) skipped *= 2;
    return new Map([...legend].filter(([bit]) => bit <= skipped));
  }
}
