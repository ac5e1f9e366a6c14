// Where a piece may stand. Whether it joins its owner's other pieces is not asked: too many true moves do not.

import type { Piece } from "../syntax/moves.js";
import { shapeOf } from "./pieces.js";
import type { Position } from "./position.js";
import type { Step } from "./steps.js";

function isBuilding({ kind }: Piece): boolean {
  return kind === "settlement" || kind === "city";
}

/** The settlements and cities one edge from a node. */
export function buildingsNextTo({ grid, pieces }: Position, node: number): Piece[] {
  const buildings: Piece[] = [];
  for (const neighbour of grid.nodesNextTo(node)) {
    for (const piece of pieces.at("node", neighbour)) if (isBuilding(piece)) buildings.push(piece);
  }
  return buildings;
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
