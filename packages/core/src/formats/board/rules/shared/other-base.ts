// The text form mixes decimal and hexadecimal, so a wrong number is often a right one in the other base.
// In a map, it may be a coordinate that was copied from a log or a picture without its 0x.

import type { FindingDetails } from "../../../../contract/rule.js";
import type { Board } from "../../model/board.js";
import { arrayRadixOf } from "../../syntax/keys.js";
import { numberAt, type ValueAt } from "../../syntax/message.js";
import { hexadecimal } from "../../syntax/write.js";
import { digitsFor, suggestNumber } from "./edits.js";

/** What a number's digits mean in the other base, if that `fits`. */
export function inOtherBase(board: Board, where: ValueAt, fits: (number: number) => boolean): number | undefined {
  const meant = readInOtherBase(board, where);
  return Number.isInteger(meant) && fits(meant) ? meant : undefined;
}

function readInOtherBase(board: Board, where: ValueAt): number {
  const { form, source } = board.message;
  if (form === "map") return Number(`0x${source.slice(board.spanOf(where))}`);
  if (form !== "text") return Number.NaN;
  const digits = digitsFor(board, where, numberAt(where)).replace("0x", "");
  return isHexadecimal(where) ? Number(/^\d+$/.exec(digits)?.[0]) : Number(`0x${digits}`);
}

/** The help and the suggestion for a number that seems to be written in the wrong base. */
export function wrongBaseAdvice(board: Board, where: ValueAt, meant: number): Omit<FindingDetails, "message"> {
  if (board.message.form === "map") {
    return {
      help: `a number without quotes is decimal: for hexadecimal, write ${digitsFor(board, where, meant)}`,
      suggestions: suggestNumber(board, where, meant, "which is hexadecimal"),
    };
  }
  const [base, inOwnBase] = isHexadecimal(where) ? ["hexadecimal", meant] : ["decimal", hexadecimal(meant)];
  return {
    help: `in the text form ${where.part.key} is ${base}: for ${inOwnBase}, write ${digitsFor(board, where, meant)}`,
    suggestions: suggestNumber(board, where, meant, `which is written in ${base}`),
  };
}

function isHexadecimal({ part: { key, value } }: ValueAt): boolean {
  return typeof value === "object" ? arrayRadixOf(key) === 16 : key === "robberHex";
}
