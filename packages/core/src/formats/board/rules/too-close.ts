import { neighbour } from "../replay/placement.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, reportObstacle } from "./shared/pieces.js";

export const tooClose: MoveRule = {
  code: "board/too-close",
  severity: "error",
  summary: "A settlement or city is one edge from another.",
  explanation: `
    The distance rule keeps an empty node between any two settlements or cities, whoever owns them. Fortresses and
    villages do not count. \`lorecheck board places\` tells which nodes are free at a line.`,
  examples: { bad: islandGame("1009|0,1,1028", "1009|1,1,1029"), good: islandGame("1009|0,1,1028", "1009|1,1,1030") },
  check(step, report) {
    const piece = step.placed;
    const obstacle = piece && neighbour(step, piece);
    if (piece && obstacle?.isExcused === false) reportObstacle(report, piece, obstacle);
  },
};
