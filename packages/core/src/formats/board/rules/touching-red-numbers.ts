import type { Hex } from "../model/board.js";
import { isInJson } from "../syntax/message.js";
import { hexadecimal } from "../syntax/write.js";
import type { BoardRule } from "./shared/kinds.js";
import { seaBoard } from "./shared/samples.js";

export const touchingRedNumbers: BoardRule = {
  code: "board/touching-red-numbers",
  severity: "info",
  summary: "A 6 or 8 is next to another 6 or 8.",
  explanation: `
    These numbers are rolled most often, so the corners that the two hexes share are unusually rich. The server avoids
    this on classic boards and in most scenarios, but in some scenarios up to a fifth of its boards have it.`,
  examples: { bad: seaBoard("LH,[6,771,5,6,773,4,8"), good: seaBoard("LH,[6,771,5,6,773,4,9") },
  needsLand: true,
  check(board, report) {
    for (const one of board.hexes.values()) {
      if (!isRed(one)) continue;
      for (const coord of board.grid.neighbours(one.coord)) {
        const other = board.hexes.get(coord);
        if (other === undefined || other.at > one.at || !isRed(other)) continue;
        const number = board.diceValue(one);
        // Sound boards have these too, so on a line the exact number is looked for only if the finding is listed.
        report(isInJson(board.message) ? number : number.part.valueSpan, () => ({
          at: board.spanOf(number),
          message: `${nameOf(one)} touches ${nameOf(other)}`,
          related: [{ message: "its neighbour", span: board.spanOf(board.diceValue(other)) }],
        }));
      }
    }
  },
};

function isRed({ dice }: Hex): boolean {
  return dice === 6 || dice === 8;
}

function nameOf({ dice, coord }: Hex): string {
  return `the ${dice} at ${hexadecimal(coord)}`;
}
