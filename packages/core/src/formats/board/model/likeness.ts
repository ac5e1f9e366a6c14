// Compares a board with the stock set-ups.

import { once } from "../../../base/remembered.js";
import { type Board, DICE_NUMBERS, diceCodeOf, PORT_TYPES, TERRAINS } from "./board.js";
import { STOCK_SET_UPS } from "./stock.js";

/** All but water, which is the first. */
export const COUNTED_TERRAINS = TERRAINS.slice(1);

/** A board's make-up: how many it has of each of `COUNTED_TERRAINS`, `DICE_NUMBERS` and `PORT_TYPES`. */
export interface Counts {
  readonly terrain: readonly number[];
  readonly dice: readonly number[];
  readonly ports: readonly number[];
}

interface SetUp {
  /** As in `Four Islands, 4 players`. */
  readonly name: string;
  readonly counts: Counts;
}

export interface Likeness extends SetUp {
  /** `fog` when more or less is hidden than at the start, so that counts cannot be compared. */
  readonly match: "exact" | "altered" | "fog";
}

/** A board whose counts differ from a set-up's by more than this in all is a custom map. */
const VARIANT_DISTANCE = 6;

const FOG = COUNTED_TERRAINS.indexOf("fog");
const SCENARIO_KEYS = [...new Set(STOCK_SET_UPS.flatMap(({ key }) => key ?? []))];

const setUps = once(() =>
  STOCK_SET_UPS.map(({ name, encoding, key, terrain, dice, ports }) => ({
    name,
    sign: key ?? encoding,
    counts: {
      terrain: COUNTED_TERRAINS.map((kind) => terrain[kind] ?? 0),
      dice: DICE_NUMBERS.map((number) => dice[number] ?? 0),
      ports: PORT_TYPES.map((type) => ports[type]),
    },
  })),
);

export function countsOf({ hexes, ports }: Board): Counts {
  const terrain = zeros(COUNTED_TERRAINS);
  const dice = zeros(DICE_NUMBERS);
  const types = zeros(PORT_TYPES);
  for (const hex of hexes.values()) {
    if (hex.terrain !== "water") terrain[hex.terrainCode - 1]!++;
    if (hex.dice !== null) dice[diceCodeOf(hex.dice)]!++;
  }
  for (const { type } of ports) types[PORT_TYPES.indexOf(type)]!++;
  return { terrain, dice, ports: types };
}

/** The stock set-up that a board looks like, if any. */
export function likenessOf(board: Board): Likeness | undefined {
  if (board.isEmpty) return undefined;
  const own = countsOf(board);
  const sign = SCENARIO_KEYS.find((key) => board.parts.has(key)) ?? board.message.encoding;
  const candidates = setUps().filter((setUp) => setUp.sign === sign);
  let nearest: SetUp | undefined;
  let withSameTiles: SetUp | undefined;
  // Only a sea board can be a custom map.
  let least = board.isSea ? VARIANT_DISTANCE + 1 : Number.POSITIVE_INFINITY;
  for (const setUp of candidates) {
    const { counts } = setUp;
    const inTerrain = distance(own.terrain, counts.terrain);
    if (inTerrain >= least) continue;
    const inTiles = inTerrain + distance(own.dice, counts.dice);
    const inAll = inTiles + distance(own.ports, counts.ports);
    if (inAll === 0) return like(setUp, "exact");
    if (inTiles === 0) withSameTiles ??= setUp;
    if (inAll >= least) continue;
    nearest = setUp;
    least = inAll;
  }
  const withOtherFog = candidates.find(({ counts }) => differsByFog(board, own, counts));
  return withOtherFog ? like(withOtherFog, "fog") : like(withSameTiles ?? nearest, "altered");
}

function like(setUp: SetUp | undefined, match: Likeness["match"]): Likeness | undefined {
  return setUp && { name: setUp.name, counts: setUp.counts, match };
}

/** Lifting fog only adds to the other counts, and laying it only takes from them. Hexes and ports stay. */
function differsByFog(board: Board, own: Counts, stock: Counts): boolean {
  const lifted = Math.sign(stock.terrain[FOG]! - own.terrain[FOG]!);
  return (
    lifted !== 0 &&
    distance(own.ports, stock.ports) === 0 &&
    own.terrain.every((count, kind) => kind === FOG || lifted * (count - stock.terrain[kind]!) >= 0) &&
    board.hexes.size === stock.terrain.reduce((total, count) => total + count)
  );
}

function zeros({ length }: readonly unknown[]): number[] {
  return new Array<number>(length).fill(0);
}

function distance(counts: readonly number[], others: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < counts.length; at++) total += Math.abs(counts[at]! - others[at]!);
  return total;
}
