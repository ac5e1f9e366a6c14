// What the lines of a log, or the fields of a save, say has happened in a game. Hands and trades are left out.

import type { Span } from "../../../base/span.js";

/** In the order of their numbers. Number 5 is a village, which comes with the layout and belongs to nobody. */
export const PIECE_KINDS = ["road", "settlement", "city", "ship", "fortress"] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const MOST_SEATS = 6;
export const NOBODY = -1;

/** Its span is that of the coordinate that put it there. */
export interface Piece extends Span {
  readonly kind: PieceKind;
  readonly player: number;
  readonly coord: number;
}

/** Where a game stands, apart from its board. A player is `NOBODY` until one is named. */
export interface Progress {
  /** JSettlers' number for the game's state. */
  phase: number;
  /** 0 or less before the roll. */
  dice: number;
  currentPlayer: number;
  firstPlayer: number;
  longestRoad: number;
  largestArmy: number;
}

/** A move that changes what is on the board. Terrain and port types are JSettlers' numbers. */
export type BoardMove =
  | { readonly kind: "put"; readonly piece: Piece }
  | { readonly kind: "undo"; readonly piece: Piece }
  | { readonly kind: "remove"; readonly piece: Piece }
  | { readonly kind: "sail"; readonly piece: Piece; readonly to: Piece; readonly isUndo: boolean }
  | { readonly kind: "cancel-settlement" }
  /** Hex 0 takes the pirate away. */
  | { readonly kind: "robber" | "pirate"; readonly player: number; readonly hex: number; readonly span: Span }
  | { readonly kind: "reveal"; readonly hex: number; readonly terrain: number; readonly dice: number }
  | { readonly kind: "cloth" | "strength"; readonly node: number; readonly amount: number }
  | { readonly kind: "special-edge"; readonly edge: number; readonly type: number }
  | PortMove;

export interface PortMove {
  readonly kind: "take-port" | "place-port";
  readonly player: number;
  readonly edge: number;
  readonly type: number;
}

export type Move =
  | BoardMove
  /** A log's first line. */
  | { readonly kind: "header" }
  /** `index` is in the file's list of board messages. */
  | { readonly kind: "layout"; readonly index: number }
  /** Only a sea board has a size. */
  | { readonly kind: "join"; readonly height: number | undefined; readonly width: number | undefined }
  | { readonly kind: "sit"; readonly seat: number; readonly name: string; readonly isRobot: boolean }
  | { readonly kind: "leave"; readonly name: string }
  | { readonly kind: "reset" }
  | { readonly kind: "phase"; readonly phase: number }
  | { readonly kind: "turn"; readonly player: number; readonly phase: number | undefined }
  | { readonly kind: "progress"; readonly changes: Partial<Progress> }
  | { readonly kind: "cloth-supply"; readonly amount: number }
  | { readonly kind: "scores"; readonly scores: readonly number[] }
  /** The server's words for a new piece, by which a version 1 log tells its announcement from a request. */
  | { readonly kind: "built" }
  | { readonly kind: "other" }
  | UnreadableMove;

export interface UnreadableMove {
  readonly kind: "unreadable";
  readonly field: string;
  /** What the field must hold: `a seat, 0 to 5`. */
  readonly wanted: string;
  /** The value, if there is one. */
  readonly span: Span | undefined;
}

/**
 * Who a line is from or for: `all` players, one who is `joining`, a `private` few, or the server, as a `request`.
 * A line with no such prefix is what one client `received`. A version 1 log has requests and announcements `mixed`.
 */
export type Audience = "all" | "joining" | "private" | "request" | "received" | "mixed";

/** One message of a log, or one field of a save. */
export interface Entry extends Span {
  /** The message's class or number, or the field's name. */
  readonly name: string;
  readonly audience: Audience;
  /** Missing from a message that is about no game, or too damaged to tell. */
  readonly game: string | undefined;
  readonly move: Move;
  /** The bot that received it, where a log has the traffic of several. Each is told the whole game. */
  readonly receiver?: string | undefined;
}

export const OTHER: Move = { kind: "other" };
