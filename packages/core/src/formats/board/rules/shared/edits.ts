import { type Edit, replace, type Span } from "../../../../base/span.js";
import { clipped } from "../../../../base/words.js";
import type { Fix } from "../../../../contract/rule.js";
import type { Board } from "../../model/board.js";
import { directionOf } from "../../model/grid.js";
import { arrayRadixOf } from "../../syntax/keys.js";
import { numberAt, type ValueAt } from "../../syntax/message.js";
import { hexadecimal, inBraces, oldRobberText } from "../../syntax/write.js";
import type { TextArray } from "./faults.js";
import { facingInWords } from "./words.js";

/** A finding's `suggestions`, when there is one and it is one edit. */
export function suggestReplacing(span: Span, text: string, title: string): Fix[] {
  return [{ title, edits: [replace(span, text)] }];
}

/** A number as the board's message would write it in this place. In a map it must be a coordinate. */
export function digitsFor({ message }: Board, { part }: ValueAt, number: number): string {
  if (message.form === "map") return `"${hexadecimal(number)}"`;
  if (message.form !== "text") return String(number);
  if (part.key === "robberHex") return oldRobberText(number);
  return number.toString(typeof part.value === "object" ? arrayRadixOf(part.key) : 10);
}

export function numberEdit(board: Board, where: ValueAt, number: number): Edit {
  return replace(board.spanOf(where), digitsFor(board, where, number));
}

/** Suggests another number in a place. `purpose` ends the title: `to face the land`. */
export function suggestNumber(board: Board, where: ValueAt, number: number, purpose: string): Fix[] {
  if (board.message.form === "map") return suggestInMap(board, where, digitsFor(board, where, number), purpose);
  const [before, after] = [numberAt(where), number].map((it) => digitsFor(board, where, it));
  const title = `change ${before} to ${after} in ${where.part.key}, ${purpose}`;
  return [{ title, edits: [numberEdit(board, where, number)] }];
}

/** What to write, and the suggestion to do so, for a port that should have another facing. */
export function turnTowardsLand(
  board: Board,
  facingAt: ValueAt,
  facing: number,
): { write: string; suggestions: Fix[] } {
  const purpose = "so that the port faces the land";
  if (board.message.form !== "map") {
    return { write: facingInWords(facing), suggestions: suggestNumber(board, facingAt, facing, purpose) };
  }
  const write = `"${directionOf(facing)}"`;
  return { write, suggestions: suggestInMap(board, facingAt, write, purpose) };
}

function suggestInMap(board: Board, where: ValueAt, text: string, purpose: string): Fix[] {
  const span = board.spanOf(where);
  return suggestReplacing(span, text, `change ${clipped(board.message.source.slice(span))} to ${text}, ${purpose}`);
}

/** Suggests writing an array of the text form as JSettlers does, if it holds nothing but numbers. */
export function suggestTidyArray(array: TextArray, title: string): Fix[] {
  const holdsNumbers = array.items.every((item) => /^[+-]?[\da-f]+$/i.test(item));
  return holdsNumbers ? suggestReplacing(array, inBraces(array.items), title) : [];
}
