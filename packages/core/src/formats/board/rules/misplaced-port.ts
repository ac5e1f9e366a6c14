import { LIFTED, type Port } from "../model/board.js";
import { oppositeOf } from "../model/grid.js";
import { turnTowardsLand } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { island } from "./shared/samples.js";
import { inBothBases } from "./shared/words.js";

export const misplacedPort: BoardRule = {
  code: "board/misplaced-port",
  severity: "error",
  summary: "A port does not face land from the water, or shares a node with another port.",
  explanation: `
    A port stands in a water hex and faces the land across its edge. Fog counts as land. A node (a corner) can have
    only one port, so two ports need an edge between them.`,
  suggestion: "Turns a port round that faces away from the land.",
  examples: { bad: island("PL,[3,0,770,5"), good: island("PL,[3,0,770,2") },
  needsLand: true,
  check(board, report) {
    if (!board.isSea) return;
    const byNode = new Map<number, Port>();
    for (const port of board.ports) {
      const { edge, edgeAt, facing, facingAt } = port;
      if (edge === LIFTED) continue;
      const { land, sea } = board.grid.portHexes(edge, facing);
      const [facesLand, standsOnLand] = [board.isLand(land), board.isLand(sea)];
      const [one, other] = board.grid.ends(edge);
      const neighbour = byNode.get(one) ?? byNode.get(other);
      if (facesLand === standsOnLand) {
        const sides = facesLand ? "land" : "water";
        report(edgeAt, () => ({ message: `${nameOf(port)} is not on a coast: it has ${sides} on both sides` }));
      } else if (standsOnLand) {
        report(facingAt, () => {
          const { write, suggestions } = turnTowardsLand(board, facingAt, oppositeOf(facing));
          return { message: `${nameOf(port)} faces away from the land`, help: `write ${write}`, suggestions };
        });
      } else if (neighbour) {
        report(edgeAt, () => ({
          message: `${nameOf(port)} shares a node with another port`,
          related: [{ message: "the other port", span: board.spanOf(neighbour.edgeAt) }],
        }));
      } else {
        byNode.set(one, port).set(other, port);
      }
    }
  },
};

function nameOf({ edge }: Port): string {
  return `the port on edge ${inBothBases(edge)}`;
}
