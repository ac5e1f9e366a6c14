// Which of a scene's things are drawn, and how much of the grid they take.

import { BOARD_CUTOFFS } from "../limits.js";
import type { Board, Terrain } from "../model/board.js";
import { forFacing, type Grid, type Point, SIDE_POINTS } from "../model/grid.js";
import { shapeOfList } from "../model/parts.js";
import { isPlace } from "../query/geometry.js";
import type { Game, Place, StartedGame } from "../replay/game.js";
import { shapeOf } from "../replay/pieces.js";
import type { EdgeReward, HexState, PortState } from "../replay/position.js";
import { isOnBoard } from "../replay/steps.js";
import type { Piece } from "../syntax/moves.js";
import type { Scene } from "./scene.js";

/** How far a line of all a seat's 15 ships can go, in the grid's units. */
const VOYAGE = { x: 30, y: 46 };

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface LandHex extends HexState {
  readonly terrain: Exclude<Terrain, "water">;
}

/** A move may name any number as its place. What lies off the board is left out, so that it cannot stretch the view. */
export class View {
  readonly land: readonly LandHex[];
  readonly ports: readonly PortState[];
  readonly specialEdges: readonly (readonly [edge: number, reward: EdgeReward])[];
  /** Those on edges first. */
  readonly pieces: Piece[] = [];
  readonly robber: number | undefined;
  readonly pirate: number | undefined;
  /** Where the latest move was made, and where a ship that it moved had been. */
  readonly latest: Place | undefined;
  readonly departure: Place | undefined;
  /** The pieces that are not drawn: those off the board, with the first of them, and those past the cutoff. */
  readonly leftOut: { offBoard: number; first?: Piece; tooMany: number } = { offBoard: 0, tooMany: 0 };
  /** Around the middles of all that is drawn. */
  readonly bounds: Bounds;
  private readonly grid: Grid;
  private readonly reach: Bounds;

  constructor({ position, game }: Scene) {
    const { grid, layout, robber, pirate } = position;
    const laidOut = boundsOf(layoutPoints(layout));
    this.grid = grid;
    this.reach = layout.isSea ? reachAtSea(laidOut, game?.size) : laidOut;

    this.land = [...position.hexes.values()].filter(isLand).filter(({ coord }) => this.shown("hex", coord));
    this.ports = [...position.ports.values()].filter(({ edge }) => this.shown("edge", edge));
    this.specialEdges = [...position.specialEdges].filter(([edge]) => this.shown("edge", edge));
    this.robber = this.shown("hex", robber)?.coord;
    this.pirate = this.shown("hex", pirate)?.coord;
    if (game) {
      const { place, entry } = game.latest ?? {};
      const from = entry?.move.kind === "sail" ? entry.move.piece.coord : undefined;
      this.latest = place && this.onBoard(game, place);
      this.departure = from === undefined ? undefined : this.onBoard(game, { shape: "edge", coord: from });
      this.choosePieces(game);
    }
    this.bounds = boundsOf(this.points(), laidOut);
  }

  private choosePieces(game: StartedGame): void {
    const { pieces, leftOut } = this;
    for (const piece of game.position.pieces) {
      if (!this.onBoard(game, { shape: shapeOf(piece.kind), coord: piece.coord })) {
        leftOut.offBoard++;
        leftOut.first ??= piece;
      } else if (pieces.length < BOARD_CUTOFFS.piecesDrawn.value) pieces.push(piece);
      else leftOut.tooMany++;
    }
  }

  /** The place, if it is shown and a piece may be there. */
  private onBoard(game: StartedGame, { shape, coord }: Place): Place | undefined {
    const fits = shape === "hex" || isOnBoard(game, { kind: shape === "node" ? "settlement" : "road", coord });
    return fits ? this.shown(shape, coord) : undefined;
  }

  /** The place, if there is such a one within reach. */
  private shown(shape: Place["shape"], coord: number | undefined): Place | undefined {
    const { grid, reach } = this;
    if (coord === undefined || !isPlace(grid, shape, coord)) return undefined;
    const { x, y } = pointOf(grid, { shape, coord });
    return x >= reach.left && x <= reach.right && y >= reach.top && y <= reach.bottom ? { shape, coord } : undefined;
  }

  private *points(): Iterable<Point> {
    const { grid } = this;
    for (const { coord } of this.land) yield grid.hexPoint(coord);
    for (const port of this.ports) yield harbourOf(grid, port);
    for (const [edge] of this.specialEdges) yield grid.edgePoint(edge);
    for (const { kind, coord } of this.pieces) yield pointOf(grid, { shape: shapeOf(kind), coord });
    for (const hex of [this.robber, this.pirate]) if (hex !== undefined) yield grid.hexPoint(hex);
    for (const place of [this.latest, this.departure]) if (place) yield pointOf(grid, place);
  }
}

export function pointOf(grid: Grid, { shape, coord }: Place): Point {
  return grid[`${shape}Point`](coord);
}

/** The centre of the water hex that a port stands in. Not all such hexes have a coordinate. */
export function harbourOf(grid: Grid, { edge, facing }: PortState): Point {
  const middle = grid.edgePoint(edge);
  const toSide = forFacing(SIDE_POINTS, facing);
  return { x: middle.x - toSide.x, y: middle.y - toSide.y };
}

/** A hex of any board with this one's grid. */
export function someHex({ grid, isSea }: Board): Point {
  return grid.hexPoint(isSea ? 0x504 : 0x77);
}

function isLand(hex: HexState): hex is LandHex {
  return hex.terrain !== "water";
}

/** The land with a ring of water, and whatever the layout has further out. */
function* layoutPoints(board: Board): Iterable<Point> {
  const { grid } = board;
  const hexes = board.isEmpty ? [someHex(board)] : Array.from(board.hexes.keys(), (coord) => grid.hexPoint(coord));
  for (const { x, y } of hexes) for (const side of SIDE_POINTS) yield { x: x + 2 * side.x, y: y + 2 * side.y };
  for (const [key, items] of board.lists) {
    const shape = shapeOfList(key);
    if (shape) for (const { coord } of items) yield pointOf(grid, { shape, coord });
  }
  for (const port of board.ports) if (isPlace(grid, "edge", port.edge)) yield harbourOf(grid, port);
  for (const { coord } of board.villages) yield grid.nodePoint(coord);
  for (const piece of [board.robber, board.pirate])
    if (piece && grid.isHex(piece.coord)) yield grid.hexPoint(piece.coord);
}

/** Not every file gives the board's size, and one that does may give any. */
function reachAtSea(laidOut: Bounds, size: Game["size"]): Bounds {
  const { height, width } = size ?? { height: Infinity, width: Infinity };
  const nearest = { x: laidOut.left - VOYAGE.x, y: laidOut.top - VOYAGE.y };
  const furthest = {
    x: Math.min(laidOut.right + VOYAGE.x, 2 * width + 1),
    y: Math.min(laidOut.bottom + VOYAGE.y, 3 * height + 1),
  };
  return boundsOf([nearest, furthest], laidOut);
}

const NOWHERE: Bounds = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

function boundsOf(points: Iterable<Point>, start = NOWHERE): Bounds {
  let { left, right, top, bottom } = start;
  for (const { x, y } of points) {
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, right, top, bottom };
}
