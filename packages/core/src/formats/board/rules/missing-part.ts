import type { BoardRule } from "./shared/kinds.js";
import { classicBoard } from "./shared/samples.js";
import { partName } from "./shared/words.js";

export const missingPart: BoardRule = {
  code: "board/missing-part",
  severity: "error",
  summary: "A board lacks a part that it must have.",
  explanation: `
    Encodings 1 and 2 always have \`HL\`, \`NL\` and \`RH\`, even before the game starts. Encoding 2 also has \`PL\`
    once there is land. A client throws an exception without \`HL\`. A sea board that has ports or other pieces needs
    \`LH\`.`,
  examples: { bad: classicBoard().replace("RH,119,", ""), good: classicBoard() },
  check(board, report) {
    const { message, missingKeys } = board;
    for (const key of missingKeys) {
      report(message.encodingSpan, () => ({
        message: `this board has no ${partName(board, key)}, which it needs in encoding ${message.encoding}`,
      }));
    }
  },
};
