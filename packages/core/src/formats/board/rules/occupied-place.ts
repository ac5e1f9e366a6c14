import { shapeOf } from "../replay/pieces.js";
import { occupant } from "../replay/placement.js";
import type { Step } from "../replay/steps.js";
import type { Piece } from "../syntax/moves.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, pieceInWords, placeInBothBases, reportObstacle } from "./shared/pieces.js";

export const occupiedPlace: MoveRule = {
  code: "board/occupied-place",
  severity: "error",
  summary: "A piece is put where another stands.",
  explanation: `
    An edge holds one road or ship, and a node one settlement, city, fortress or village. Only a city may replace its
    owner's settlement, and a settlement its owner's fortress. A save lists a city without the settlement under it.`,
  examples: { bad: islandGame("1009|0,1,1028", "1009|1,1,1028"), good: islandGame("1009|0,1,1028", "1009|0,2,1028") },
  check(step, report) {
    const piece = step.placed;
    if (piece === undefined) return;
    const obstacle = occupant(step, piece);
    if (obstacle?.isExcused === false) reportObstacle(report, piece, obstacle, helpFor(step, piece, obstacle.piece));
    else if (shapeOf(piece.kind) === "node" && step.game.position.hasVillageAt(piece.coord)) {
      report(piece, () => ({
        message: `${pieceInWords(piece)} is on ${placeInBothBases(piece)}, which has a village`,
      }));
    }
  },
};

function helpFor({ entry, listedIn }: Step, piece: Piece, other: Piece): string | undefined {
  if (listedIn || entry.audience !== "received" || other.player !== piece.player || other.kind !== piece.kind) {
    return undefined;
  }
  return "if this log has a client's requests too, or what several clients received, keep only what one received";
}
