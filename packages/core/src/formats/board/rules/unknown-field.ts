import { reportJsonProblems } from "./shared/json-problems.js";
import type { SyntaxRule } from "./shared/kinds.js";
import { MAP } from "./shared/samples.js";

export const unknownField: SyntaxRule = {
  code: "board/unknown-field",
  severity: "error",
  losesData: true,
  summary: "A map has a key that maps do not have.",
  explanation: `
    What stands under a misspelt key would be missing from the message, so the board is not read. A hex has \`coord\`,
    \`terrain\` and \`dice\`. A port has \`type\`, \`edge\` and \`facing\`. Put your own notes under \`comment\`, which
    any object may have.`,
  suggestion: "Corrects a key that is nearly one that the object lacks.",
  examples: { bad: MAP.replace("dice", "dise"), good: MAP },
  check: reportJsonProblems("unknown-field"),
};
