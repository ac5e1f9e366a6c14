import { reportJsonProblems } from "./shared/json-problems.js";
import type { SyntaxRule } from "./shared/kinds.js";
import { MAP } from "./shared/samples.js";

export const invalidJson: SyntaxRule = {
  code: "board/invalid-json",
  severity: "error",
  losesData: true,
  summary: "A map, or a board's JSON, is not valid JSON.",
  explanation: `
    JSON has no comments, no comma at the end of a list or an object, and no hexadecimal numbers. Write a coordinate in
    decimal, or in quotes: \`"0x305"\`. Only the first fault is reported, and no board in the file is read.`,
  examples: { bad: MAP.replace('"0x305"', "0x305"), good: MAP },
  check: reportJsonProblems("syntax"),
};
