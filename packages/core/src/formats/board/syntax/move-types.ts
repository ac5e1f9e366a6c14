// The messages that change a game, and how the fields of each become a move.

import { between, type Domain, INTEGER, type MoveFields, PLAYER, SEAT } from "./move-fields.js";
import {
  MOST_SEATS,
  type Move,
  NOBODY,
  OTHER,
  PIECE_KINDS,
  type Piece,
  type PortMove,
  type Progress,
} from "./moves.js";

export interface MoveType {
  readonly number: number;
  readonly name: string;
  /** Set when its text form is a list such as `e4=1,e6=-1`. */
  readonly hasElements?: boolean;
  read(fields: MoveFields): Move;
}

const SETTLEMENT = PIECE_KINDS.indexOf("settlement");
const FORTRESS = PIECE_KINDS.indexOf("fortress");
const VILLAGE = 5;
const SET_SPECIAL_EDGE = 4;
const PLACE_PORT = 1001;
const TAKE_PORT = 1002;
const CLOTH_COUNT = 106;

const PIECE_TYPE = between(0, FORTRESS, "a type of piece");
const TERRAIN = between(0, 8, "a terrain");
const PORT_TYPE = between(0, 5, "a type of port");
const HEX_DICE: Domain = {
  wanted: "0 or a dice number, 2 to 12",
  has: (value) => value === 0 || (value >= 2 && value <= 12),
};

const GAME_ELEMENTS = new Map<number, keyof Progress>([
  [3, "firstPlayer"],
  [4, "currentPlayer"],
  [5, "largestArmy"],
  [6, "longestRoad"],
]);

export const MOVE_TYPES: readonly MoveType[] = [
  {
    number: 1012,
    name: "SOCSitDown",
    read: (fields) => ({
      kind: "sit",
      name: fields.text("nickname", 1),
      seat: fields.integer("playerNumber", 2, SEAT),
      isRobot: fields.find("robotFlag", 3)?.value === "true",
    }),
  },
  { number: 1011, name: "SOCLeaveGame", read: (fields) => ({ kind: "leave", name: fields.text("nickname", 0) }) },
  { number: 1009, name: "SOCPutPiece", read: readPut },
  {
    number: 1044,
    name: "SOCCancelBuildRequest",
    read: (fields) => (fields.integer("pieceType", 1) === SETTLEMENT ? { kind: "cancel-settlement" } : OTHER),
  },
  { number: 1105, name: "SOCUndoPutPiece", read: readUndo },
  {
    number: 1093,
    name: "SOCMovePiece",
    read: (fields) => ({
      kind: "sail",
      piece: pieceIn(fields, "pn", "fromCoord", 3),
      to: pieceIn(fields, "pn", "toCoord", 4),
      isUndo: false,
    }),
  },
  {
    number: 1094,
    name: "SOCRemovePiece",
    read: (fields) => ({ kind: "remove", piece: pieceIn(fields, "pn", "coord", 3, "integer") }),
  },
  { number: 1034, name: "SOCMoveRobber", read: readRobber },
  {
    number: 10001,
    name: "SOCRevealFogHex",
    read: (fields) => ({
      kind: "reveal",
      hex: fields.coordinate("hexCoord", 1),
      terrain: fields.integer("hexType", 2, TERRAIN),
      dice: fields.integer("diceNum", 3, HEX_DICE),
    }),
  },
  { number: 1095, name: "SOCPieceValue", read: readPieceValue },
  { number: 1090, name: "SOCSimpleAction", read: readAction },
  {
    number: 1089,
    name: "SOCSimpleRequest",
    read: (fields) =>
      fields.integer("reqType", 2) === PLACE_PORT && fields.integer("pn", 1) !== NOBODY
        ? readPortMove(fields, "place-port")
        : OTHER,
  },
  {
    number: 1024,
    name: "SOCPlayerElement",
    read: (fields) =>
      fields.find("elementType", 3)?.value === `${CLOTH_COUNT}` && fields.integer("playerNum", 1) === NOBODY
        ? { kind: "cloth-supply", amount: fields.optionalInteger("amount", 4) ?? fields.integer("value", 4) }
        : OTHER,
  },
  { number: 1074, name: "SOCResetBoardAuth", read: () => ({ kind: "reset" }) },
  {
    number: 1018,
    name: "SOCStartGame",
    read(fields): Move {
      const phase = fields.optionalInteger("gameState", 1);
      return phase ? { kind: "progress", changes: { phase } } : OTHER;
    },
  },
  { number: 1025, name: "SOCGameState", read: (fields) => ({ kind: "phase", phase: fields.integer("state", 1) }) },
  {
    number: 1026,
    name: "SOCTurn",
    read: (fields) => ({
      kind: "turn",
      player: fields.integer("playerNumber", 1, PLAYER),
      phase: fields.optionalInteger("gameState", 2) || undefined,
    }),
  },
  { number: 1055, name: "SOCSetTurn", read: setting("currentPlayer", "param") },
  { number: 1028, name: "SOCDiceResult", read: setting("dice", "param", INTEGER) },
  { number: 1054, name: "SOCFirstPlayer", read: setting("firstPlayer", "playerNumber") },
  { number: 1066, name: "SOCLongestRoad", read: setting("longestRoad", "playerNumber") },
  { number: 1067, name: "SOCLargestArmy", read: setting("largestArmy", "playerNumber") },
  { number: 1096, name: "SOCGameElements", hasElements: true, read: readElements },
  { number: 1061, name: "SOCGameStats", read: readScores },
  {
    number: 1021,
    name: "SOCJoinGameAuth",
    read: (fields) => ({
      kind: "join",
      height: fields.optionalInteger("bh", 1) || undefined,
      width: fields.optionalInteger("bw", 2) || undefined,
    }),
  },
];

