// Where a piece may stand. Whether it joins its owner's other pieces is not asked: too many true moves do not.

import type { Piece } from "../syntax/moves.js";
import type { StartedGame } from "./game.js";
import { shapeOf } from "./pieces.js";
import type { Position } from "./position.js";
import type { Step } from "./steps.js";

/** The piece that a step puts or moves to a place. */
export function arrivingPiece({ entry: { move } }: Step): Piece | undefined {
  if (move.kind === "put") return move.piece;
  return move.kind === "sail" && !move.isUndo ? move.to : undefined;
}

/** Nothing if that place is off the board, since its other faults would only follow from that. */
export function pieceOnBoard(step: Step): Piece | undefined {
  const piece = arrivingPiece(step);
  return piece && isOnBoard(step.game, piece) ? piece : undefined;
}

export function isOnBoard({ position, size }: StartedGame, { kind, coord }: Pick<Piece, "kind" | "coord">): boolean {
  const { grid, layout } = position;
  const isNode = shapeOf(kind) === "node";
  const hexes = isNode ? grid.hexesAt(coord) : grid.hexesBeside(coord);
  if (isNode || !layout.isSea) return hexes.some((hex) => position.mayBeLand(hex));
  return hexes.length > 0 && (size === undefined || (coord >> 8 <= size.height && (coord & 0xff) <= size.width));
}

export function isBuilding({ kind }: Pick<Piece, "kind">): boolean {
  return kind === "settlement" || kind === "city";
}

/** The settlements and cities one edge from a node. */
export function buildingsNextTo({ grid, pieces }: Position, node: number): Piece[] {
  return grid.nodesNextTo(node).flatMap((neighbour) => pieces.at("node", neighbour).filter(isBuilding));
}

/** A piece that is in the way of another. */
export interface Obstacle {
  readonly piece: Piece;
  /** Set when it, or the other, is a listed city: the server may be treating that one's node as empty. */
  readonly isExcused: boolean;
}

/** What already stands where a piece arrives, unless the piece takes its place. */
export function occupant(step: Step, piece: Piece): Obstacle | undefined {
  const { move } = step.entry;
  const replaced = step.listedIn ? undefined : REPLACES[piece.kind];
  const others = step.game.position.pieces
    .at(shapeOf(piece.kind), piece.coord)
    .filter(({ kind, player }) => player !== piece.player || kind !== replaced)
    .filter(({ coord }) => move.kind !== "sail" || coord !== move.piece.coord);
  return worstOf(step, piece, others);
}

/** A settlement or city one edge from a new one. A city that replaces a settlement was judged as that. */
export function neighbour(step: Step, piece: Piece): Obstacle | undefined {
  const { position } = step.game;
  const isUpgrade = piece.kind === "city" && position.pieces.find(piece, "settlement") !== undefined;
  return isBuilding(piece) && !isUpgrade ? worstOf(step, piece, buildingsNextTo(position, piece.coord)) : undefined;
}

/** Whether a move puts a city where its owner has no settlement. */
export function isCityFromNothing({ entry: { move }, game, listedIn }: Step): boolean {
  if (listedIn || move.kind !== "put" || move.piece.kind !== "city") return false;
  return game.position.pieces.find(move.piece, "settlement") === undefined;
}

const REPLACES: Partial<Record<Piece["kind"], Piece["kind"]>> = { city: "settlement", settlement: "fortress" };

function worstOf(step: Step, piece: Piece, others: readonly Piece[]): Obstacle | undefined {
  if (others.length === 0) return undefined;
  const { doubtfulNodes, listedUntil } = step.game;
  const isDoubtful = ({ kind, coord }: Piece): boolean => shapeOf(kind) === "node" && !!doubtfulNodes?.has(coord);
  if (isDoubtful(piece) || isCityFromNothing(step)) return undefined;
  const isListedCity = ({ kind, end }: Piece): boolean => kind === "city" && end <= listedUntil;
  const obstacles = others
    .filter((other) => !isDoubtful(other))
    .map((other) => ({ piece: other, isExcused: isListedCity(other) || isListedCity(piece) }));
  return obstacles.find(({ isExcused }) => !isExcused) ?? obstacles[0];
}
