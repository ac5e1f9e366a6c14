import { TERRAINS } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { type BoardMove, type Entry, type Move, NOBODY, type Piece, type Progress } from "../syntax/moves.js";
import { allowsCancel } from "./phases.js";
import { shapeOf } from "./pieces.js";
import { EDGE_REWARDS, type Position } from "./position.js";

export interface Seat {
  readonly name: string;
  readonly isRobot: boolean;
}

export interface Place {
  readonly shape: Shape;
  readonly coord: number;
}

/** A move that changed the board. */
export interface Change {
  readonly entry: Entry;
  readonly place: Place;
}

const AT_START: Progress = {
  phase: 0,
  dice: 0,
  currentPlayer: NOBODY,
  firstPlayer: NOBODY,
  longestRoad: NOBODY,
  largestArmy: NOBODY,
};

/** One game, from when it forms until it gets another layout or is reset. */
export class Game<Laid extends Position | undefined = Position | undefined> {
  readonly name: string;
  /** Missing until a layout with land has been sent. */
  readonly position: Laid;
  readonly seats: (Seat | undefined)[];
  readonly progress: Progress;
  /** Of a sea board, where a message has told it. */
  size: { readonly height: number; readonly width: number } | undefined;
  /** By seat, once the game is over or saved. */
  scores: readonly number[] | undefined = undefined;
  latest: Change | undefined = undefined;
  /** Where the last message that was applied ends. */
  end = 0;
  /** Whether the server is telling the whole state to a client that has joined. */
  isCatchingUp = false;
  /** The game's last message, where a version 1 log has requests mixed in. */
  previous: Move | undefined = undefined;
  /** The nodes where a city was built with no settlement, which the server then treats as empty. */
  doubtfulNodes: Set<number> | undefined = undefined;
  /** Pieces from before this offset were listed, not played, so any city among them may be such a one. */
  listedUntil = 0;
  private readonly lastSettlements: (Piece | undefined)[] = [];

  /** A game that follows an `earlier` one, with a new layout, keeps its seats, phase and size. */
  constructor(name: string, position: Laid, earlier?: Game) {
    this.name = name;
    this.position = position;
    this.seats = earlier?.seats.slice() ?? [];
    this.progress = { ...AT_START, phase: earlier?.progress.phase ?? 0 };
    this.size = earlier?.size;
  }

  /** A version 1 log never tells who has the longest road or the largest army. */
  get knowsHolders(): boolean {
    const { longestRoad, largestArmy } = this.progress;
    return this.previous === undefined || longestRoad !== NOBODY || largestArmy !== NOBODY;
  }

  apply(entry: Entry): void {
    const { move } = entry;
    const { progress, position, seats } = this;
    switch (move.kind) {
      case "join":
        if (move.height && move.width) this.size = { height: move.height, width: move.width };
        break;
      case "sit":
        seats[move.seat] = { name: move.name, isRobot: move.isRobot };
        break;
      case "leave":
        // Everyone leaves at the end, and their names still tell whose the pieces are.
        if (!position) for (const [at, seat] of seats.entries()) if (seat?.name === move.name) seats[at] = undefined;
        break;
      case "phase":
        progress.phase = move.phase;
        break;
      case "turn":
        Object.assign(progress, { currentPlayer: move.player, phase: move.phase ?? progress.phase, dice: 0 });
        if (progress.firstPlayer === NOBODY) progress.firstPlayer = move.player;
        break;
      case "progress":
        Object.assign(progress, move.changes);
        break;
      case "scores":
        this.scores = move.scores;
        break;
      case "cloth-supply":
        if (position?.clothSupply !== undefined) position.clothSupply = move.amount;
        break;
      case "header":
      case "layout":
      case "reset":
      case "built":
      case "other":
      case "unreadable":
        break;
      default: {
        const place = position && this.change(position, move);
        if (place && !this.isCatchingUp) this.latest = { entry, place };
      }
    }
  }

  /** Gives the place that changed, if one did. */
  private change(position: Position, move: BoardMove): Place | undefined {
    const { pieces } = position;
    switch (move.kind) {
      case "put":
        return this.put(position, move.piece);
      case "undo":
      case "remove": {
        const removed = pieces.remove(move.piece, move.piece.kind);
        if (removed?.kind === "city" && move.kind === "undo") pieces.add({ ...removed, kind: "settlement" });
        return placeOf(removed);
      }
      case "sail":
        pieces.remove(move.piece, move.piece.kind);
        pieces.add(move.to);
        return placeOf(move.to);
      case "cancel-settlement": {
        const last = allowsCancel(this.progress.phase) ? this.lastSettlements[this.progress.currentPlayer] : undefined;
        return placeOf(last && pieces.remove(last, "settlement"));
      }
      case "robber":
      case "pirate": {
        const coord = move.hex || position[move.kind];
        position[move.kind] = move.hex || undefined;
        return coord === undefined ? undefined : { shape: "hex", coord };
      }
      case "reveal": {
        const { hex: coord, terrain, dice } = move;
        if (!position.hexes.has(coord)) return undefined;
        position.hexes.set(coord, { coord, terrain: TERRAINS[terrain] ?? "water", dice: dice || null });
        return { shape: "hex", coord };
      }
      case "cloth":
        if (!position.hasVillageAt(move.node)) return undefined;
        position.cloth.set(move.node, move.amount);
        return { shape: "node", coord: move.node };
      case "strength":
        position.strengths.set(move.node, move.amount);
        return { shape: "node", coord: move.node };
      case "special-edge": {
        const reward = EDGE_REWARDS[move.type - 1];
        if (reward) position.specialEdges.set(move.edge, reward);
        else position.specialEdges.delete(move.edge);
        return { shape: "edge", coord: move.edge };
      }
      case "take-port":
      case "place-port":
        position.setPort(move.edge, move.kind === "place-port" ? move.type : undefined);
        return { shape: "edge", coord: move.edge };
    }
  }

  private put({ pieces }: Position, piece: Piece): Place | undefined {
    if (piece.kind === "settlement") {
      pieces.remove(piece, "fortress");
      this.lastSettlements[piece.player] = piece;
    } else if (piece.kind === "city" && !pieces.remove(piece, "settlement") && !this.isCatchingUp) {
      this.doubtfulNodes ??= new Set();
      this.doubtfulNodes.add(piece.coord);
    }
    pieces.add(piece);
    return placeOf(piece);
  }
}

/** A game that has a layout. */
export type StartedGame = Game<Position>;

export function hasStarted(game: Game | undefined): game is StartedGame {
  return game?.position !== undefined;
}

function placeOf(piece: Piece | undefined): Place | undefined {
  return piece && { shape: shapeOf(piece.kind), coord: piece.coord };
}
