// Which parts each encoding has, how long they may be, and what their numbers are.

import { EDGE_LIST_KEYS, isKnownKey, NODE_LIST_KEYS, OLD_KEYS } from "../syntax/keys.js";
import { CLASSIC_CELLS, LAYOUT, type Message, type MessageType } from "../syntax/message.js";
import { LARGE_BOARD_PORTS } from "./classic-cells.js";
import type { Shape } from "./grid.js";

export const SMALL_ENCODING = 1;
export const LARGE_ENCODING = 2;
export const SEA_ENCODING = 3;

export function isKnownEncoding(encoding: number): boolean {
  return encoding >= SMALL_ENCODING && encoding <= SEA_ENCODING;
}

/** Whether JSettlers defines this key for this type of message. */
export function definesKey({ messageType }: Message, key: string): boolean {
  return messageType === LAYOUT || isKnownKey(key);
}

const CLASSIC_KEYS = ["HL", "NL", "RH"] as const;

export function classicKeysOf(messageType: MessageType): readonly [terrain: string, dice: string, robber: string] {
  return messageType === LAYOUT ? OLD_KEYS : CLASSIC_KEYS;
}

type LengthTest = (length: number) => boolean;

const oneForEachCell: LengthTest = (length) => length === CLASSIC_CELLS;
const inThrees: LengthTest = (length) => length % 3 === 0;

const CLASSIC_LENGTHS = ["HL", "NL", "hexLayout", "numberLayout"].map((key) => [key, oneForEachCell] as const);

const LENGTHS: Readonly<Record<number, ReadonlyMap<string, LengthTest>>> = {
  [SMALL_ENCODING]: new Map(CLASSIC_LENGTHS),
  [LARGE_ENCODING]: new Map([...CLASSIC_LENGTHS, ["PL", (length) => length === LARGE_BOARD_PORTS.length]]),
  [SEA_ENCODING]: new Map([
    ["LH", inThrees],
    ["PL", inThrees],
    ["CV", (length) => length >= 4 && length % 2 === 0],
    ["LS", (length) => length === 4 || length === 6],
    ["VS", (length) => length === 2 || length === 4],
  ]),
};

export function allowsLength(key: string, encoding: number, length: number): boolean {
  return LENGTHS[encoding]?.get(key)?.(length) ?? true;
}

export function allowsAnyLength(key: string, encoding: number): boolean {
  return LENGTHS[encoding]?.get(key) === undefined;
}

const LIST_SHAPES = new Map<string, Shape>([
  ["PP", "hex"],
  ...["LS", ...NODE_LIST_KEYS].map((key) => [key, "node"] as const),
  ...["CE", "VE", ...EDGE_LIST_KEYS].map((key) => [key, "edge"] as const),
]);

/** What the coordinates in a list part are, if it is one. */
export function shapeOfList(key: string): Shape | undefined {
  return LIST_SHAPES.get(key);
}

/** One entry of `AL`. */
export interface AddedList {
  readonly at: number;
  readonly key: string;
  /** Only a list of nodes is followed by one. */
  readonly area: number | undefined;
}

export function* addedLists(numbers: readonly number[]): Iterable<AddedList> {
  let areaAt = -1;
  for (const [at, number] of numbers.entries()) {
    if (at === areaAt) continue;
    if (number > 0) areaAt = at + 1;
    yield { at, key: number < 0 ? `E${-number}` : `N${number}`, area: number > 0 ? numbers[areaAt] : undefined };
  }
}
