// A moment of a game as data.

import * as z from "zod";
import { capitalised } from "../../../base/words.js";
import { omittedField } from "../../../operations/omissions.js";
import { PORT_TYPES, TERRAINS } from "../model/board.js";
import { SHAPES } from "../model/grid.js";
import { LARGE_ENCODING } from "../model/parts.js";
import { GameEvent } from "../replay/events.js";
import type { StartedGame } from "../replay/game.js";
import type { Moment } from "../replay/moment.js";
import { entryInWords } from "../replay/move-words.js";
import { GAME_OVER, phaseInWords } from "../replay/phases.js";
import { EDGE_REWARDS } from "../replay/position.js";
import { yieldOf } from "../replay/production.js";
import { MOST_SEATS, NOBODY, PIECE_KINDS } from "../syntax/moves.js";

const FEWEST_SEATS = 4;

const seatOrNull = z.int().nullable();

const Player = z.object({
  seat: z.int(),
  name: z.string().nullable().describe("Null for an empty seat"),
  isRobot: z.boolean(),
  score: z.int().nullable().describe("In a save, or once the game is over"),
  production: z.array(
    z.object({
      resource: z.enum(TERRAINS),
      pips: z.int().describe("The cards to expect in 36 rolls, with cities counted twice"),
      blocked: z.int().describe("The part of that which the robber stops"),
    }),
  ),
});

export const ReplayResult = z.object({
  version: z.literal(1),
  line: z.int().nullable().describe("Null for a save, and for board JSON"),
  game: z.string(),
  event: z.string().nullable().describe("What that line did, in words"),
  latestMove: z
    .object({ line: z.int(), text: z.string(), kind: z.enum(SHAPES), coord: z.int() })
    .nullable()
    .describe("The last move that changed the board, and where"),
  players: z.array(Player).describe("One for each seat"),
  phase: z.int().describe("JSettlers' number for the state of the game"),
  phaseName: z.string(),
  dice: z.int().nullable().describe("The total rolled in this turn"),
  currentPlayer: seatOrNull,
  firstPlayer: seatOrNull,
  winner: seatOrNull,
  pieces: z
    .array(z.object({ kind: z.enum(PIECE_KINDS), player: z.int(), coord: z.int() }))
    .describe("By kind, in the order of the alphabet, then by player and coordinate"),
  robber: z.int().nullable(),
  pirate: z.int().nullable(),
  hexes: z
    .array(z.object({ coord: z.int(), terrain: z.enum(TERRAINS), dice: z.int().nullable() }))
    .describe("By coordinate, with fog as it has been revealed"),
  ports: z
    .array(z.object({ type: z.enum(PORT_TYPES), edge: z.int(), facing: z.int(), nodes: z.array(z.int()) }))
    .describe("Those on the board, by edge"),
  longestRoad: seatOrNull,
  largestArmy: seatOrNull,
  holdersKnown: z.boolean().describe("False for a version 1 log, which does not say who has those two"),
  specialEdges: z.array(z.object({ edge: z.int(), gives: z.enum(EDGE_REWARDS) })),
  villages: z.array(z.object({ node: z.int(), dice: z.int(), cloth: z.int() })),
  clothSupply: z.int().nullable(),
  fortresses: z.array(z.object({ node: z.int(), player: z.int(), strength: z.int() })),
  events: z.array(GameEvent).optional().describe("With `events`: each line up to there that moved a game on"),
  errors: z.int().describe("How many errors `check` finds in this game, up to that line"),
  omitted: omittedField,
});
export type ReplayResult = z.infer<typeof ReplayResult>;

export function stateOf({ game, line, event }: Moment, errors: number, omitted: number): ReplayResult {
  const { position, progress, latest } = game;
  const { layout, grid } = position;
  const seat = (player: number): number | null => (player === NOBODY ? null : player);
  const pieces = [...position.pieces]
    .map(({ kind, player, coord }) => ({ kind, player, coord }))
    .sort((a, b) => (a.kind === b.kind ? a.player - b.player || a.coord - b.coord : a.kind < b.kind ? -1 : 1));
  return {
    version: 1,
    line: line ?? null,
    game: game.name,
    event: event ? `${capitalised(entryInWords(game, event.entry, event.skip))}.` : null,
    latestMove: latest
      ? {
          line: layout.message.source.lineAt(latest.entry.start),
          text: `${capitalised(entryInWords(game, latest.entry))}.`,
          kind: latest.place.shape,
          coord: latest.place.coord,
        }
      : null,
    players: Array.from({ length: seatCountOf(game) }, (_, at) => ({
      seat: at,
      name: game.seats[at]?.name ?? null,
      isRobot: game.seats[at]?.isRobot ?? false,
      score: game.scores?.[at] ?? null,
      production: yieldOf(position, at),
    })),
    phase: progress.phase,
    phaseName: phaseInWords(progress.phase),
    dice: progress.dice > 0 ? progress.dice : null,
    currentPlayer: seat(progress.currentPlayer),
    firstPlayer: seat(progress.firstPlayer),
    winner: progress.phase === GAME_OVER ? seat(progress.currentPlayer) : null,
    pieces,
    robber: position.robber ?? null,
    pirate: position.pirate ?? null,
    hexes: inOrder(position.hexes).map(([coord, { terrain, dice }]) => ({ coord, terrain, dice })),
    ports: inOrder(position.ports).map(([edge, { type, facing }]) => ({ type, edge, facing, nodes: grid.ends(edge) })),
    longestRoad: seat(progress.longestRoad),
    largestArmy: seat(progress.largestArmy),
    holdersKnown: game.knowsHolders,
    specialEdges: inOrder(position.specialEdges).map(([edge, gives]) => ({ edge, gives })),
    villages: layout.villages.map(({ coord, dice }) => ({ node: coord, dice, cloth: position.cloth.get(coord) ?? 0 })),
    clothSupply: position.clothSupply ?? null,
    fortresses: pieces
      .filter(({ kind }) => kind === "fortress")
      .map(({ coord, player }) => ({ node: coord, player, strength: position.strengthAt(coord) })),
    errors,
    omitted,
  };
}

/** A log does not say how many seats there are, so there are four unless more are seen. */
function seatCountOf({ seats, scores = [], position: { layout, pieces } }: StartedGame): number {
  const hasMore = Math.max(seats.length, scores.length) > FEWEST_SEATS || layout.message.encoding === LARGE_ENCODING;
  return hasMore || [...pieces].some(({ player }) => player >= FEWEST_SEATS) ? MOST_SEATS : FEWEST_SEATS;
}

function inOrder<Value>(byCoordinate: ReadonlyMap<number, Value>): [number, Value][] {
  return [...byCoordinate].sort(([a], [b]) => a - b);
}
