import { quoted } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { type Board, isArray } from "../model/board.js";
import { definesKey } from "../model/parts.js";
import { isKnownKey } from "../syntax/keys.js";
import { isInJson, type Part } from "../syntax/message.js";
import { suggestReplacing } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { island } from "./shared/samples.js";

export const unknownKey: BoardRule = {
  code: "board/unknown-key",
  severity: "warning",
  summary: "A part has a key that JSettlers does not define.",
  explanation: `
    Keys are in capitals. A modified JSettlers may add keys of its own, so Lorecheck keeps the part, and
    \`board encode\` writes it back.

    The standard client ignores an unknown array, but on a sea board it throws an exception at an unknown single
    number. Only releases up to 2.4 accept a value that is not an integer.`,
  suggestion: "Corrects a known key that is in lower case or has spaces around it.",
  examples: { bad: island("rh,771"), good: island("RH,771") },
  check(board, report) {
    const { message } = board;
    let previous: Part | undefined;
    let hasOverflowed = false;
    for (const part of message.parts) {
      if (!definesKey(message, part.key)) {
        // On the wire, a number in a key's place after an array is `board/array-count`.
        const isNumber = message.form === "wire" && /^-?\d+$/.test(part.key);
        hasOverflowed ||= isNumber && previous !== undefined && isArray(previous);
        const isKept = board.parts.get(part.key) === part;
        if (isKept && !(isNumber && hasOverflowed)) report(part, () => details(board, part));
      }
      previous = part;
    }
  },
};

function details(board: Board, part: Part): FindingDetails {
  const message = `JSettlers has no key ${quoted(part.key)}; ${effectOf(board, part)}`;
  const meant = tidied(part.key);
  if (!isKnownKey(meant)) return { message };
  const isOnlyOne = board.message.parts.every((other) => other === part || tidied(other.key) !== meant);
  const written = isInJson(board.message) ? `"${meant}"` : meant;
  return {
    message,
    help: `did you mean ${meant}?`,
    suggestions: isOnlyOne ? suggestReplacing(part, written, `change the key ${quoted(part.key)} to ${meant}`) : [],
  };
}

function tidied(key: string): string {
  return key.trim().toUpperCase();
}

function effectOf(board: Board, { value }: Part): string {
  if (typeof value === "string") return "releases after 2.4 refuse its value, which is not an integer";
  return `the standard client ${typeof value === "number" && board.isSea ? "throws an exception at" : "ignores"} it`;
}
