import { listed } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { NO_FACING } from "../json/map-parts.js";
import { type Board, LIFTED, type ListedPort } from "../model/board.js";
import { type CellPort, numberOfPort, portIn } from "../model/classic-cells.js";
import { directionOf, FACINGS } from "../model/grid.js";
import { SMALL_ENCODING } from "../model/parts.js";
import { allowsFacing, isSeaCoordinate } from "../model/sea-coordinates.js";
import { numberAt } from "../syntax/message.js";
import { suggestNumber, turnTowardsLand } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { island } from "./shared/samples.js";
import { facingInWords, inBothBases } from "./shared/words.js";

export const invalidPort: BoardRule = {
  code: "board/invalid-port",
  severity: "error",
  summary: "A port's type or facing is not valid, or its facing does not fit its edge.",
  explanation: `
    The types are 0 for a 3:1 port, then 1 clay, 2 ore, 3 sheep, 4 wheat and 5 wood. The facings are 1 NE, 2 E, 3 SE,
    4 SW, 5 W and 6 NW. A port faces from the sea across its edge to the land, so each edge allows only two.

    In encoding 3, \`PL\` has three blocks: all the types, all the edges, then all the facings. In encoding 1, each
    port's facing is fixed by its cell.

    A map may leave out the facing of a port that has land on just one side.`,
  suggestion: "Writes the port's only possible facing.",
  examples: { bad: island("PL,[3,0,770,3"), good: island("PL,[3,0,770,2") },
  check(board, report) {
    for (const port of board.listedPorts) {
      const { type, typeAt, edge, facing, facingAt } = port;
      if (type === undefined) {
        report(typeAt, () => ({
          message: `${numberAt(typeAt)} is not a port type`,
          help: "0 is a 3:1 port; 1 to 5 are clay, ore, sheep, wheat and wood",
        }));
      }
      if (board.message.form === "map" && facing === NO_FACING) {
        // Otherwise the cause is a fault in the hexes or the edge, which has its own finding.
        const isPlaced = edge === LIFTED || (board.landIsKnown && isSeaCoordinate("edge", edge));
        if (isPlaced) report(port.edgeAt, () => facingNotKnown(board, port));
      } else if (board.isSea && !allowsFacing(edge, facing)) {
        report(facingAt, () => wrongForEdge(board, port));
      }
      const inCell = board.message.encoding === SMALL_ENCODING ? portIn(numberAt(facingAt)) : undefined;
      if (inCell && inCell.facing !== facing) report(facingAt, () => wrongForCell(board, port, inCell));
    }
  },
};

function facingNotKnown(board: Board, { edge }: ListedPort): FindingDetails {
  const choices = listed(FACINGS.filter((facing) => allowsFacing(edge, facing)).map(directionOf), "or");
  if (edge === LIFTED) return { message: "a port that is off the board needs a `facing`", help: `write ${choices}` };
  const sides = board.grid.hexesBeside(edge).some((coord) => board.isLand(coord)) ? "land" : "water";
  return {
    message: `the port on edge ${inBothBases(edge)} could face ${choices}, since it has ${sides} on both sides`,
    help: "move it to an edge that has land on just one side",
  };
}

function wrongForEdge(board: Board, { edge, facing, facingAt }: ListedPort): FindingDetails {
  const allowed = FACINGS.filter((other) => allowsFacing(edge, other));
  const towardsLand = allowed.find((other) => {
    const { land, sea } = board.grid.portHexes(edge, other);
    return allowed.length === 2 && board.landIsKnown && board.isLand(land) && !board.isLand(sea);
  });
  const message = FACINGS.includes(facing)
    ? `a port on this edge cannot face ${facingInWords(facing)}`
    : `${facing} is not a facing`;
  if (towardsLand === undefined) return { message, help: `it can face ${listed(allowed.map(facingInWords), "or")}` };
  const { write, suggestions } = turnTowardsLand(board, facingAt, towardsLand);
  return { message, help: `write ${write}, which faces the land`, suggestions };
}

function wrongForCell(board: Board, { facing, facingAt }: ListedPort, inCell: CellPort): FindingDetails {
  const meant = numberOfPort({ type: inCell.type, facing });
  return {
    message: `this port faces ${facingInWords(inCell.facing)}, but one in its cell must face ${facingInWords(facing)}`,
    help: `write ${meant}`,
    suggestions: suggestNumber(board, facingAt, meant, "so that the port faces as its cell does"),
  };
}
