import type { Budget } from "../../../base/budget.js";
import { clipped } from "../../../base/words.js";
import type { LazyVocabularyProgram } from "../compile/compile-vocabulary.js";
import { NO_TEXT } from "../compile/literal.js";
import type { ProgramSlot } from "../compile/program.js";
import { type FileSpan, lineOf } from "../syntax/records.js";
import { type Chooser, Roller, Runaway } from "./roller.js";
import { NO_WORD, UsedWords } from "./used-words.js";

/** Passing over this many used words is reckoned as one call. */
const WORDS_PER_CALL = 8;

export class VocabularyRoller extends Roller {
  private readonly program: LazyVocabularyProgram;
  private readonly used = new UsedWords();
  private readonly masksInWords = new Map<ProgramSlot, string>();

  constructor(program: LazyVocabularyProgram, budget: Budget) {
    super(budget);
    this.program = program;
  }

  protected make(chooser: Chooser): void {
    const { program, limits, used, observer, writer } = this;
    const template = chooser.below(program.lexicon.templates.length);
    const { slots, written } = program.templateAt(template);
    const literals = program.literalsAt(template);
    used.clear();
    observer?.enter("template", written, false);
    let made = 1;
    const start = writer.length;
    this.add(literals[0] ?? NO_TEXT);
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!;
      made += 1 + Math.floor(used.count / WORDS_PER_CALL);
      if (made > limits.callsPerResult || writer.length - start > limits.resultLength) break;
      const word = this.pick(slot, written, chooser);
      if (word !== NO_WORD) {
        observer?.enter(`mask ${slot.mask}`, program.lexicon.words[word]!, false, this.inWords(slot));
        this.add(program.wordAt(word));
        observer?.leave(false);
      }
      this.add(literals[at + 1] ?? NO_TEXT);
    }
    const length = writer.length - start;
    this.charge(made, length);
    if (made > limits.callsPerResult) throw new Runaway("callsPerResult", limits, "a template", written);
    if (length > limits.resultLength) throw new Runaway("resultLength", limits, "a template", written);
    observer?.leave(false);
  }

  /** An unused word of a chosen category; else any unused one; else a used one; else none. */
  private pick({ mask, fitting, preferred }: ProgramSlot, template: FileSpan, chooser: Chooser): number {
    let word = preferred.length > 0 ? this.used.takeFrom(preferred, chooser) : NO_WORD;
    if (word === NO_WORD) word = this.used.takeFrom(fitting, chooser);
    if (word !== NO_WORD) return word;
    const fails = fitting.length === 0;
    this.noteShortage(mask, template, fails);
    return fails ? NO_WORD : (fitting[chooser.below(fitting.length)] ?? NO_WORD);
  }

  private inWords(slot: ProgramSlot): string {
    const words = this.masksInWords.get(slot) ?? this.program.lexicon.maskInWords(slot.mask);
    this.masksInWords.set(slot, words);
    return words;
  }

  private noteShortage(mask: number, template: FileSpan, fails: boolean): void {
    if (!this.wouldNote(String(mask), fails)) return;
    const what = fails ? "no word fits" : "the words ran out for";
    const effect = fails ? "its slot was left empty" : "one was repeated";
    const described = this.program.lexicon.describeMask(mask);
    const where = `${clipped(template.source.name)}:${lineOf(template)}`;
    this.note(String(mask), fails, `${what} mask ${described} at ${where}, so ${effect}`);
  }
}
