import { reportJsonProblems } from "./shared/json-problems.js";
import type { SyntaxRule } from "./shared/kinds.js";

const withRobber = (coord: number): string =>
  `{"game": "isle", "encoding": 3, "robber": ${coord},
 "parts": [{"key": "RH", "value": 771}, {"key": "LH", "value": [771, 6, 0, 773, 4, 9]}]}\n`;

export const lostEdit: SyntaxRule = {
  code: "board/lost-edit",
  severity: "error",
  summary: "A board's hexes, ports, robber or pirate were edited, but its parts were not.",
  explanation: `
    A board that has \`parts\` is made from them alone, so the edit would be lost, and \`board encode\` refuses it.
    Make the change in \`parts\`, or remove \`parts\` to have the board read as a map. Only the first difference in each
    board is reported.`,
  examples: { bad: withRobber(773), good: withRobber(771) },
  check: reportJsonProblems("lost-edit"),
};
