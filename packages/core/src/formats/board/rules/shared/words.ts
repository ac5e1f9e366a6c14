import { FIELD_OF_PART } from "../../json/map-parts.js";
import type { Board } from "../../model/board.js";
import { directionOf } from "../../model/grid.js";
import { hexadecimal } from "../../syntax/write.js";

/** `0x309 (777)`: logs show the one, and the wire the other. */
export function inBothBases(coord: number): string {
  return `${hexadecimal(coord)} (${coord})`;
}

/** `2 (E)`. */
export function facingInWords(facing: number): string {
  return `${facing} (${directionOf(facing)})`;
}

/** A part's key or, in a map, the field that the part is made from. */
export function partName({ message }: Board, key: string): string {
  const field = message.form === "map" ? FIELD_OF_PART.get(key) : undefined;
  return field ? `\`${field}\`` : key;
}
