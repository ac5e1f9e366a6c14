import type { Located } from "../model/board.js";
import type { ValueAt } from "../syntax/message.js";
import type { BoardRule } from "./shared/kinds.js";
import { island } from "./shared/samples.js";
import { inBothBases, partName } from "./shared/words.js";

export const misplacedEdge: BoardRule = {
  code: "board/misplaced-edge",
  severity: "error",
  summary: "An edge that gives a card or a point is not on a coast, or is already in use.",
  explanation: `
    A ship claims the edges of \`CE\` and \`VE\`, so each must have land on exactly one side. None may be listed twice
    or have a port. A 0, which JSettlers' Javadoc gives for a claimed edge, is skipped.`,
  examples: { bad: island("CE,[1,772"), good: island("CE,[1,770") },
  needsLand: true,
  check(board, report) {
    const edges = [...board.list("CE"), ...board.list("VE")];
    if (edges.length === 0) return;
    const taken = new Map<number, ValueAt>(board.ports.map(({ edge, edgeAt }) => [edge, edgeAt]));
    for (const edge of edges) {
      const landSides = board.grid.hexesBeside(edge.coord).filter((coord) => board.isLand(coord)).length;
      const other = taken.get(edge.coord);
      if (landSides !== 1) {
        const sides = landSides > 0 ? "land" : "water";
        report(edge, () => ({ message: `${nameOf(edge)} is not on a coast: it has ${sides} on both sides` }));
      } else if (other) {
        report(edge, () => ({
          message: `${nameOf(edge)} is already in ${partName(board, other.part.key)}`,
          related: [{ message: "here", span: board.spanOf(other) }],
        }));
      }
      taken.set(edge.coord, edge);
    }
  },
};

function nameOf({ coord, part }: Located): string {
  return `edge ${inBothBases(coord)} of ${part.key}`;
}
