import { produces } from "../model/board.js";
import type { BoardRule } from "./shared/kinds.js";
import { oneHex } from "./shared/samples.js";

export const misplacedNumber: BoardRule = {
  code: "board/misplaced-number",
  severity: "error",
  summary: "Water or fog has a dice number, or a classic board's numbers do not match its land.",
  explanation: `
    Water never has a number, and a fog hex gets its number only when it is revealed. On a classic board, every
    resource hex has a number and nothing else does. On a sea board a resource hex may have none, since some scenarios
    leave hexes blank on purpose.`,
  examples: { bad: oneHex("771,8,5"), good: oneHex("771,8,0") },
  check(board, report) {
    const { tiles, isSea, isEmpty } = board;
    // A recorded game's empty layouts can have the numbers that were dealt later.
    if (isEmpty && !isSea) return;
    for (const tile of tiles) {
      const { terrain, dice, isBlank } = tile;
      if (terrain === undefined) continue;
      if (produces(terrain)) {
        if (isSea || !isBlank) continue;
        report(board.diceValue(tile), () => ({
          message: `this ${terrain} hex has no dice number, so it never produces anything`,
        }));
      } else if (dice !== null && !(isSea && terrain === "desert")) {
        report(board.diceValue(tile), () => ({
          message: `${terrain} cannot have a dice number, but this hex has ${dice}`,
        }));
      }
    }
  },
};
