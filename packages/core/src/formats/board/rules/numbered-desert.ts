import { hexadecimal } from "../syntax/write.js";
import type { BoardRule } from "./shared/kinds.js";
import { oneHex } from "./shared/samples.js";

export const numberedDesert: BoardRule = {
  code: "board/numbered-desert",
  severity: "warning",
  summary: "A desert on a sea board has a dice number.",
  explanation: `
    The number produces nothing. JSettlers itself makes about one in a hundred plain sea boards like this. To separate
    two gold hexes, it swaps one with a desert but leaves the numbers in place, so that a gold hex has none.`,
  examples: { bad: oneHex("771,6,5"), good: oneHex("771,6,0") },
  needsLand: true,
  check(board, report) {
    if (!board.isSea) return;
    for (const desert of board.tiles) {
      const { coord, terrain, dice } = desert;
      if (terrain !== "desert" || dice === null) continue;
      report(board.diceValue(desert), () => {
        const gold = board.tiles.find((tile) => tile.terrain === "gold" && tile.dice === null);
        return {
          message: `the desert at ${hexadecimal(coord)} has the number ${dice}, which will produce nothing`,
          related: gold ? [{ message: "this gold hex has no number", span: board.spanOf(board.diceValue(gold)) }] : [],
        };
      });
    }
  },
};
