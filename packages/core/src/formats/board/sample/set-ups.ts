// The shapes of the boards that can be sampled, and the tiles that each stretch of land is dealt.

import { DICE_NUMBERS, PORT_TYPES, type PortType, TERRAINS, type Terrain } from "../model/board.js";
import { landOf, portPlacesOf } from "../model/classic-cells.js";
import { STOCK_SET_UPS, type StockSetUp } from "../model/stock.js";

export const SET_UP_NAMES = ["classic-4", "classic-6", "sea", "sea-4", "sea-6"] as const;
export type SetUpName = (typeof SET_UP_NAMES)[number];

interface Places {
  readonly hexes: readonly number[];
  readonly portEdges: readonly number[];
}

/** Land whose tiles are shuffled together. No region touches another. */
export interface Region extends Places {
  readonly terrains: readonly Terrain[];
  readonly numbers: readonly number[];
  readonly portTypes: readonly PortType[];
}

export interface SetUp {
  readonly encoding: number;
  /** The robber starts on a desert of the first. */
  readonly regions: readonly Region[];
  readonly extraParts: readonly { readonly key: string; readonly value: readonly number[] }[];
}

/** A sea board's mainland has the tiles of a classic board, and its islands have the rest. */
interface SeaShape {
  readonly mainland: Places;
  readonly islands: Places;
  /** `VS`, which places the board in a client's window. */
  readonly shift: readonly number[];
}

/** Hexes of a sea board, in rows: each from its western hex to its eastern one. */
function rows(...ends: readonly (readonly [west: number, east: number])[]): number[] {
  return ends.flatMap(([west, east]) => Array.from({ length: (east - west) / 2 + 1 }, (_, at) => west + 2 * at));
}

const SEA_FOR_FOUR: SeaShape = {
  mainland: {
    hexes: rows([0x305, 0x309], [0x504, 0x50a], [0x703, 0x70b], [0x904, 0x90a], [0xb05, 0xb09]),
    portEdges: [0x204, 0x207, 0x40a, 0x70c, 0xa0a, 0xc07, 0xc04, 0x903, 0x503],
  },
  islands: {
    hexes: [
      ...rows([0x30f, 0x30f], [0x50e, 0x510], [0x70f, 0x711]),
      ...rows([0xd0e, 0xd12], [0xf0d, 0xf0f]),
      ...rows([0xf03, 0xf05], [0x1106, 0x1108]),
    ],
    portEdges: [0x80f, 0xc10, 0x100d, 0x1007],
  },
  shift: [-2, 1, 3, 0],
};

const SEA_FOR_SIX: SeaShape = {
  mainland: {
    hexes: [
      ...rows([0x307, 0x30b], [0x506, 0x50c], [0x705, 0x70d], [0x904, 0x90e]),
      ...rows([0xb05, 0xb0d], [0xd06, 0xd0c], [0xf07, 0xf0b]),
    ],
    portEdges: [0x704, 0x405, 0x208, 0x20b, 0x60d, 0x90f, 0xc0d, 0x100b, 0x1008, 0xe05, 0xb04],
  },
  islands: {
    hexes: [
      ...rows([0x311, 0x313], [0x510, 0x514], [0x711, 0x713], [0x914, 0x914]),
      ...rows([0xd10, 0xd14], [0xf0f, 0xf13], [0x1112, 0x1114]),
      ...rows([0x1305, 0x130d]),
    ],
    portEdges: [0x812, 0x310, 0xc12, 0x1010, 0x1209],
  },
  shift: [-2, 0, 2, 0],
};

export function setUpNamed(name: SetUpName): SetUp {
  const isForSix = name.endsWith("6");
  const players = isForSix ? "5-6 players" : "2-4 players";
  const classic = stockNamed(`Classic, ${players}`);
  if (name.startsWith("classic")) {
    const { encoding } = classic;
    const places = { hexes: landOf(encoding), portEdges: portPlacesOf(encoding).map(({ edge }) => edge) };
    return { encoding, regions: [regionOf(places, classic)], extraParts: [] };
  }
  const sea = stockNamed(`Sea board, ${players}`);
  const { mainland, islands, shift } = isForSix ? SEA_FOR_SIX : SEA_FOR_FOUR;
  const regions = [regionOf(mainland, classic), regionOf(islands, sea, classic)];
  return { encoding: sea.encoding, regions, extraParts: [{ key: "VS", value: shift }] };
}

function stockNamed(name: string): StockSetUp {
  const stock = STOCK_SET_UPS.find((setUp) => setUp.name === name);
  if (stock === undefined) throw new Error(`There is no stock set-up "${name}"`);
  return stock;
}

/** With the tiles of `stock`, less those that are `taken`. */
function regionOf(places: Places, stock: StockSetUp, taken?: StockSetUp): Region {
  const tiles = <Kind>(kinds: readonly Kind[], count: (setUp: StockSetUp, kind: Kind) => number | undefined): Kind[] =>
    kinds.flatMap((kind) => Array<Kind>((count(stock, kind) ?? 0) - ((taken && count(taken, kind)) ?? 0)).fill(kind));
  return {
    ...places,
    terrains: tiles(TERRAINS, ({ terrain }, kind) => terrain[kind]),
    numbers: tiles(DICE_NUMBERS, ({ dice }, kind) => dice[kind]),
    portTypes: tiles(PORT_TYPES, ({ ports }, kind) => ports[kind]),
  };
}
