// What the operations give as JSON. They import only the types, so that the schemas are built for OpenAPI alone.

import * as z from "zod";
import { omittedField } from "../../report/report.js";
import { BOARD_CUTOFFS } from "./limits.js";
import { PORT_TYPES, TERRAINS } from "./model/board.js";
import { SHAPES } from "./model/grid.js";
import { EDGE_REWARDS } from "./replay/position.js";
import { LAYOUT, LAYOUT2 } from "./syntax/message.js";
import { PIECE_KINDS } from "./syntax/moves.js";

export const GameEvent = z.object({ line: z.int(), text: z.string() });
export type GameEvent = z.infer<typeof GameEvent>;

const DecodedBoard = z.object({
  line: z.int(),
  messageType: z.literal([LAYOUT, LAYOUT2]),
  game: z.string(),
  encoding: z.int(),
  parts: z
    .array(z.object({ key: z.string(), value: z.union([z.int(), z.array(z.int()), z.string()]) }))
    .describe("Wire values, in the order received. `board encode` writes these; the later fields come from them"),
  hexes: z
    .array(z.object({ coord: z.int(), terrain: z.enum(TERRAINS), dice: z.int().nullable() }))
    .describe("By coordinate; on a classic board, land only"),
  ports: z.array(
    z.object({ type: z.enum(PORT_TYPES), edge: z.int(), facing: z.int(), nodes: z.array(z.int()).nullable() }),
  ),
  robber: z.int().nullable(),
  pirate: z.int().nullable(),
  checksums: z
    .array(z.int())
    .describe("One each for hexes, ports, robber and pirate, so that `board encode` can tell if they were edited"),
  setUp: z.string().nullable().describe("The built-in set-up that it looks like; null for a custom map"),
  production: z.array(
    z.object({
      resource: z.enum(TERRAINS),
      hexes: z.int(),
      pips: z.int().describe("In how many of 36 rolls each hex produces, added up"),
    }),
  ),
  errors: z.int().describe("How many errors `check` finds in it"),
});
export type DecodedBoard = z.infer<typeof DecodedBoard>;

export const DecodeResult = z.object({ version: z.literal(1), boards: z.array(DecodedBoard), omitted: omittedField });
export type DecodeResult = z.infer<typeof DecodeResult>;

const BoardError = z.object({
  code: z.string(),
  message: z.string(),
  help: z.string().optional(),
  line: z.int(),
  column: z.int(),
  path: z.string().describe("Where it is in the JSON, as in boards[0].hexes[1].dice"),
});
export type BoardError = z.infer<typeof BoardError>;

export const EncodeResult = z.object({
  version: z.literal(1),
  messages: z.array(z.object({ wire: z.string(), log: z.string() })),
  errorCount: z.int().describe("How many errors the boards have. Their messages are still written"),
  errors: z
    .array(BoardError)
    .describe(`The first ${BOARD_CUTOFFS.encodeErrorsListed.value} of them, at their places in the JSON`),
});
export type EncodeResult = z.infer<typeof EncodeResult>;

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

const coords = z.array(z.int());

const Place = z.object({
  kind: z.enum(SHAPES),
  coord: z.int(),
  hexes: coords.describe("The hexes that touch it, water too"),
  nodes: coords.describe("A hex's corners, an edge's ends, or the nodes one edge from a node"),
  edges: coords.describe("A hex's sides, or the edges that meet a node or an edge"),
  pips: z.int().describe("In how many of 36 rolls each hex of `land` produces, added up. The robber is not counted"),
  land: z
    .array(
      z.object({
        coord: z.int(),
        terrain: z.enum(TERRAINS),
        dice: z.int().nullable(),
        pips: z.int(),
        hasRobber: z.boolean(),
      }),
    )
    .describe("The hex itself, or those of `hexes` that are land or fog"),
  port: z.enum(PORT_TYPES).nullable(),
  piece: z
    .object({ kind: z.enum([...PIECE_KINDS, "village", "robber", "pirate"]), player: z.int().nullable() })
    .nullable(),
  free: z.boolean().nullable().describe("For a node: whether it touches land, is empty, and keeps the distance rule"),
});

export const PlacesResult = z.object({
  version: z.literal(1),
  line: z.int().nullable().describe("Null for a save, and for board JSON"),
  game: z.string(),
  places: z.array(Place).describe("The one that was asked for; or else every node on land, most pips first"),
  errors: z.int().describe("How many errors `check` finds in this game, up to that line"),
  omitted: omittedField,
});
export type PlacesResult = z.infer<typeof PlacesResult>;

const coordinate = z.string().describe('In hexadecimal, as in "0x305"');

const SampleMap = z.object({
  game: z.string(),
  encoding: z.int(),
  hexes: z.array(z.object({ coord: coordinate, terrain: z.enum(TERRAINS), dice: z.int().nullable() })),
  ports: z.array(z.object({ type: z.enum(PORT_TYPES), edge: coordinate })).describe("Each faces the land beside it"),
  robber: coordinate.nullable(),
  pirate: coordinate.nullable(),
  extraParts: z.array(z.object({ key: z.string(), value: z.array(z.int()) })).describe("A sea board's `VS`"),
});
export type SampleMap = z.infer<typeof SampleMap>;

export const BoardSampleResult = z.object({
  version: z.literal(1),
  boards: z.array(SampleMap).describe("Maps, which `board encode` turns into the messages of the other outputs"),
});
export type BoardSampleResult = z.infer<typeof BoardSampleResult>;
