import { isCityFromNothing } from "../replay/placement.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, placeInBothBases } from "./shared/pieces.js";

export const cityWithoutSettlement: MoveRule = {
  code: "board/city-without-settlement",
  severity: "warning",
  summary: "A city is built where its owner has no settlement.",
  explanation: `
    A city must replace its owner's settlement. But JSettlers allows one where that settlement was cancelled or undone,
    and its robots do build there. Now and then it also fails to announce a settlement. The replay places the city, and
    from then on does not judge what shares its node or stands next to it.`,
  examples: { bad: islandGame("1009|0,2,1028"), good: islandGame("1009|0,1,1028", "1009|0,2,1028") },
  check(step, report) {
    const piece = isCityFromNothing(step) ? step.placed : undefined;
    if (piece === undefined) return;
    report(piece, () => ({
      message: `seat ${piece.player} builds a city on ${placeInBothBases(piece)}, but has no settlement there`,
    }));
  },
};
