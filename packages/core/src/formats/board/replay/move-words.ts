// Moves, seats and places in words.

import { clipped, listed, quoted, withArticle } from "../../../base/words.js";
import { PORT_TYPES } from "../model/board.js";
import { portTypeInWords, setUpInWords } from "../query/describe.js";
import { type BoardMove, type Entry, NOBODY, type Piece, type Progress } from "../syntax/moves.js";
import { hexadecimal } from "../syntax/write.js";
import type { Skip } from "./audience.js";
import type { Game, Place } from "./game.js";
import { phaseInWords } from "./phases.js";
import { shapeOf } from "./pieces.js";
import { EDGE_REWARDS, type Position } from "./position.js";

const NAME_WIDTH = 30;

/** `seat 2 (Ada)`. */
export function seatInWords({ seats }: Pick<Game, "seats">, seat: number): string {
  const name = seats[seat]?.name;
  if (seat === NOBODY) return "nobody";
  return name === undefined ? `seat ${seat}` : `seat ${seat} (${clipped(name, NAME_WIDTH)})`;
}

/** `wheat 9`. */
export function hexInWords(position: Position, hex: number): string {
  const dice = position.hexes.get(hex)?.dice;
  return position.terrainAt(hex) + (dice ? ` ${dice}` : "");
}

/** `node 0x405 (wheat 9, wood 5)`, `hex 0x305 (wheat 9)`, `edge 0x404`. */
export function placeInWords(position: Position | undefined, { shape, coord }: Place): string {
  if (position === undefined) return `${shape} ${hexadecimal(coord)}`;
  const land = shape === "node" ? position.grid.hexesAt(coord).filter((hex) => position.mayBeLand(hex)) : [];
  const hexes = (shape === "hex" ? [coord] : land).map((hex) => hexInWords(position, hex));
  return `${shape} ${hexadecimal(coord)}${hexes.length > 0 ? ` (${hexes.join(", ")})` : ""}`;
}

/** What a line did, as a clause. `game` is as that line, or a later one, has left it. */
export function entryInWords(game: Game, entry: Entry, skip?: Skip): string {
  if (skip === undefined) return moveInWords(game, entry);
  return `${entry.move.kind === "layout" ? "the layout" : clipped(entry.name)} ${SKIPS[skip]}`;
}

const SKIPS: Readonly<Record<Skip, string>> = {
  request: "is a request to the server. Only the server's announcement changes the game",
  private: "is told to some players alone, and changes nothing on the board",
  repeat: "tells a client that is joining what is known already",
  "other-game": "is about another game",
};

function moveInWords(game: Game, entry: Entry): string {
  const { move } = entry;
  const seat = (player: number): string => seatInWords(game, player);
  switch (move.kind) {
    case "header":
      return "a log starts";
    case "layout":
      return game.position && game.position.layout.message.end >= entry.start
        ? `the board is laid out: ${setUpInWords(game.position.layout)}`
        : "this layout has no land that can be read";
    case "join":
      return "a client joins the game";
    case "sit":
      return `${move.isRobot ? "the robot " : ""}${quoted(move.name)} takes seat ${move.seat}`;
    case "leave":
      return `${quoted(move.name)} leaves the game`;
    case "reset":
      return "the board is reset";
    case "phase":
      return changeInWords(game, "phase", move.phase);
    case "turn":
      return changeInWords(game, "currentPlayer", move.player);
    case "progress": {
      const changes = Object.entries(move.changes) as [keyof Progress, number][];
      return listed(changes.map(([key, value]) => changeInWords(game, key, value)));
    }
    case "cloth-supply":
      return `the general supply has ${move.amount} cloth`;
    case "scores": {
      const scores = move.scores.flatMap((score, at) =>
        game.seats[at] || score > 0 ? `${score} for ${seat(at)}` : [],
      );
      return `the final scores are ${listed(scores) || "all 0"}`;
    }
    case "built":
    case "other":
      return `${/^\d/.test(entry.name) ? "message " : ""}${clipped(entry.name)} changes nothing on the board`;
    case "unreadable":
      return `${entry.name} cannot be read, since its ${move.field} must be ${move.wanted}`;
    default:
      return boardMoveInWords(game, move, game.latest?.entry === entry ? game.latest.place : undefined);
  }
}

function changeInWords(game: Game, key: keyof Progress, value: number): string {
  const seat = seatInWords(game, value);
  switch (key) {
    case "phase":
      return `the phase becomes ${value} (${phaseInWords(value)})`;
    case "dice":
      return value > 0 ? `${seatInWords(game, game.progress.currentPlayer)} rolls ${value}` : "the dice are cleared";
    case "currentPlayer":
      return `the turn goes to ${seat}`;
    case "firstPlayer":
      return `${seat} goes first`;
    case "longestRoad":
      return `${seat} has the longest road`;
    case "largestArmy":
      return `${seat} has the largest army`;
  }
}

/** `changed` is the place that the move changed, where that is known. */
function boardMoveInWords(game: Game, move: BoardMove, changed: Place | undefined): string {
  const { position, progress } = game;
  const seat = (player: number): string => seatInWords(game, player);
  const place = (shape: Place["shape"], coord: number): string => placeInWords(position, { shape, coord });
  const placeOf = ({ kind, coord }: Piece): string => place(shapeOf(kind), coord);
  switch (move.kind) {
    case "put": {
      const { player, kind } = move.piece;
      const verb = game.listedUntil >= move.piece.end ? "has" : "puts";
      return `${seat(player)} ${verb} ${withArticle(kind)} on ${placeOf(move.piece)}`;
    }
    case "undo":
    case "remove": {
      const verb = move.kind === "undo" ? "takes back" : "loses";
      return `${seat(move.piece.player)} ${verb} the ${move.piece.kind} on ${placeOf(move.piece)}`;
    }
    case "sail": {
      const { piece, to, isUndo } = move;
      const way = `${isUndo ? "back " : ""}from ${placeOf(piece)} to ${placeOf(to)}`;
      return `${seat(piece.player)} moves ${withArticle(piece.kind)} ${way}`;
    }
    case "cancel-settlement":
      return changed
        ? `${seat(progress.currentPlayer)} cancels the settlement on ${placeInWords(position, changed)}`
        : `${seat(progress.currentPlayer)} decides against a settlement`;
    case "robber":
    case "pirate":
      if (move.hex === 0) return "the pirate leaves the board";
      return move.player === NOBODY || (move.kind === "pirate" && position?.layout.parts.has("PP"))
        ? `the ${move.kind} moves to ${place("hex", move.hex)}`
        : `${seat(move.player)} moves the ${move.kind} to ${place("hex", move.hex)}`;
    case "reveal":
      return changed ? `the fog lifts from ${place("hex", move.hex)}` : `${hexadecimal(move.hex)} has no fog to lift`;
    case "cloth":
      return `the village on node ${hexadecimal(move.node)} has ${move.amount} cloth`;
    case "strength":
      return `the fortress on node ${hexadecimal(move.node)} has strength ${move.amount}`;
    case "special-edge": {
      const reward = EDGE_REWARDS[move.type - 1];
      return `${place("edge", move.edge)} ${reward ? `now gives ${withArticle(reward)}` : "gives nothing any more"}`;
    }
    case "take-port":
    case "place-port": {
      const port = `${portTypeInWords(PORT_TYPES[move.type] ?? "generic")} port`;
      const action = move.kind === "take-port" ? `takes the ${port} from` : `places a ${port} on`;
      return `${seat(move.player)} ${action} ${place("edge", move.edge)}`;
    }
  }
}
