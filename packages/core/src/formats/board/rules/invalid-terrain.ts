import { contentOf } from "../model/classic-cells.js";
import { numberAt } from "../syntax/message.js";
import type { BoardRule } from "./shared/kinds.js";
import { oneHex } from "./shared/samples.js";

const SEA_TERRAINS = "0 is water, 1 clay, 2 ore, 3 sheep, 4 wheat, 5 wood, 6 desert, 7 gold and 8 fog";
const CLASSIC_TERRAINS =
  "0 is desert, 1 to 5 are resources, 6 is water, 7 to 12 are 3:1 ports, and 16 × facing + resource is a 2:1 port";

export const invalidTerrain: BoardRule = {
  code: "board/invalid-terrain",
  severity: "error",
  summary: "A terrain number is not one that JSettlers defines.",
  explanation: `
    In \`LH\`, ${SEA_TERRAINS}.

    In \`HL\`, 0 is desert and 6 is water. It has no gold or fog, and its larger numbers are ports.`,
  examples: { bad: oneHex("771,9,5"), good: oneHex("771,5,5") },
  check(board, report) {
    if (board.landIsKnown) return;
    for (const tile of board.tiles) {
      if (tile.terrain !== undefined) continue;
      const terrainAt = board.terrainValue(tile);
      const number = numberAt(terrainAt);
      if (!board.isSea && contentOf(number) !== undefined) continue;
      report(terrainAt, () =>
        board.isSea
          ? { message: `${number} is not a terrain`, help: SEA_TERRAINS }
          : { message: `${number} is not a terrain or a port`, help: CLASSIC_TERRAINS },
      );
    }
  },
};
