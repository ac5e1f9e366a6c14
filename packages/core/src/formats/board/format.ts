import type { Format } from "../../contract/format.js";
import { boardDetector } from "./detect.js";
import { lintBoards } from "./lint.js";
import { type BoardFile, linkBoards } from "./model/link.js";
import { BOARD_RULES, MOVE_RULES, SYNTAX_RULES } from "./rules/index.js";
import { unreadableMove } from "./rules/unreadable-move.js";
import { analyse } from "./summary.js";
import { type BoardSyntax, parseBoards } from "./syntax/parse.js";

export const boardFormat: Format<BoardSyntax, BoardFile> = {
  ...boardDetector,
  rules: [...SYNTAX_RULES, ...BOARD_RULES, unreadableMove, ...MOVE_RULES],
  parse: parseBoards,
  link: ([{ syntax }], budget) => linkBoards(syntax, budget),
  lint: (file, reporterFor) => lintBoards(file, reporterFor(file.syntax.source)),
  analyse,
};
