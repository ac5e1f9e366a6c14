// The words that a map may use. Letter case, spaces, hyphens and underscores make no difference.

import { once } from "../../../base/remembered.js";
import { PORT_TYPES, type PortType, TERRAINS, type Terrain } from "../model/board.js";
import { directionOf, FACINGS } from "../model/grid.js";

export class Vocabulary<Meaning> {
  /** What one of its words names: `a terrain`. */
  readonly noun: string;
  /** The one that Lorecheck writes for each meaning. */
  readonly usualWords: readonly string[];
  private readonly meanings = new Map<string, Meaning>();

  /** Each meaning comes with its words, the usual one first. */
  constructor(noun: string, entries: readonly (readonly [Meaning, string, ...string[]])[]) {
    this.noun = noun;
    this.usualWords = entries.map(([, usual]) => usual);
    for (const [meaning, ...words] of entries) for (const word of words) this.meanings.set(folded(word), meaning);
  }

  get words(): Iterable<string> {
    return this.meanings.keys();
  }

  meaningOf(word: string): Meaning | undefined {
    return this.meanings.get(word) ?? this.meanings.get(folded(word));
  }
}

function folded(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

const SYNONYMS: Readonly<Record<Terrain | PortType, readonly string[]>> = {
  water: ["sea", "ocean"],
  clay: ["brick", "bricks", "hill", "hills"],
  ore: ["stone", "rock", "mountain", "mountains"],
  sheep: ["wool", "pasture", "pastures"],
  wheat: ["grain", "field", "fields"],
  wood: ["lumber", "timber", "forest", "forests"],
  desert: [],
  gold: ["gold field"],
  fog: [],
  generic: ["3:1", "misc", "any"],
};

const COMPASS = ["north-east", "east", "south-east", "south-west", "west", "north-west"];

export const terrainNames: () => Vocabulary<Terrain> = once(
  () =>
    new Vocabulary(
      "a terrain",
      TERRAINS.map((terrain) => [terrain, terrain, ...SYNONYMS[terrain]]),
    ),
);

export const portNames: () => Vocabulary<PortType> = once(
  () =>
    new Vocabulary(
      "a port type",
      PORT_TYPES.map((type) => {
        const rate = type === "generic" ? "3:1" : "2:1";
        const withRate = [type, ...SYNONYMS[type]].flatMap((word) => [`${rate} ${word}`, `${word} ${rate}`]);
        return [type, type, ...SYNONYMS[type], ...withRate];
      }),
    ),
);

export const facingNames: () => Vocabulary<number> = once(
  () =>
    new Vocabulary(
      "a facing",
      FACINGS.map((facing) => [facing, directionOf(facing), String(facing), ...COMPASS.slice(facing - 1, facing)]),
    ),
);
