// Encoding 3: hexes and ports by coordinate, and the parts that scenarios add.

import { numberAt, type Part } from "../syntax/message.js";
import {
  type ArrayPart,
  type Board,
  hasTerrain,
  hasType,
  isDiceNumber,
  LIFTED,
  type Located,
  PORT_TYPES,
  TERRAINS,
} from "./board.js";
import type { Shape } from "./grid.js";
import { shapeOfList } from "./parts.js";
import { allowsFacing, isSeaCoordinate } from "./sea-coordinates.js";

/** In these, 0 is an empty seat, or an edge that has been claimed. */
const LISTS_WITH_GAPS = ["LS", "CE", "VE"];

export function decodeSea(board: Board): void {
  decodeHexes(board);
  decodePorts(board);
  decodeRobberAndPirate(board);
  decodeVillages(board);
  for (const key of board.parts.keys()) decodeList(board, key);
  // Without any land, each piece would be out of place. That is one fault, not many.
  if (!board.parts.has("LH") && countPieces(board) > 1) {
    board.missingKeys.push("LH");
    board.landIsKnown = false;
  }
}

function countPieces({ ports, villages, lists }: Board): number {
  return [ports, villages, ...lists.values()].reduce((count, { length }) => count + length, 0);
}

function decodeHexes(board: Board): void {
  const part = board.array("LH");
  board.landIsKnown = part !== undefined || !board.parts.has("LH");
  if (part === undefined) return;
  const numbers = part.value;
  for (let at = 0; at < numbers.length; at += 3) {
    const coord = numbers[at]!;
    const isBlank = numbers[at + 2] === 0;
    const dice = isBlank ? null : diceOf(board, part, at + 2);
    const terrainCode = numbers[at + 1]!;
    const tile = { coord, part, at, terrain: TERRAINS[terrainCode], terrainCode, dice, isBlank };
    board.tiles.push(tile);
    if (accepts(board, "hex", tile) && hasTerrain(tile)) board.hexes.set(coord, tile);
  }
  board.landIsKnown = board.hexes.size === board.tiles.length;
}

function decodePorts(board: Board): void {
  const part = board.array("PL");
  if (part === undefined) return;
  const count = part.value.length / 3;
  for (let at = 0; at < count; at++) {
    const typeAt = { part, at };
    const edgeAt = locate(part, count + at);
    const facingAt = { part, at: 2 * count + at };
    const edge = edgeAt.coord;
    const port = { type: PORT_TYPES[numberAt(typeAt)], edge, facing: numberAt(facingAt), typeAt, edgeAt, facingAt };
    board.listedPorts.push(port);
    const isPlaced = edge === LIFTED || accepts(board, "edge", edgeAt);
    if (isPlaced && hasType(port) && allowsFacing(edge, port.facing)) board.ports.push(port);
  }
}

/** Either is left out when there is none. 0 says the same, and for the robber alone so does -1. */
function decodeRobberAndPirate(board: Board): void {
  const robber = board.scalar("RH");
  if (robber && robber.coord !== 0 && robber.coord !== -1 && accepts(board, "hex", robber)) board.robber = robber;
  const pirate = board.scalar("PH");
  if (pirate && pirate.coord !== 0 && accepts(board, "hex", pirate)) board.pirate = pirate;
}

function decodeVillages(board: Board): void {
  const part = board.array("CV");
  for (let at = 2; part && at < part.value.length; at += 2) {
    const node = locate(part, at);
    const dice = diceOf(board, part, at + 1);
    if (accepts(board, "node", node) && dice !== null) board.villages.push({ coord: node.coord, part, at, dice });
  }
}

function decodeList(board: Board, key: string): void {
  const shape = shapeOfList(key);
  const part = shape && board.array(key);
  if (shape === undefined || part === undefined) return;
  const items = part.value.map((coord, at) => ({ coord, part, at }));
  const given = LISTS_WITH_GAPS.includes(key) ? items.filter(({ coord }) => coord !== 0) : items;
  const valid = given.filter((item) => accepts(board, shape, item));
  board.lists.set(key, valid);
}

function locate(part: Part, at: number): Located {
  return { coord: numberAt({ part, at }), part, at };
}

/** Whether a coordinate is one of this shape. One that is not is recorded. */
function accepts(board: Board, shape: Shape, { coord, part, at }: Located): boolean {
  const isValid = isSeaCoordinate(shape, coord);
  if (!isValid) board.invalidCoordinates.push({ coord, part, at, shape });
  return isValid;
}

function diceOf(board: Board, part: ArrayPart, at: number): number | null {
  const number = part.value[at]!;
  if (isDiceNumber(number)) return number;
  board.invalidDice.push({ part, at });
  return null;
}
