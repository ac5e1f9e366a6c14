// Reads the seats, pieces and progress of a saved game, as the moves that would bring them about.

import { parse } from "jsonc-parser";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { isInt32 } from "./integers.js";
import { type JsonPath, walkJson } from "./json-spans.js";
import { type Domain, INTEGER, PLAYER, SEAT } from "./move-fields.js";
import { type Entry, type Move, PIECE_KINDS, type PieceKind, type Progress } from "./moves.js";

/** As deep as `playerSeats[0].pieces[0].coord`. */
const DEPTH = 5;

const PROGRESS_FIELDS = new Map<string, readonly [keyof Progress, Domain]>([
  ["gameState", ["phase", INTEGER]],
  ["currentDice", ["dice", INTEGER]],
  ["elements.CURRENT_PLAYER", ["currentPlayer", PLAYER]],
  ["elements.FIRST_PLAYER", ["firstPlayer", PLAYER]],
  ["elements.LONGEST_ROAD_PLAYER", ["longestRoad", PLAYER]],
  ["elements.LARGEST_ARMY_PLAYER", ["largestArmy", PLAYER]],
]);

const SEAT_FIELDS = ["name", "isSeatVacant", "isRobot", "totalVP"];
const PIECE_FIELDS = ["pieceType", "coord"];

/** The spans of the values that have been met in one object. */
type Members = Map<unknown, Span>;

/** Calls `onEntry` for each. The save's layout must have been read, so that its JSON is known to be sound. */
export function readSavedEntries(source: Source, game: string, onEntry: (entry: Entry) => void): void {
  const valueAt = (span: Span | undefined): unknown => span && parse(source.slice(span));
  const emit = (name: string, { start, end }: Span, move: Move): void =>
    onEntry({ start, end, name, audience: "all", game, move });
  const scores: number[] = [];
  const seatMembers: Members = new Map();
  const pieceMembers: Members = new Map();

  function readProgress(name: string, span: Span): void {
    const [key, domain] = PROGRESS_FIELDS.get(name) ?? [];
    if (key === undefined || domain === undefined) return;
    const value = valueAt(span);
    if (isInt32(value) && domain.has(value)) emit(name, span, { kind: "progress", changes: { [key]: value } });
    else emit("the save", span, { kind: "unreadable", field: name, wanted: domain.wanted, span });
  }

  function readSeat(seat: number, span: Span): void {
    const [name, isVacant, isRobot, score] = SEAT_FIELDS.map((field) => valueAt(seatMembers.get(field)));
    seatMembers.clear();
    if (!SEAT.has(seat)) return;
    scores[seat] = isInt32(score) ? score : 0;
    if (typeof name !== "string" || isVacant === true) return;
    emit("seat", span, { kind: "sit", seat, name, isRobot: isRobot === true });
  }

  function pieceMove(player: number): Move {
    const [typeSpan, span] = PIECE_FIELDS.map((field) => pieceMembers.get(field));
    pieceMembers.clear();
    const kind = pieceKindOf(valueAt(typeSpan));
    const coord = valueAt(span);
    if (!SEAT.has(player)) return { kind: "unreadable", field: "seat", wanted: SEAT.wanted, span: undefined };
    if (!kind)
      return { kind: "unreadable", field: "pieceType", wanted: "ROAD, SETTLEMENT, CITY or SHIP", span: typeSpan };
    if (!span || !isInt32(coord)) return { kind: "unreadable", field: "coord", wanted: INTEGER.wanted, span };
    return { kind: "put", piece: { kind, player, coord, start: span.start, end: span.end } };
  }

  // An object comes after its members.
  function onValue(path: JsonPath, span: Span): void {
    const [field, seat, member, piece, pieceMember] = path;
    if (field !== "playerSeats" || typeof seat !== "number") {
      if (path.length <= 2) readProgress(path.join("."), span);
    } else if (member === undefined) readSeat(seat, span);
    else if (piece === undefined) keep(seatMembers, SEAT_FIELDS, member, span);
    else if (member !== "pieces") return;
    else if (pieceMember === undefined) emit("a piece", span, pieceMove(seat));
    else keep(pieceMembers, PIECE_FIELDS, pieceMember, span);
  }

  walkJson(source.text, DEPTH, onValue, () => undefined);
  if (scores.length > 0) emit("totalVP", { start: 0, end: 0 }, { kind: "scores", scores });
}

function keep(members: Members, wanted: readonly unknown[], name: unknown, span: Span): void {
  if (wanted.includes(name)) members.set(name, span);
}

/** Model 2300 has numbers, and later ones have names. */
function pieceKindOf(type: unknown): PieceKind | undefined {
  if (typeof type !== "string") return isInt32(type) ? PIECE_KINDS[type] : undefined;
  return PIECE_KINDS.find((kind, number) => type.toLowerCase() === kind || type === `${number}`);
}