function setting(key: keyof Progress, field: string, domain = PLAYER): MoveType["read"] {
  return (fields) => ({ kind: "progress", changes: { [key]: fields.integer(field, 1, domain) } });
}

function pieceIn(
  fields: MoveFields,
  playerField: string,
  coordField: string,
  position: number,
  writtenAs: "coordinate" | "integer" = "coordinate",
): Piece {
  const player = fields.integer(playerField, 1, SEAT);
  const kind = PIECE_KINDS[fields.integer("pieceType", 2, PIECE_TYPE)] ?? "road";
  const coord = fields[writtenAs](coordField, position);
  const { start, end } = fields.spanOf(coordField, position);
  return { kind, player, coord, start, end };
}

function readPut(fields: MoveFields): Move {
  if (fields.find("pieceType", 2)?.value === `${VILLAGE}`) return OTHER;
  return { kind: "put", piece: pieceIn(fields, "playerNumber", "coord", 3) };
}

function readUndo(fields: MoveFields): Move {
  const isRefusal = fields.integer("playerNumber", 1) === NOBODY;
  if (isRefusal) return OTHER;
  const piece = pieceIn(fields, "playerNumber", "coord", 3);
  const to = fields.find("movedFromCoord", 4) && pieceIn(fields, "playerNumber", "movedFromCoord", 4);
  return to?.coord ? { kind: "sail", piece, to, isUndo: true } : { kind: "undo", piece };
}

function readRobber(fields: MoveFields): Move {
  const player = fields.integer("playerNumber", 1, PLAYER);
  const coord = fields.coordinate("coord", 2);
  return { kind: coord > 0 ? "robber" : "pirate", player, hex: Math.abs(coord), span: fields.spanOf("coord", 2) };
}

function readPieceValue(fields: MoveFields): Move {
  const type = fields.integer("pieceType", 1);
  if (type !== VILLAGE && type !== FORTRESS) return OTHER;
  const kind = type === VILLAGE ? "cloth" : "strength";
  return { kind, node: fields.coordinate("coord", 2), amount: fields.integer("pv1", 3) };
}

function readAction(fields: MoveFields): Move {
  const action = fields.integer("actType", 2);
  if (action === TAKE_PORT) return readPortMove(fields, "take-port");
  if (action !== SET_SPECIAL_EDGE) return OTHER;
  return { kind: "special-edge", edge: fields.integer("v1", 3), type: fields.integer("v2", 4) };
}

function readPortMove(fields: MoveFields, kind: PortMove["kind"]): Move {
  const player = fields.integer("pn", 1, PLAYER);
  return { kind, player, edge: fields.integer("v1", 3), type: fields.integer("v2", 4, PORT_TYPE) };
}

/** In text each element is a field, `e4=1`. On the wire its number and its value are two. */
function readElements(fields: MoveFields): Move {
  const changes: Partial<Progress> = {};
  for (const [element, key] of GAME_ELEMENTS) {
    const name = `e${element}`;
    const at = fields.all.findIndex((field, at) =>
      fields.isWire ? at % 2 === 1 && field.value === `${element}` : field.name === name,
    );
    if (at >= 0) changes[key] = fields.numberIn(fields.all[fields.isWire ? at + 1 : at], name, PLAYER);
  }
  return Object.keys(changes).length > 0 ? { kind: "progress", changes } : OTHER;
}

/** The same message, with a type before its numbers, carries other statistics. */
function readScores(fields: MoveFields): Move {
  const values = fields.all.slice(1, 2 + MOST_SEATS);
  const count = values.findIndex(({ name, value }) => name !== undefined || !/^-?\d+$/.test(value));
  if (count <= 0) return OTHER;
  return { kind: "scores", scores: values.slice(0, count).map((field) => fields.numberIn(field, "score")) };
}
