import type { Word } from "../syntax/records.js";

const HIGH_BITS = 2 ** 32;
/** So few masks are quicker to try than to divide. */
const FEW_MASKS = 8;
/** Each distinct mask is kept in a map, so its cost is set by memory. */
const STEPS_PER_MASK = 400;

/** Whether a word has every bit that a slot asks for. Masks may be wider than the 32 bits that `&` sees. */
export function fits(wordMask: number, slotMask: number): boolean {
  return wordMask !== 0 && (slotMask & ~wordMask) === 0 && ((slotMask / HIGH_BITS) & ~(wordMask / HIGH_BITS)) === 0;
}

/** Finds the words that fit a slot without trying every mask. Sorted masks divide by each bit in turn, from the top. */
export class MaskIndex {
  /** Each mask that a word has, ascending. */
  readonly masks: Float64Array;
  private readonly lastWords = new Map<number, number>();
  /** For each word, the one before it with the same mask, or -1. */
  private readonly earlierWords: Int32Array;
  private readonly spend: (steps: number) => void;

  constructor(words: readonly Pick<Word, "mask">[], spend: (steps: number) => void) {
    this.spend = spend;
    this.earlierWords = new Int32Array(words.length);
    words.forEach(({ mask }, word) => {
      const earlier = this.lastWords.get(mask);
      if (earlier === undefined) spend(STEPS_PER_MASK);
      this.earlierWords[word] = earlier ?? -1;
      this.lastWords.set(mask, word);
    });
    this.masks = Float64Array.from(this.lastWords.keys()).sort();
  }

  /** The positions of up to `most` words that fit, in no order. */
  find(slotMask: number, most: number): number[] {
    const { masks, lastWords, earlierWords } = this;
    const found: number[] = [];
    let steps = 0;
    const search = (from: number, to: number, bit: number): void => {
      steps += FEW_MASKS;
      if (found.length >= most) return;
      if (to - from > FEW_MASKS) {
        const middle = firstWithBit(masks, from, to, bit);
        search(middle, to, bit / 2);
        if (!hasBit(slotMask, bit)) search(from, middle, bit / 2);
        return;
      }
      for (let at = from; at < to; at++) {
        let word = fits(masks[at]!, slotMask) ? lastWords.get(masks[at]!)! : -1;
        for (; word >= 0 && found.length < most; word = earlierWords[word]!) found.push(word);
      }
    };
    search(0, masks.length, 2 ** Math.floor(Math.log2(masks.at(-1) ?? 0)));
    this.spend(steps + found.length);
    return found;
  }
}

function hasBit(mask: number, bit: number): boolean {
  return ((mask / bit) & 1) === 1;
}

/** Among masks that agree in all higher bits. */
function firstWithBit(masks: Float64Array, from: number, to: number, bit: number): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = (low + high) >> 1;
    if (hasBit(masks[middle]!, bit)) high = middle;
    else low = middle + 1;
  }
  return low;
}
