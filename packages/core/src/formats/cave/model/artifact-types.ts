import pluralize from "pluralize";
import { itemAt } from "../../../base/item-at.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { collapseBlanks } from "../syntax/blanks.js";

const SEVERAL = -1;

/** For each spelling, its type: the first spelling that means the same. */
export function typesOfSpellings(spellings: readonly string[]): Int32Array {
  const types = Int32Array.from(spellings, (_, spelling) => spelling);
  const rootOf = (spelling: number): number => {
    let at = spelling;
    while (types[at] !== at) {
      types[at] = itemAt(types, itemAt(types, at));
      at = itemAt(types, at);
    }
    return at;
  };
  const join = (a: number, b: number): void => {
    const roots = [rootOf(a), rootOf(b)];
    types[Math.max(...roots)] = Math.min(...roots);
  };

  const byName = new Map<string, number>();
  spellings.forEach((spelling, id) => {
    const name = foldName(spelling);
    const same = byName.get(name);
    if (same === undefined) byName.set(name, id);
    else join(same, id);
  });
  for (const [name, id] of byName) join(byName.get(`${name}s`) ?? id, id);

  // The plural library takes milliseconds to warm up, so it is asked only where another type could be the answer.
  const typeByOpening = new Map<string, number>();
  for (const [name, id] of byName) {
    const known = typeByOpening.get(openingOf(name)) ?? rootOf(id);
    typeByOpening.set(openingOf(name), known === rootOf(id) ? known : SEVERAL);
  }
  for (const [name, id] of byName) {
    if (typeByOpening.get(openingOf(name)) !== SEVERAL) continue;
    for (const plural of pluralsOf(name)) join(byName.get(plural) ?? id, id);
  }
  return types.map((_, spelling) => rootOf(spelling));
}

/** A test for whether a name means the same type as this one. */
export function sameTypeAs(type: string): (name: string) => boolean {
  const wanted = foldName(type);
  const plurals = pluralsOf(wanted);
  const answers = new Map<string, boolean>();
  return (name) => {
    const other = foldName(name);
    if (other === wanted || other === `${wanted}s` || `${other}s` === wanted || plurals.includes(other)) return true;
    if (openingOf(other) !== openingOf(wanted)) return false;
    const answer = answers.get(other) ?? pluralsOf(other).includes(wanted);
    answers.set(other, answer);
    return answer;
  };
}

/** What a singular shares with its plural: two letters, or one where the first vowel changes. */
function openingOf(name: string): string {
  return name.slice(0, /^(?:[ft](?:oo|ee)|g(?:oo|ee)se|[lm](?:ous|ic)e|m[ae]n)/.test(name) ? 1 : 2);
}

/** A name or type as it compares: without case, and with each run of blanks as one space. */
export function foldName(name: string): string {
  return collapseBlanks(name).normalize().toLowerCase();
}

/** What a folded name's English plural may be. In "potion of healing" it is the first noun that changes. */
function pluralsOf(name: string): string[] {
  const [before, noun, after] = aroundNoun(name);
  if (noun.length > CAVE_CUTOFFS.nounLength.value) return [];
  return [`${noun}s`, pluralize.plural(noun), ...fantasyPlurals(noun)].map((form) => before + form + after);
}

/** Plurals that a cave is full of and the library lacks: staves, dwarves, volcanoes. */
function fantasyPlurals(noun: string): string[] {
  if (/f$|fe$/.test(noun)) return [noun.replace(/ff?$|fe$/, "ves")];
  return /(?:[sxzo]|[cs]h)$/.test(noun) ? [`${noun}es`] : [];
}

/** `3 Wands`, `1 Potion of Healing`. */
export function quantity(count: number, type: string): string {
  return `${count} ${inflectedType(type, count)}`;
}

/** A type in the singular or plural, as suits a count. */
export function inflectedType(type: string, count: number): string {
  const [before, noun, after] = aroundNoun(type);
  return before + inflected(noun, count) + after;
}

function inflected(noun: string, count: number): string {
  if (noun.length > CAVE_CUTOFFS.nounLength.value || !/^[a-z]{2,}$/i.test(noun)) return noun;
  if (/^staves$/i.test(noun)) return count === 1 ? noun.slice(0, 3) + (noun.endsWith("S") ? "FF" : "ff") : noun;
  // The library tries some hundred patterns on a word, and most nouns end in a way that needs none of them.
  const regular = /^(\w+(?:[bdgklmp]|on|ne|er|[ao]r))s?$/.exec(noun)?.[1];
  if (regular === undefined || /child$|sheep$|deer$|person$|um$/i.test(regular)) return pluralize(noun, count);
  return count === 1 ? regular : `${regular}s`;
}

function aroundNoun(name: string): [before: string, noun: string, after: string] {
  const qualifier = name.search(/ of /i);
  const end = qualifier < 0 ? name.length : qualifier;
  const start = name.lastIndexOf(" ", end - 1) + 1;
  return [name.slice(0, start), name.slice(start, end), name.slice(end)];
}
