import { Random } from "../../../base/random.js";
import type { BoardMap, MapHex, MapPort } from "../json/map-parts.js";
import { CLASSIC_GRID, type Grid, SEA_GRID } from "../model/grid.js";
import { SEA_ENCODING } from "../model/parts.js";
import { LAYOUT2 } from "../syntax/message.js";
import type { Region, SetUp } from "./set-ups.js";

/** Even the smallest set-up has over 10²⁵ deals, so none need be remembered to keep the boards apart. */
export function* dealBoards({ encoding, regions }: SetUp, seed: number, count: number): Iterable<BoardMap> {
  const random = new Random(seed);
  const grid = encoding === SEA_ENCODING ? SEA_GRID : CLASSIC_GRID;
  for (let dealt = 0; dealt < count; dealt++) {
    const lands = regions.map((region) => dealHexes(region, grid, random));
    const ports = regions.flatMap((region) => dealPorts(region, random));
    const [mainland = []] = lands;
    const robber = random.pick(mainland.filter(({ terrain }) => terrain === "desert")).coord;
    yield { messageType: LAYOUT2, encoding, hexes: lands.flat(), ports, robber, pirate: null };
  }
}

function dealHexes({ hexes, terrains, numbers }: Region, grid: Grid, random: Random): MapHex[] {
  const terrainAt = dealApart(hexes, terrains, (terrain) => terrain === "gold", grid, random);
  const producing = hexes.filter((coord) => terrainAt.get(coord) !== "desert");
  const diceAt = dealApart(producing, numbers, (dice) => dice === 6 || dice === 8, grid, random);
  return hexes.map((coord) => ({ coord, terrain: terrainAt.get(coord) ?? "water", dice: diceAt.get(coord) ?? null }));
}

function dealPorts({ portEdges, portTypes }: Region, random: Random): MapPort[] {
  const pile = [...portTypes];
  return portEdges.map((edge) => ({ type: drawFrom(pile, random), edge }));
}

/** Puts a tile on each hex, so that no two rich ones touch. It starts again when they do, which favours no deal. */
function dealApart<Tile>(
  hexes: readonly number[],
  tiles: readonly Tile[],
  isRich: (tile: Tile) => boolean,
  grid: Grid,
  random: Random,
): Map<number, Tile> {
  for (;;) {
    const free = [...hexes];
    const dealt = new Map(tiles.filter(isRich).map((tile) => [drawFrom(free, random), tile]));
    if ([...dealt.keys()].some((coord) => grid.neighbours(coord).some((other) => dealt.has(other)))) continue;
    for (const tile of tiles) if (!isRich(tile)) dealt.set(drawFrom(free, random), tile);
    return dealt;
  }
}

function drawFrom<Item>(pile: Item[], random: Random): Item {
  const [item] = pile.splice(random.below(pile.length), 1);
  if (item === undefined) throw new Error("A set-up has fewer tiles than places");
  return item;
}
