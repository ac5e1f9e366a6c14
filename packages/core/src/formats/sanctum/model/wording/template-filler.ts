// Finds words for a template's slots. A template is read as pieces: text at even positions, and slots at odd ones.

import { type FileSpan, fragmentsOf, type Template, type Word, wordText } from "../../syntax/records.js";
import type { Lexicon } from "../lexicon.js";
import { fits } from "../mask-index.js";
import type { Example } from "./findings.js";
import type { Steps } from "./steps.js";

/** The words chosen for some of a template's slots, by piece. */
export type Pins = ReadonlyMap<number, Word>;
export type TextTest = (text: string) => boolean;

export class TemplateFiller {
  readonly lexicon: Lexicon;
  readonly steps: Steps;
  private readonly known = new Map<TextTest, Map<number, readonly Word[]>>();

  constructor(lexicon: Lexicon, steps: Steps) {
    this.lexicon = lexicon;
    this.steps = steps;
  }

  /** The words that fit a mask and pass a test. */
  wordsFor(mask: number, test: TextTest): readonly Word[] {
    const byMask = this.known.get(test) ?? new Map<number, readonly Word[]>();
    const words = byMask.get(mask) ?? this.search(mask, test);
    this.known.set(test, byMask.set(mask, words));
    return words;
  }

  /** Adds the words that make the text after a piece start as a test wants, past any text that `isSkipped` allows. */
  pinNext(template: Template, piece: number, pins: Pins, test: TextTest, isSkipped: TextTest): Pins | undefined {
    const fragments = this.fragmentsOf(template);
    const pinned = new Map(pins);
    const isFree = (word: Word): boolean => this.steps.take(pinned.size) && ![...pinned.values()].includes(word);
    for (let next = piece + 1; next <= 2 * template.masks.length && this.steps.take(); next++) {
      const [text, mask = 0] = [fragments[next / 2], template.masks[(next - 1) / 2]];
      if (text !== undefined) {
        if (!isSkipped(text)) return test(text) ? pinned : undefined;
        continue;
      }
      const word = this.wordsFor(mask, test).find(isFree);
      if (word) return pinned.set(next, word);
      const skipped = this.wordsFor(mask, isSkipped).find(isFree);
      if (!skipped) return undefined;
      pinned.set(next, skipped);
    }
    return undefined;
  }

  /** A result with the pinned words, and where a piece of it ends. There is none if another slot needs one of them. */
  fill(template: Template, pins: Pins, piece: number): Example | undefined {
    const pinned = new Set(pins.values());
    const used = new Set<Word>();
    const pieces: string[] = [];
    for (const [slot, fragment] of this.fragmentsOf(template).entries()) {
      pieces.push(fragment);
      const mask = template.masks[slot];
      if (mask === undefined) break;
      const word = pins.get(pieces.length) ?? this.freeWord(mask, used, pinned);
      if (word === undefined || !this.steps.takeForText(word.end - word.start)) return undefined;
      used.add(word);
      pieces.push(wordText(word));
    }
    return { text: pieces.join(""), joint: pieces.slice(0, piece + 1).join("").length };
  }

  fragmentsOf(template: Template): string[] {
    this.steps.take(template.masks.length);
    this.steps.takeForText(template.textLine.end - template.textLine.start);
    return fragmentsOf(template);
  }

  /** Where a piece is written. A slot is its comma. */
  spanOf({ source, textLine }: Template, piece: number): FileSpan {
    this.steps.takeForText(textLine.end - textLine.start);
    const parts = source.slice(textLine).split(",", Math.floor(piece / 2) + 1);
    const end = textLine.start + parts.join(",").length;
    if (piece % 2 === 1) return { source, start: end, end: end + 1 };
    return { source, start: end - (parts.at(-1) ?? "").length, end };
  }

  /** As in a roll, a word is repeated only when all that fit are used. */
  private freeWord(mask: number, used: ReadonlySet<Word>, pinned: ReadonlySet<Word>): Word | undefined {
    const fitting = this.wordsFor(mask, isAnyText);
    this.steps.take(used.size + pinned.size);
    const free = fitting.find((word) => !used.has(word) && !pinned.has(word));
    return free ?? (fitting.every((word) => used.has(word)) ? fitting[0] : undefined);
  }

  private search(mask: number, test: TextTest): Word[] {
    const { steps, lexicon } = this;
    if (!steps.takeForText(lexicon.words.length)) return [];
    return lexicon.words.filter(
      (word) => fits(word.mask, mask) && steps.takeForText(word.end - word.start) && test(wordText(word)),
    );
  }
}

export function isAnyText(): boolean {
  return true;
}
