import { reportJsonProblems } from "./shared/json-problems.js";
import type { SyntaxRule } from "./shared/kinds.js";
import { MAP } from "./shared/samples.js";

export const invalidField: SyntaxRule = {
  code: "board/invalid-field",
  severity: "error",
  losesData: true,
  summary: "A board's JSON lacks a field, or has a value that no message can hold.",
  explanation: `
    Terrains, port types and facings are names. A coordinate is a number, or a string such as \`"0x305"\`. No message
    can be made of the board, so its other faults are reported only once these are corrected.`,
  suggestion: "Corrects a name that is nearly a known one.",
  examples: { bad: MAP.replace("wheat", "weat"), good: MAP },
  check: reportJsonProblems("invalid-field"),
};
