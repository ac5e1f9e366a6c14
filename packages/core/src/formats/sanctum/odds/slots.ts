// A vocabulary's rule against repeats, followed exactly. Words that fit the same slots of a template are alike to it,
// so it is enough to know how many of each kind have been used.

import { remembered } from "../../../base/remembered.js";
import type { ProgramSlot, ProgramTemplate, VocabularyProgram } from "../compile/program.js";
import type { FileSpan } from "../syntax/records.js";
import type { Effort } from "./effort.js";

export interface Pool {
  readonly words: Int32Array;
  /** How many of them can be picked. */
  readonly size: number;
  /** All have been used, so any may be used again. */
  readonly repeats: boolean;
}

export function holds(ascending: Int32Array, word: number): boolean {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? word) < word) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === word;
}

/** What a slot picks from after some words: the unused of a chosen category; else any unused; else any. */
export function poolFor({ preferred, fitting }: ProgramSlot, used: readonly number[]): Pool {
  for (const words of [preferred, fitting]) {
    const size = used.reduce((left, word) => left - Number(holds(words, word)), words.length);
    if (size > 0) return { words, size, repeats: false };
  }
  return { words: fitting, size: fitting.length, repeats: true };
}

/** The used words that a later slot could pick, in ascending order. */
export function stillInTheWay(used: readonly number[], later: readonly ProgramSlot[]): number[] {
  return used.filter((word) => later.some(({ fitting }) => holds(fitting, word))).sort((a, b) => a - b);
}

/** Splits words into kinds that fit the same slots. */
export function kindsOf(words: Iterable<number>, slots: readonly ProgramSlot[]): number[][] {
  let kinds = [[...words]];
  for (const list of new Set(slots.flatMap(({ preferred, fitting }) => [preferred, fitting]))) {
    if (list.length === 0) continue;
    kinds = kinds
      .flatMap((kind) => [kind.filter((word) => holds(list, word)), kind.filter((word) => !holds(list, word))])
      .filter(({ length }) => length > 0);
  }
  return kinds;
}

/** What keeping figures for a word or a template costs. It is high, for the memory that they take. */
export const STEPS_PER_ENTRY = 100;

export interface Tally {
  readonly ways: bigint;
  readonly uses: Map<FileSpan, number>;
}

export function tally({ templates, words }: VocabularyProgram, effort: Effort): Tally {
  effort.spend(STEPS_PER_ENTRY * (words.length + templates.length));
  const uses = new Map<FileSpan, number>();
  const alike = new Map<string, ProgramTemplate[]>();
  for (const template of templates) {
    uses.set(template.written, (uses.get(template.written) ?? 0) + 1 / templates.length);
    remembered(alike, template.slots.map(({ mask }) => mask).join(), () => []).push(template);
  }
  const wordUses = new Float64Array(words.length);
  let ways = 0n;
  for (const copies of alike.values()) {
    const share = copies.length / templates.length;
    ways += BigInt(copies.length) * fill(copies[0]?.slots ?? [], share, wordUses, effort);
  }
  for (const [word, { written }] of words.entries())
    uses.set(written, (uses.get(written) ?? 0) + (wordUses[word] ?? 0));
  return { ways, uses };
}

/** Counts the ways to fill some slots, and adds to the uses of their words. The first words of a kind stand for any. */
function fill(slots: readonly ProgramSlot[], share: number, wordUses: Float64Array, effort: Effort): bigint {
  const distinct = [...new Set(slots)];
  effort.spend((distinct.length * distinct.reduce((sum, { fitting }) => sum + fitting.length, 0)) / 4);
  const fittingAny = new Set<number>();
  for (const { fitting } of distinct) for (const word of fitting) fittingAny.add(word);
  const kinds = kindsOf(fittingAny, distinct).map((members) => ({ members, uses: 0 }));
  let partials = [{ used: [] as number[], ways: 1n, chance: share }];
  for (const [index, slot] of slots.entries()) {
    effort.spend(slots.length);
    if (slot.fitting.length === 0) continue;
    const later = [...new Set(slots.slice(index + 1))];
    const next = new Map<string, (typeof partials)[number]>();
    for (const { used, ways, chance } of partials) {
      const { words, size, repeats } = poolFor(slot, used);
      effort.spend(kinds.length);
      for (const kind of kinds) {
        const { members } = kind;
        if (!holds(words, members[0] ?? -1)) continue;
        effort.spend(16 + used.length * (later.length + used.length));
        const taken = repeats ? 0 : members.findIndex((word) => !used.includes(word));
        if (taken < 0) continue;
        const free = members.length - taken;
        const after = stillInTheWay(repeats ? used : used.concat(members.slice(taken, taken + 1)), later);
        const partial = remembered(next, after.join(), () => ({ used: after, ways: 0n, chance: 0 }));
        partial.ways += ways * BigInt(free);
        partial.chance += (chance * free) / size;
        kind.uses += (chance * free) / size;
      }
    }
    partials = [...next.values()];
  }
  for (const { members, uses } of kinds) {
    for (const word of members) wordUses[word] = (wordUses[word] ?? 0) + uses / members.length;
  }
  return partials.reduce((sum, { ways }) => sum + ways, 0n);
}
