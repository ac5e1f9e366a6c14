import { PORT_TYPES, TERRAINS } from "../model/board.js";
import { portTypeInWords } from "../query/describe.js";
import type { Game, Place } from "../replay/game.js";
import { placeInWords, seatInWords } from "../replay/move-words.js";
import { phaseInWords } from "../replay/phases.js";
import { shapeOf } from "../replay/pieces.js";
import { EDGE_REWARDS } from "../replay/position.js";
import type { Field } from "../syntax/move-fields.js";
import { type Move, PIECE_KINDS } from "../syntax/moves.js";

/** What needs no more than a name. */
const PLAIN_FIELDS = new Map([
  ["game", "the game's name"],
  ["nickname", "the player's name"],
  ["robotFlag", "whether the player is a robot"],
  ["diceNum", "the hex's dice number, or 0 for none"],
  ["pv1", "the village's cloth, or the fortress's strength"],
  ["actType", "the kind of action: 4 changes a special edge, and 1002 takes a port"],
  ["reqType", "the kind of request: 1001 places a port"],
  ["elementType", "what is counted: 106 is cloth"],
  ["amount", "the amount"],
  ["bh", "the board's height, in rows"],
  ["bw", "the board's width, in columns"],
  ["score", "a seat's final score"],
]);

/** What a field of a move says, if the replay reads it. */
export function fieldInWords({ readAs: name, number = 0 }: Field, move: Move, game: Game): string | undefined {
  if (name === undefined || move.kind === "unreadable") return undefined;
  const place = placeIn(name, number, move);
  if (place) return `${placeInWords(game.position, place)}, which is ${place.coord} in decimal`;
  if (name === "param" && move.kind === "progress" && move.changes.dice !== undefined) return "the total rolled";
  if (/^(?:pn|playerNum(?:ber)?|param|e\d)$/.test(name)) return `the player: ${seatInWords(game, number)}`;
  if (name === "pieceType") return `piece type ${number}: ${[...PIECE_KINDS, "village"][number] ?? "unknown"}`;
  if (name === "state" || name === "gameState") return `phase ${number}: ${phaseInWords(number)}`;
  if (name === "hexType") return `terrain ${number}: ${TERRAINS[number]}`;
  if (name !== "v2") return PLAIN_FIELDS.get(name);
  if (move.kind === "special-edge") return `what the edge gives: ${EDGE_REWARDS[number - 1] ?? "nothing"}`;
  return `port type ${number}: ${portTypeInWords(PORT_TYPES[number] ?? "generic")}`;
}

function placeIn(name: string, coord: number, move: Move): Place | undefined {
  if (name === "v1") return { shape: "edge", coord };
  if (!/coord$/i.test(name) || (move.kind === "pirate" && coord === 0)) return undefined;
  if ("piece" in move) return { shape: shapeOf(move.piece.kind), coord };
  return { shape: "node" in move ? "node" : "hex", coord: Math.abs(coord) };
}
