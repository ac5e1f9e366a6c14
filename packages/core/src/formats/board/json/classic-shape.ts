// A classic message has room for one shape only, so a map that strays from it cannot be written at all.

import { listed } from "../../../base/words.js";
import { DICE_NUMBERS } from "../model/board.js";
import { landOf, portPlacesOf } from "../model/classic-cells.js";
import { directionOf } from "../model/grid.js";
import { SEA_ENCODING } from "../model/parts.js";
import type { JsonPath } from "../syntax/json-spans.js";
import { LAYOUT } from "../syntax/message.js";
import { hexadecimal } from "../syntax/write.js";
import type { FieldReader } from "./field-reader.js";
import type { BoardMap } from "./map-parts.js";
import { nearestTo } from "./tree.js";

const SEA_ONLY = `which only a sea board (encoding ${SEA_ENCODING}) can have`;

export function checkClassicShape(reader: FieldReader, map: BoardMap): void {
  if (map.pirate !== null) reject(reader, ["pirate"], "but a classic board has no pirate");
  // As before a game starts.
  if (map.hexes.length === 0 && map.ports.length === 0) return;
  checkTiles(reader, map);
  checkFacings(reader, map);
  const { hexes, ports, encoding } = map;
  const land = hexes.map(({ coord }, at) => ({ coord, at })).filter(({ at }) => hexes[at]?.terrain !== "water");
  checkPlaces(reader, { list: "hexes", field: "coord", noun: "land", encoding }, land, landOf(encoding));
  const edges = ports.map(({ edge }, at) => ({ coord: edge, at }));
  const allowed = portPlacesOf(encoding).map(({ edge }) => edge);
  checkPlaces(reader, { list: "ports", field: "edge", noun: "port", encoding }, edges, allowed);
}

function checkTiles(reader: FieldReader, { hexes, messageType }: BoardMap): void {
  for (const [at, { terrain, dice }] of hexes.entries()) {
    if (terrain === "gold" || terrain === "fog") reject(reader, ["hexes", at, "terrain"], SEA_ONLY);
    if (dice === null) continue;
    if (terrain === "water") {
      reject(reader, ["hexes", at, "dice"], "but water cannot have a dice number");
    } else if (messageType === LAYOUT && !DICE_NUMBERS.includes(dice)) {
      reject(reader, ["hexes", at, "dice"], `for which message ${LAYOUT} has no code`, "write 2 to 6 or 8 to 12");
    }
  }
}

function checkFacings(reader: FieldReader, { ports, encoding }: BoardMap): void {
  for (const [at, { edge, facing }] of ports.entries()) {
    const fixed = portPlacesOf(encoding).find((place) => place.edge === edge)?.facing;
    if (fixed === undefined || facing === undefined || facing === fixed) continue;
    const problem = `but the port on edge ${hexadecimal(edge)} always faces ${directionOf(fixed)}`;
    reject(reader, ["ports", at, "facing"], problem, "leave `facing` out");
  }
}

interface Subject {
  readonly list: "hexes" | "ports";
  readonly field: string;
  readonly noun: string;
  readonly encoding: number;
}

/** Each of the `allowed` coordinates must be given once, and no other. */
function checkPlaces(
  reader: FieldReader,
  { list, field, noun, encoding }: Subject,
  given: readonly { coord: number; at: number }[],
  allowed: readonly number[],
): void {
  const free = new Set(allowed);
  const strays = given.filter(({ coord }) => !free.delete(coord));
  if (strays.length === 0 && free.size === 0) return;
  const inWords = (coords: Iterable<number>): string => listed([...coords].map(hexadecimal));
  const help = free.size > 0 ? `there is no ${noun} yet at ${inWords(free)}` : `its ${list} are at ${inWords(allowed)}`;
  for (const { coord, at } of strays) {
    const problem = allowed.includes(coord) ? "which is listed already" : `where encoding ${encoding} has no ${noun}`;
    reject(reader, [list, at, field], problem, help);
  }
  if (strays.length > 0) return;
  const advice = { help: `a board in encoding ${encoding} has ${allowed.length} ${list}, in fixed places` };
  reader.fail(nearestTo(reader.root, [list]), `has no ${noun} at ${inWords(free)}`, advice, "classic-shape");
}

function reject(reader: FieldReader, path: JsonPath, problem: string, help?: string): void {
  reader.failValue(nearestTo(reader.root, path), problem, { help }, "classic-shape");
}
