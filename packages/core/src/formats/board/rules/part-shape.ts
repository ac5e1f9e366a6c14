import type { Fix } from "../../../contract/rule.js";
import { type Board, hasRightShape } from "../model/board.js";
import { allowsAnyLength, definesKey } from "../model/parts.js";
import { isScalarKey } from "../syntax/keys.js";
import { isInJson, numberAt, type Part } from "../syntax/message.js";
import { textValue, wireValue } from "../syntax/write.js";
import { suggestReplacing } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { island } from "./shared/samples.js";

export const partShape: BoardRule = {
  code: "board/part-shape",
  severity: "error",
  summary: "A part is an array where a single number belongs, or the other way round.",
  explanation: `
    \`RH\` and \`PH\` are single numbers. Every other part is an array, even if it has only one number. A client throws
    \`ClassCastException\` when it gets the wrong kind.`,
  suggestion: "Turns a single number into an array of one, or the other way round.",
  examples: { bad: island("RX,0"), good: island("RX,[1,0") },
  check(board, report) {
    for (const part of board.parts.values()) {
      if (hasRightShape(part) || !definesKey(board.message, part.key)) continue;
      report(part, () => ({
        message: `${part.key} must be ${shapeInWords(part)}, or a client throws an exception`,
        suggestions: suggestShape(board, part),
      }));
    }
  },
};

function shapeInWords({ key }: Part): string {
  return isScalarKey(key) ? "a single number" : "an array";
}

function suggestShape({ message }: Board, part: Part): Fix[] {
  const { form, encoding } = message;
  const { key, value, valueSpan } = part;
  const number = numberAt({ part, at: 0 });
  const isOneNumber = typeof value === "object" ? value.length === 1 : allowsAnyLength(key, encoding);
  // In the text form the two shapes have different bases, so only one digit means the same in both.
  if (!isOneNumber || (form === "text" && !isScalarKey(key) && Math.abs(number) > 9)) return [];
  const meant = isScalarKey(key) ? number : [number];
  const onLine = form === "wire" ? wireValue(meant) : textValue(key, meant);
  const written = isInJson(message) ? JSON.stringify(meant) : onLine;
  return suggestReplacing(valueSpan, written, `write ${key} as ${shapeInWords(part)}`);
}
