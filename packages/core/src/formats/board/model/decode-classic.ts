// Encodings 1 and 2.

import { LAYOUT, numberAt, type ValueAt } from "../syntax/message.js";
import {
  type ArrayPart,
  type Board,
  DICE_NUMBERS,
  hasTerrain,
  hasType,
  PORT_TYPES,
  TERRAINS,
  type Terrain,
} from "./board.js";
import {
  CELLS,
  type CellContent,
  contentOf,
  LARGE_BOARD_PORTS,
  portIn,
  SMALL_BOARD_PORTS,
  WIRE_DESERT,
  WIRE_WATER,
} from "./classic-cells.js";
import { classicKeysOf, SMALL_ENCODING } from "./parts.js";

export function decodeClassic(board: Board): void {
  const keys = classicKeysOf(board.message.messageType);
  const [terrainKey, diceKey, robberKey] = keys;
  board.missingKeys.push(...keys.filter((key) => !board.parts.has(key)));
  const terrains = board.array(terrainKey);
  const isEmpty = terrains?.value.every((number) => number === WIRE_WATER) ?? false;
  const robber = board.scalar(robberKey);
  if (!isEmpty || (robber?.coord !== -1 && robber?.coord !== 0)) board.robber = robber;
  board.landIsKnown = terrains !== undefined;
  if (terrains === undefined) return;

  decodeCells(board, terrains, board.array(diceKey), isEmpty);
  if (board.message.encoding === SMALL_ENCODING) decodeSmallBoardPorts(board, terrains);
  else if (board.parts.has("PL")) decodeLargeBoardPorts(board);
  else if (!isEmpty) board.missingKeys.push("PL");
}

function decodeCells(board: Board, terrains: ArrayPart, numbers: ArrayPart | undefined, isEmpty: boolean): void {
  const { encoding, messageType } = board.message;
  const hasDiceCodes = messageType === LAYOUT;
  for (const { index: at, coord, contents } of CELLS) {
    const diceAt = { part: numbers ?? terrains, at };
    const terrain = isEmpty ? "water" : terrainOf(terrains.value[at]!, contents[encoding]);
    const number = terrain && numbers?.value[at];
    const isBlank = number === -1 || (number === 0 && !hasDiceCodes);
    const dice = number === undefined || isBlank ? null : diceOf(board, diceAt, hasDiceCodes);
    const terrainCode = terrain ? TERRAINS.indexOf(terrain) : -1;
    const tile = { coord, part: terrains, at, terrain, terrainCode, dice, isBlank };
    board.tiles.push(tile);
    if (!hasTerrain(tile)) board.landIsKnown = false;
    else if (terrain !== "water") board.hexes.set(coord, tile);
  }
}

/** A port's cell counts as water. A number that the cell cannot hold gives nothing. */
function terrainOf(number: number, wanted: CellContent | undefined): Terrain | undefined {
  if (contentOf(number) !== wanted) return undefined;
  if (wanted !== "land") return "water";
  return number === WIRE_DESERT ? "desert" : TERRAINS[number];
}

function diceOf(board: Board, diceAt: ValueAt, isCode: boolean): number | null {
  const number = numberAt(diceAt);
  const dice = DICE_NUMBERS[isCode ? number : DICE_NUMBERS.indexOf(number)];
  if (dice === undefined) board.invalidDice.push(diceAt);
  return dice ?? null;
}

function decodeSmallBoardPorts(board: Board, part: ArrayPart): void {
  for (const { cell, edge, facing } of SMALL_BOARD_PORTS) {
    const typeAt = { part, at: cell };
    const port = portIn(numberAt(typeAt));
    if (port) addPort(board, port.type, edge, facing, typeAt);
  }
}

function decodeLargeBoardPorts(board: Board): void {
  const part = board.array("PL");
  if (part === undefined) return;
  for (const [at, { edge, facing }] of LARGE_BOARD_PORTS.entries()) {
    addPort(board, numberAt({ part, at }), edge, facing, { part, at });
  }
}

function addPort(board: Board, type: number, edge: number, facing: number, typeAt: ValueAt): void {
  const port = { type: PORT_TYPES[type], edge, facing, typeAt, edgeAt: typeAt, facingAt: typeAt };
  board.listedPorts.push(port);
  if (hasType(port)) board.ports.push(port);
}
