import type { MoveRule } from "./shared/kinds.js";
import { islandGame, pieceInWords, placeInBothBases } from "./shared/pieces.js";

export const roadOnWater: MoveRule = {
  code: "board/road-on-water",
  severity: "error",
  summary: "A road has water on both sides.",
  explanation: "A road needs land or fog on at least one side. Only a ship, piece type 3, crosses open water.",
  examples: { bad: islandGame("1009|0,0,1031"), good: islandGame("1009|0,3,1031") },
  check(step, report) {
    const piece = step.placed;
    const { position } = step.game;
    if (piece?.kind !== "road" || position.grid.hexesBeside(piece.coord).some((hex) => position.mayBeLand(hex))) return;
    report(piece, () => ({
      message: `${pieceInWords(piece)} is on ${placeInBothBases(piece)}, with water on both sides`,
    }));
  },
};
