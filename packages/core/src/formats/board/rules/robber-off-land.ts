import type { MoveRule } from "./shared/kinds.js";
import { islandGame } from "./shared/pieces.js";
import { inBothBases } from "./shared/words.js";

export const robberOffLand: MoveRule = {
  code: "board/robber-off-land",
  severity: "warning",
  summary: "A move sends the robber to no land hex.",
  explanation: `
    The robber stands on land or fog. Elsewhere it stops nobody's production. A move of the pirate is the same message
    with a minus sign before the hex.`,
  examples: { bad: islandGame("1034|0,775"), good: islandGame("1034|0,773") },
  check({ entry: { move }, game: { position } }, report) {
    if (move.kind !== "robber" || position.mayBeLand(move.hex)) return;
    const what = position.grid.isHex(move.hex) ? "water" : "no hex";
    report(move.span, () => ({ message: `the robber is sent to ${inBothBases(move.hex)}, which is ${what}` }));
  },
};
