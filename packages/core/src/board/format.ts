import type { Format } from "../contract/format.js";
import { boardDetector } from "./detect.js";
import { BoardFile } from "./model/board-file.js";
import { decodeOperation } from "./operations/decode.js";
import { drawOperation } from "./operations/draw.js";
import { encodeOperation } from "./operations/encode.js";
import { MODEL_RULES, SCAN_RULES } from "./rules/index.js";
import { noBoards } from "./rules/syntax.js";
import { analyse } from "./summary.js";

export const boardFormat: Format = {
  ...boardDetector,
  rules: [...SCAN_RULES, ...MODEL_RULES],
  operations: [decodeOperation, encodeOperation, drawOperation],
  check: (subjects, budget) =>
    Array.from(subjects, ({ source, reporter }) => {
      const file = new BoardFile(source, reporter, budget);
      const analysis = analyse(file);
      if (file.count + file.unreadable === 0 && source.text.trim() !== "")
        reporter.report(noBoards, { start: 0, end: 0 }, noBoards.details);
      return analysis;
    }),
};
