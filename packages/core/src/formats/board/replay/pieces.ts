import type { Shape } from "../model/grid.js";
import { MOST_SEATS, PIECE_KINDS, type Piece, type PieceKind } from "../syntax/moves.js";

const NONE: readonly Piece[] = [];

export function shapeOf(kind: PieceKind): Exclude<Shape, "hex"> {
  return kind === "road" || kind === "ship" ? "edge" : "node";
}

/** The pieces on a board. A faulty log may put several in one place, and all of them stay. */
export class Pieces implements Iterable<Piece> {
  count = 0;
  /** Edges and nodes share their numbers. */
  private readonly places = { edge: new Map<number, readonly Piece[]>(), node: new Map<number, readonly Piece[]>() };
  private readonly counts: number[] = new Array(MOST_SEATS * PIECE_KINDS.length).fill(0);

  at(shape: "edge" | "node", coord: number): readonly Piece[] {
    return this.places[shape].get(coord) ?? NONE;
  }

  /** The piece that is where this one is, and is the same player's, and of this kind. */
  find({ player, coord }: Piece, kind: PieceKind): Piece | undefined {
    return this.at(shapeOf(kind), coord).find((piece) => piece.kind === kind && piece.player === player);
  }

  countOf(player: number, kind: PieceKind): number {
    return this.counts[slotOf(player, kind)] ?? 0;
  }

  /** A piece that is there already is not doubled. */
  add(piece: Piece): void {
    if (this.find(piece, piece.kind)) return;
    const shape = shapeOf(piece.kind);
    this.places[shape].set(piece.coord, this.at(shape, piece.coord).concat(piece));
    this.tally(piece, 1);
  }

  /** Removes what `find` finds, and gives it. */
  remove(like: Piece, kind: PieceKind): Piece | undefined {
    const piece = this.find(like, kind);
    if (piece === undefined) return undefined;
    const shape = shapeOf(kind);
    const others = this.at(shape, piece.coord).filter((other) => other !== piece);
    if (others.length > 0) this.places[shape].set(piece.coord, others);
    else this.places[shape].delete(piece.coord);
    this.tally(piece, -1);
    return piece;
  }

  /** Those on edges first. */
  *[Symbol.iterator](): Iterator<Piece> {
    for (const places of Object.values(this.places)) for (const pieces of places.values()) yield* pieces;
  }

  private tally({ player, kind }: Piece, change: number): void {
    this.counts[slotOf(player, kind)] = this.countOf(player, kind) + change;
    this.count += change;
  }
}

function slotOf(player: number, kind: PieceKind): number {
  return player * PIECE_KINDS.length + PIECE_KINDS.indexOf(kind);
}
