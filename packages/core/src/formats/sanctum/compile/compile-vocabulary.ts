import type { Lexicon } from "../model/lexicon.js";
import { fragmentsOf, wordText } from "../syntax/records.js";
import { COMPILE_CUTOFFS } from "./limits.js";
import { type Literal, literalOf } from "./literal.js";
import type { ProgramSlot, ProgramTemplate, VocabularyProgram } from "./program.js";

const NO_WORDS = new Int32Array(0);

/** `tags` are the chosen categories, in lower case. */
export function compileVocabulary(lexicon: Lexicon, tags: ReadonlySet<string>): VocabularyProgram {
  const program = new LazyVocabularyProgram(lexicon, tags);
  return {
    kind: "vocabulary",
    templates: lexicon.templates.map((_, position) => program.templateAt(position)),
    words: lexicon.words.map((written) => ({ text: wordText(written), written })),
  };
}

/** A vocabulary program whose templates and words are compiled as they are asked for. */
export class LazyVocabularyProgram {
  readonly lexicon: Lexicon;
  private readonly tags: ReadonlySet<string>;
  private readonly templates: ProgramTemplate[] = [];
  private readonly literals: (readonly Literal[])[] = [];
  private readonly words: Literal[] = [];
  private readonly slots = new Map<number, ProgramSlot>();
  private pieceCount = 0;

  constructor(lexicon: Lexicon, tags: ReadonlySet<string>) {
    this.lexicon = lexicon;
    this.tags = tags;
  }

  templateAt(position: number): ProgramTemplate {
    this.templates[position] ??= this.compileTemplate(position);
    return this.templates[position];
  }

  /** A template's literals, for rolling. */
  literalsAt(position: number): readonly Literal[] {
    return this.literals[position] ?? this.compileLiterals(position);
  }

  wordAt(position: number): Literal {
    return this.words[position] ?? this.compileWord(position);
  }

  private compileLiterals(position: number): readonly Literal[] {
    const literals = this.templateAt(position).literals.map(literalOf);
    if (this.hasRoomFor(literals.length)) this.literals[position] = literals;
    return literals;
  }

  private compileWord(position: number): Literal {
    const word = literalOf(wordText(this.lexicon.words[position]!));
    if (this.hasRoomFor(1)) this.words[position] = word;
    return word;
  }

  /** A file may have more than a worker can hold compiled. The rest is compiled each time it is picked. */
  private hasRoomFor(pieces: number): boolean {
    this.pieceCount += pieces;
    return this.pieceCount <= COMPILE_CUTOFFS.keptPieces.value;
  }

  private compileTemplate(position: number): ProgramTemplate {
    const written = this.lexicon.templates[position]!;
    return { literals: fragmentsOf(written), slots: written.masks.map((mask) => this.slotFor(mask)), written };
  }

  private slotFor(mask: number): ProgramSlot {
    let slot = this.slots.get(mask);
    if (slot === undefined) {
      const { lexicon, tags } = this;
      const isPreferred = (word: number): boolean => lexicon.words[word]?.tags.some((tag) => tags.has(tag)) ?? false;
      const fitting = lexicon.wordsFitting(mask);
      slot = { mask, fitting, preferred: tags.size > 0 ? fitting.filter(isPreferred) : NO_WORDS };
      this.slots.set(mask, slot);
    }
    return slot;
  }
}
