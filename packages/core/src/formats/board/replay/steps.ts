// What the rules for moves are shown.

import { columnOf, rowOf } from "../model/sea-coordinates.js";
import type { Entry, Piece } from "../syntax/moves.js";
import { Game, type StartedGame } from "./game.js";
import { shapeOf } from "./pieces.js";
import { Position } from "./position.js";

/** A move, with the game as it was just before. The game moves on, so a finding must copy what it needs from it. */
export interface Step {
  readonly entry: Entry;
  readonly game: StartedGame;
  /** Set for a piece that was not played, but listed with all the others: in a save, or for a client that joined. */
  readonly listedIn: "save" | "catch-up" | undefined;
  /** The piece that it puts or moves to a place. */
  readonly arriving: Piece | undefined;
  /** That piece, unless the place is off the board: any other fault would then only follow from that. */
  readonly placed: Piece | undefined;
}

export function stepOf(entry: Entry, game: StartedGame, listedIn?: Step["listedIn"]): Step {
  const { move } = entry;
  const arriving = move.kind === "put" ? move.piece : move.kind === "sail" && !move.isUndo ? move.to : undefined;
  return { entry, game, listedIn, arriving, placed: arriving && isOnBoard(game, arriving) ? arriving : undefined };
}

export function isOnBoard({ position, size }: StartedGame, { kind, coord }: Pick<Piece, "kind" | "coord">): boolean {
  const { grid, layout } = position;
  const isNode = shapeOf(kind) === "node";
  const hexes = isNode ? grid.hexesAt(coord) : grid.hexesBeside(coord);
  if (isNode || !layout.isSea) return hexes.some((hex) => position.mayBeLand(hex));
  return hexes.length > 0 && (size === undefined || (rowOf(coord) <= size.height && columnOf(coord) <= size.width));
}

export interface Judge {
  /** Called only where it is known where the land is. */
  step(step: Step): void;
  unreadable(entry: Entry): void;
}

/** Judges listed pieces as a set: each against those that stand before it in the file. */
export function judgeListed(
  game: StartedGame,
  pieces: Iterable<Piece>,
  listedIn: Step["listedIn"],
  judge: Judge,
): void {
  const position = new Position(game.position.layout);
  const soFar = new Game(game.name, position, game);
  soFar.listedUntil = game.listedUntil;
  for (const piece of [...pieces].sort((a, b) => a.start - b.start)) {
    const { start, end } = piece;
    const entry: Entry = { start, end, name: "piece", audience: "all", game: game.name, move: { kind: "put", piece } };
    judge.step(stepOf(entry, soFar, listedIn));
    position.pieces.add(piece);
  }
}
