// What the rules for moves share.

import type { FindingDetails, ReportFinding } from "../../../../contract/rule.js";
import { shapeOf } from "../../replay/pieces.js";
import type { Obstacle } from "../../replay/placement.js";
import type { Piece } from "../../syntax/moves.js";
import { island } from "./samples.js";
import { inBothBases } from "./words.js";

/** `seat 2's road`. */
export function pieceInWords({ player, kind }: Piece): string {
  return `seat ${player}'s ${kind}`;
}

/** `edge 0x404 (1028)`. */
export function placeInBothBases({ kind, coord }: Piece): string {
  return `${shapeOf(kind)} ${inBothBases(coord)}`;
}

export function reportObstacle(report: ReportFinding, piece: Piece, { piece: other }: Obstacle, help?: string): void {
  report(piece, (): FindingDetails => {
    const where = other.coord === piece.coord ? "which already has" : "one edge from";
    return {
      message: `${pieceInWords(piece)} is on ${placeInBothBases(piece)}, ${where} ${pieceInWords(other)}`,
      related: [{ message: `${pieceInWords(other)} on ${placeInBothBases(other)}`, span: other }],
      help,
    };
  });
}

/** The sample island, and then these messages of its game. Each is a number and its values: `1009|0,1,1028`. */
export function islandGame(...moves: readonly string[]): string {
  return island() + moves.map((move) => `${move.replace("|", "|isle,")}\n`).join("");
}
