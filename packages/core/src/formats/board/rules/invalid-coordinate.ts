import type { FindingDetails } from "../../../contract/rule.js";
import type { Board, InvalidCoordinate } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { columnOf, isSeaCoordinate, isWithinLargestBoard, rowOf } from "../model/sea-coordinates.js";
import { isInJson, type Part } from "../syntax/message.js";
import { suggestReplacing } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { inOtherBase, wrongBaseAdvice } from "./shared/other-base.js";
import { loggedBoard } from "./shared/samples.js";
import { inBothBases } from "./shared/words.js";

const WITH_ARTICLE: Record<Shape, string> = { hex: "a hex", node: "a node", edge: "an edge" };

export const invalidCoordinate: BoardRule = {
  code: "board/invalid-coordinate",
  severity: "error",
  summary: "A number is not the coordinate of a hex, node or edge.",
  explanation: `
    On a sea board, a coordinate is row × 256 + column. Hexes are on odd rows: in even columns on rows 1, 5, 9 and so
    on, and in odd columns on rows 3, 7, 11. Nodes (corners) are on even rows. An edge is on an even row, or between
    two hexes on an odd one.

    The wire form is all decimal. The text form has coordinates in hexadecimal, except in \`RH\` and \`PH\`.`,
  suggestion: "Converts a coordinate of the text form or a map that is in the wrong base, and removes a `PH` of -1.",
  examples: { bad: loggedBoard("LH={ 305 5 5 }|RH=305"), good: loggedBoard("LH={ 305 5 5 }|RH=773") },
  check(board, report) {
    for (const invalid of board.invalidCoordinates) report(invalid, () => details(board, invalid));
  },
};

function details(board: Board, invalid: InvalidCoordinate): FindingDetails {
  const { coord, shape, part } = invalid;
  if (part.key === "PH" && coord === -1) return noPirate(board, part);
  const message = `${inBothBases(coord)} is not ${WITH_ARTICLE[shape]}`;
  const isFree = (other: number): boolean => part.key !== "LH" || !board.hexes.has(other);
  const fits = (other: number): boolean =>
    isSeaCoordinate(shape, other) && isWithinLargestBoard(other) && isFree(other);
  const meant = inOtherBase(board, invalid, fits);
  if (meant !== undefined) return { message, ...wrongBaseAdvice(board, invalid, meant) };
  const row = rowOf(coord);
  if (coord <= 0 || row > 0xff) return { message, help: "a coordinate is row × 256 + column" };
  return { message, help: `it is row ${row}, column ${columnOf(coord)}; ${reasonFor(shape, row)}` };
}

function reasonFor(shape: Shape, row: number): string {
  if (shape === "node") return "nodes are on even rows";
  if (shape === "edge") return "that is the middle of a hex";
  if (row % 2 === 0) return "hexes are on odd rows";
  return `on that row, hexes are in ${row % 4 === 1 ? "even columns from 2" : "odd columns"}`;
}

function noPirate({ message }: Board, { start, valueSpan }: Part): FindingDetails {
  const withSeparator = { start: start - 1, end: valueSpan.end };
  const isOnlyOne = message.parts.filter(({ key }) => key === "PH").length === 1;
  const mayRemove = !isInJson(message) && isOnlyOne;
  return {
    message: "-1 is not a hex, and JSettlers refuses it for the pirate",
    help: "for a board with no pirate, leave PH out",
    suggestions: mayRemove ? suggestReplacing(withSeparator, "", "remove PH, so that the board has no pirate") : [],
  };
}
