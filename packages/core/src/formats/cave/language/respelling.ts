import { capitalised } from "../../../base/words.js";
import { foldName, inflectedType, typesOfSpellings } from "../model/artifact-types.js";
import { literalStem } from "../model/literal-types.js";

type Casing = (name: string) => string;

const CASINGS: readonly Casing[] = [(name) => name.toLowerCase(), (name) => name.toUpperCase()];

/** What another spelling of a type becomes when `chosen` is renamed: with `Wand` to `Rod`, `wands` becomes `rods`. */
export function respelled(spelling: string, chosen: string, name: string): string {
  const inflected = inNumberOf(spelling, chosen, name);
  const casing = casingOf(spelling);
  const candidate = casing === casingOf(chosen) ? inflected : casing(inflected);
  const [, type] = typesOfSpellings([name, candidate]);
  return type === 0 ? candidate : name;
}

/** The assignment's sample code knows only the plural in "s", so no other is brought in where it found a match. */
function inNumberOf(spelling: string, chosen: string, name: string): string {
  if (countOf(spelling) === countOf(chosen)) return name;
  const inflected = inflectedType(name, countOf(spelling));
  return haveOneStem(spelling, chosen) && !haveOneStem(inflected, name) ? name : inflected;
}

function countOf(spelling: string): number {
  const folded = foldName(spelling);
  return inflectedType(folded, 1) === folded ? 1 : 2;
}

function haveOneStem(a: string, b: string): boolean {
  return literalStem(foldName(a)) === literalStem(foldName(b));
}

function casingOf(spelling: string): Casing {
  const stem = literalStem(spelling);
  return CASINGS.find((casing) => casing(stem) === stem) ?? capitalised;
}
