import type { FindingDetails } from "../../../contract/rule.js";
import type { Board, Located } from "../model/board.js";
import { suggestNumber } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { inOtherBase, wrongBaseAdvice } from "./shared/other-base.js";
import { classicBoard } from "./shared/samples.js";
import { inBothBases } from "./shared/words.js";

export const misplacedRobber: BoardRule = {
  code: "board/misplaced-robber",
  severity: "error",
  summary: "The robber is not on land.",
  explanation: `
    \`RH\` is a hex's coordinate, not its position among the 37 cells, and it is decimal even in the text form. The
    robber may be on any land, fog included. A sea board with no robber leaves \`RH\` out, and a classic board has -1
    only before the game starts.`,
  suggestion: "Converts a coordinate that is in the wrong base, or the desert's position among the cells.",
  examples: { bad: classicBoard().replace("RH,119", "RH,18"), good: classicBoard() },
  needsLand: true,
  check(board, report) {
    const { robber } = board;
    if (robber && !board.isLand(robber.coord)) report(robber, () => details(board, robber));
  },
};

function details(board: Board, robber: Located): FindingDetails {
  const isLeftOut = board.message.form === "map" && robber.coord === -1;
  const message = isLeftOut
    ? "this map has no `robber`, which a classic board needs"
    : `the robber is on ${inBothBases(robber.coord)}, which is not land`;
  const deserts = [...board.hexes.values()].filter(({ terrain }) => terrain === "desert");
  const inCell = board.isSea ? undefined : deserts.find(({ at }) => at === robber.coord);
  if (inCell) {
    return {
      message,
      help: `${robber.coord} is the desert's cell, but its coordinate is ${inBothBases(inCell.coord)}`,
      suggestions: suggestNumber(board, robber, inCell.coord, "the desert's coordinate"),
    };
  }
  const meant = inOtherBase(board, robber, (coord) => board.isLand(coord));
  if (meant !== undefined) return { message, ...wrongBaseAdvice(board, robber, meant) };
  const [desert] = deserts;
  return { message, help: desert && `there is a desert at ${inBothBases(desert.coord)}` };
}
