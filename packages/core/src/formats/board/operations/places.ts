import { lazyMap } from "../../../base/lazy.js";
import { Refusal } from "../../../base/refusal.js";
import { withArticle } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import type { Status } from "../../../operations/operation.js";
import { type Option, text } from "../../../operations/option.js";
import { boardFormat } from "../format.js";
import { SHAPES, type Shape } from "../model/grid.js";
import { checked, isPlace, neighboursOf } from "../query/geometry.js";
import { Places } from "../replay/places.js";
import type { Position } from "../replay/position.js";
import type { PlacesResult } from "../results.js";
import { hexadecimal } from "../syntax/write.js";
import { openBoards, statusOf } from "./open-boards.js";
import { openMoment, whenOptions } from "./open-moment.js";
import { type PlaceList, placesAsCsv, placesAsText } from "./places-outputs.js";

/** Logs write hexadecimal with no prefix, so digits with a letter among them are taken for that. */
const COORDINATE = /^(?:(\d{1,5})|(?:0x)?([\da-f]{1,4}))$/i;

function coordinate(what: string): Option<string | number | undefined> {
  const written = text().refine((given) => COORDINATE.test(given.trim()), "must be a coordinate, such as 0x305 or 773");
  return written
    .prepare((given) => (typeof given === "number" ? hexadecimal(given) : given))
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
  result: ({ moment: { game, line, errors, omitted }, listed }): ResultOf<PlacesResult> => ({
    version: 1,
    line: line ?? null,
    game: game.name,
    places: listed,
    errors,
    omitted,
  }),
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
