import { LIFTED } from "./board.js";
import { FACINGS, SEA_GRID, type Shape } from "./grid.js";

/** The largest size that any built-in scenario gives its board. */
const LARGEST_BOARD = { rows: 22, columns: 24 };

export function rowOf(coord: number): number {
  return coord >> 8;
}

export function columnOf(coord: number): number {
  return coord & 0xff;
}

export function isSeaCoordinate(shape: Shape, coord: number): boolean {
  if (shape === "hex") return SEA_GRID.isHex(coord) && columnOf(coord) > 0;
  return coord > 0 && (shape === "node" ? SEA_GRID.isNode(coord) : SEA_GRID.isEdge(coord));
}

export function isWithinLargestBoard(coord: number): boolean {
  return rowOf(coord) < LARGEST_BOARD.rows && columnOf(coord) < LARGEST_BOARD.columns;
}

/** Whether a port on this edge can have this facing. Where the edge is none, any of the six will do. */
export function allowsFacing(edge: number, facing: number): boolean {
  if (!FACINGS.includes(facing)) return false;
  const { land, sea } = SEA_GRID.portHexes(edge, facing);
  return SEA_GRID.isHex(land) || SEA_GRID.isHex(sea) || edge === LIFTED || !isSeaCoordinate("edge", edge);
}
