import type { MoveRule } from "./shared/kinds.js";
import { islandGame } from "./shared/pieces.js";
import { inBothBases } from "./shared/words.js";

export const pirateOffWater: MoveRule = {
  code: "board/pirate-off-water",
  severity: "warning",
  summary: "A move sends the pirate to no water hex.",
  explanation: `
    The pirate stands on water, and only sea boards have one. Its move is the robber's message with a minus sign before
    the hex.`,
  examples: { bad: islandGame("1034|0,-773"), good: islandGame("1034|0,-775") },
  check({ entry: { move }, game: { position } }, report) {
    if (move.kind !== "pirate" || move.hex === 0) return;
    const isHex = position.layout.isSea && position.grid.isHex(move.hex);
    if (isHex && position.mayBeWater(move.hex)) return;
    const what = isHex ? "land" : "no hex of a sea board";
    report(move.span, () => ({ message: `the pirate is sent to ${inBothBases(move.hex)}, which is ${what}` }));
  },
};
