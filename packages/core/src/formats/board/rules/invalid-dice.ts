import type { FindingDetails } from "../../../contract/rule.js";
import { type Board, DICE_NUMBERS } from "../model/board.js";
import { LAYOUT, numberAt, type ValueAt } from "../syntax/message.js";
import type { BoardRule } from "./shared/kinds.js";
import { inOtherBase, wrongBaseAdvice } from "./shared/other-base.js";
import { loggedBoard } from "./shared/samples.js";

export const invalidDice: BoardRule = {
  code: "board/invalid-dice",
  severity: "error",
  summary: "A dice number is not 2 to 6 or 8 to 12.",
  explanation: `
    A roll of 7 moves the robber, so no hex has that number. A hex with no number has 0 in \`LH\`, and -1 in \`NL\`. In
    the text form \`LH\` is hexadecimal, so 10, 11 and 12 are written \`a\`, \`b\` and \`c\`.

    The older message 1014 has codes instead: 0 to 4 stand for 2 to 6, and 5 to 9 for 8 to 12.`,
  suggestion: "Writes a decimal 10, 11 or 12 in hexadecimal, where the text form needs that.",
  examples: { bad: loggedBoard("LH={ 303 5 10 }"), good: loggedBoard("LH={ 303 5 a }") },
  check(board, report) {
    for (const where of board.invalidDice) report(where, () => details(board, where));
  },
};

function details(board: Board, where: ValueAt): FindingDetails {
  const number = numberAt(where);
  if (board.message.messageType === LAYOUT) {
    return {
      message: `${number} is not a dice code`,
      help: "in message 1014, 0 to 4 stand for 2 to 6, 5 to 9 for 8 to 12, and -1 for none",
    };
  }
  const meant = board.isSea ? inOtherBase(board, where, (dice) => DICE_NUMBERS.includes(dice)) : undefined;
  if (meant !== undefined) {
    return {
      message: `this array is hexadecimal, so ${meant} means ${number}, which is not a dice number`,
      ...wrongBaseAdvice(board, where, meant),
    };
  }
  const none = board.message.form === "map" ? "null" : board.isSea ? "0" : "-1";
  return {
    message: `${number} is not a dice number`,
    help: `write 2 to 6 or 8 to 12, or ${none} for a hex with no number`,
  };
}
