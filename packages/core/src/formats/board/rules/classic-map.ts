import { reportJsonProblems } from "./shared/json-problems.js";
import type { SyntaxRule } from "./shared/kinds.js";
import { MAP } from "./shared/samples.js";

const inEncoding = (encoding: number): string => MAP.replace("{", `{"encoding": ${encoding}, `);

export const classicMap: SyntaxRule = {
  code: "board/classic-map",
  severity: "error",
  losesData: true,
  summary: "A map of a classic board does not have the classic shape.",
  explanation: `
    Encoding 1 has 19 hexes and 9 ports, and encoding 2 has 30 hexes and 11 ports. Their places are fixed, and so are
    the ports' facings. Neither has gold, fog or a pirate. For any other shape, use a sea board: encoding 3.

    \`lorecheck board sample --output json\` gives a whole classic map to start from.`,
  examples: { bad: inEncoding(1), good: inEncoding(3) },
  check: reportJsonProblems("classic-shape"),
};
