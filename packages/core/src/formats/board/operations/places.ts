import * as z from "zod";
import { lazyMap } from "../../../base/lazy.js";
import { Refusal } from "../../../base/refusal.js";
import { withArticle } from "../../../base/words.js";
import { defineOperation } from "../../../operations/define.js";
import { omittedField } from "../../../operations/omissions.js";
import type { Status } from "../../../operations/operation.js";
import { text } from "../../../operations/options.js";
import { boardFormat } from "../format.js";
import { PORT_TYPES, TERRAINS } from "../model/board.js";
import { SHAPES, type Shape } from "../model/grid.js";
import { checked, isPlace, neighboursOf } from "../query/geometry.js";
import { Places } from "../replay/places.js";
import type { Position } from "../replay/position.js";
import { PIECE_KINDS } from "../syntax/moves.js";
import { hexadecimal } from "../syntax/write.js";
import { openBoards, statusOf } from "./open-boards.js";
import { openMoment, whenOptions } from "./open-moment.js";
import { type PlaceList, placesAsCsv, placesAsText } from "./places-outputs.js";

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

/** Logs write hexadecimal with no prefix, so digits with a letter among them are taken for that. */
const COORDINATE = /^(?:(\d{1,5})|(?:0x)?([\da-f]{1,4}))$/i;

function coordinate(what: string): z.ZodOptional<z.ZodType<string | number>> {
  const written = text().refine((given) => COORDINATE.test(given.trim()), "must be a coordinate, such as 0x305 or 773");
  return z
    .preprocess((given) => (typeof given === "number" ? hexadecimal(given) : given), written)
    .optional()
    .describe(`Tell of this ${what} alone. Write it in hexadecimal, as 0x305, or in decimal.`);
}

export const placesOperation = defineOperation({
  name: "board places",
  summary: "Tell what touches a node, edge or hex, or rank all nodes by production.",
  reads: "file",
  formats: [boardFormat],
  examples: ["board places board/harbour.soclog --line 12", "board places board/harbour.soclog --node 0x404"],
  options: {
    node: coordinate("node (corner)"),
    edge: coordinate("edge (side)"),
    hex: coordinate("hex"),
    ...whenOptions,
  },
  run(workspace, options, budget): PlaceList {
    const kinds = SHAPES.filter((kind) => options[kind] !== undefined);
    if (kinds.length > 1)
      throw new Refusal("invalid", `Ask for one place at a time, not ${kinds.map(withArticle).join(" and ")}.`);
    const moment = openMoment(openBoards(workspace, budget), options);
    const { position } = moment.game;
    const places = new Places(position);
    const [kind] = kinds;
    if (kind === undefined) {
      return {
        moment,
        places,
        listed: lazyMap(places.rankedNodes(), (node) => places.factsOf("node", node)),
        isRanking: true,
      };
    }
    const given = String(options[kind]).trim();
    const listed = [places.factsOf(kind, coordinateOn(position, kind, given))];
    return { moment, places, listed, isRanking: false, doubt: otherReading(position, kind, given) };
  },
  result: {
    schema: PlacesResult,
    of: ({ moment: { game, line, errors, omitted }, listed }) => ({
      version: 1 as const,
      line: line ?? null,
      game: game.name,
      places: listed,
      errors,
      omitted,
    }),
  },
  outputs: { text: placesAsText, json: "result", csv: placesAsCsv },
  status({ moment, doubt }): Status {
    const status = statusOf(moment.omitted, moment.errors);
    return doubt ? { ...status, notes: [doubt, ...(status.notes ?? [])] } : status;
  },
});

/** Digits alone are decimal. They are refused if only their hexadecimal reading is near land. */
function coordinateOn(position: Position, kind: Shape, given: string): number {
  const [, decimal, digits = ""] = COORDINATE.exec(given) ?? [];
  const coord = decimal === undefined ? Number.parseInt(digits, 16) : Number(decimal);
  const doubt = otherReading(position, kind, given);
  if (doubt && !isByLand(position, kind, coord)) throw new Refusal("invalid", doubt);
  return checked(position.grid, kind, coord);
}

/** Logs write hexadecimal with no prefix, so digits that were copied from one may mean another place. */
function otherReading(position: Position, kind: Shape, given: string): string | undefined {
  const [coord, other] = [Number(given), Number.parseInt(given, 16)];
  if (!/^\d+$/.test(given) || coord === other || !isByLand(position, kind, other)) return undefined;
  const advice = `For the ${kind} that a log calls ${given}, write ${hexadecimal(other)}.`;
  return `${given} is read as decimal, which is ${hexadecimal(coord)}. ${advice}`;
}

/** Whether a place touches land, or a hex next to land. */
function isByLand(position: Position, kind: Shape, coord: number): boolean {
  const { grid } = position;
  if (!isPlace(grid, kind, coord)) return false;
  const hexes = kind === "hex" ? [coord] : neighboursOf(grid, kind, coord).hexes;
  return hexes.flatMap((hex) => [hex, ...grid.neighbours(hex)]).some((hex) => position.mayBeLand(hex));
}
