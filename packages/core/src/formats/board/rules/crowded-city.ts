import { neighbour, occupant } from "../replay/placement.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, reportObstacle } from "./shared/pieces.js";
import { island } from "./shared/samples.js";

const HELP = "the server allows this only if the city was built where its owner's settlement had been taken back";

const joining = (...moves: readonly string[]): string =>
  islandGame(...moves, "1025|20").replace(island(), `1021|isle\n${island()}`);

export const crowdedCity: MoveRule = {
  code: "board/crowded-city",
  severity: "warning",
  summary: "In a save or a game joined late, a city shares its node or is one edge from another building.",
  explanation: `
    This breaks the rules, but JSettlers can bring it about: it lets a player build a city where their settlement was
    cancelled or undone, and then treats that node as empty. A save, and a log that starts in mid-game, only list the
    pieces, and so do not show whether the city came about in that way.`,
  examples: { bad: joining("1009|0,2,1028", "1009|1,1,1029"), good: joining("1009|0,2,1028", "1009|1,1,1030") },
  check(step, report) {
    const piece = step.placed;
    const obstacle = piece && (occupant(step, piece) ?? neighbour(step, piece));
    if (piece && obstacle?.isExcused) reportObstacle(report, piece, obstacle, HELP);
  },
};
