import type { MoveRule } from "./shared/kinds.js";
import { islandGame, pieceInWords, placeInBothBases } from "./shared/pieces.js";

export const shipOnLand: MoveRule = {
  code: "board/ship-on-land",
  severity: "error",
  summary: "A ship has land on both sides, or is on a classic board.",
  explanation:
    "A ship needs water or fog on at least one side, and only sea boards have ships. A road is piece type 0.",
  examples: { bad: islandGame("1009|0,3,772"), good: islandGame("1009|0,0,772") },
  check(step, report) {
    const piece = step.placed;
    if (piece?.kind !== "ship") return;
    const { position } = step.game;
    const { isSea } = position.layout;
    // At the rim of the grid, the hex on one side has no coordinate.
    const land = position.grid.hexesBeside(piece.coord).filter((hex) => !position.mayBeWater(hex));
    if (isSea && land.length < 2) return;
    const problem = isSea ? "with land on both sides" : "but a classic board has no ships";
    report(piece, () => ({ message: `${pieceInWords(piece)} is on ${placeInBothBases(piece)}, ${problem}` }));
  },
};
