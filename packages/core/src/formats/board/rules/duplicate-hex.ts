import type { Tile } from "../model/board.js";
import type { BoardRule } from "./shared/kinds.js";
import { seaBoard } from "./shared/samples.js";
import { inBothBases } from "./shared/words.js";

export const duplicateHex: BoardRule = {
  code: "board/duplicate-hex",
  severity: "error",
  summary: "A board lists one hex twice.",
  explanation: `
    The later entry replaces the earlier one. If one of them was meant for another hex, that hex stays water.`,
  examples: { bad: seaBoard("LH,[6,771,5,5,771,4,9"), good: seaBoard("LH,[6,771,5,5,773,4,9") },
  check(board, report) {
    if (!board.isSea || board.landIsKnown) return;
    const seen = new Map<number, Tile>();
    for (const tile of board.tiles) {
      const earlier = seen.get(tile.coord);
      if (tile.terrain !== undefined && board.hexes.has(tile.coord)) seen.set(tile.coord, tile);
      if (earlier === undefined) continue;
      report(tile, () => ({
        message: `hex ${inBothBases(tile.coord)} is listed again`,
        related: [{ message: `listed here as ${earlier.terrain}`, span: board.spanOf(earlier) }],
      }));
    }
  },
};
