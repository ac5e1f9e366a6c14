// Tells the JSON of boards from other programs', without needing it to be valid.

import { createScanner, getLocation } from "jsonc-parser";
import { BOARD_CUTOFFS } from "../limits.js";
import { CLASSIC_GRID, SEA_GRID } from "../model/grid.js";
import { KNOWN_KEY } from "../syntax/keys.js";
import { terrainNames } from "./names.js";

/** A key in either kind of quotes or none, and the start of its value. */
const member = (key: string, value: string, flags = "i"): RegExp =>
  new RegExp(String.raw`(?<![\w\\])["']?${key}["']?\s*:\s*${value}`, flags);

const FIRST_FIELD = member("(?:hexes|ports|parts|(coord))", "");
const BOARD_PREFIX = /^(?:boards\.\d+\.|\d+\.)/;

const GAME = member("game", '"');
const ENCODING = member("encoding", String.raw`-?\d`);
const PARTS = member("parts", String.raw`\[`);
const PART_KEY = member("key", `"(?:${KNOWN_KEY}|hexLayout)"`, "");
const HEXES = member("hexes", String.raw`\[`);
const NO_HEXES = member("hexes", String.raw`\[\s*\]`);
const COORD = member("coord", String.raw`["']?(0x[\da-f]+|\d[\da-f]*)["']?\s*[,}]`, "gi");
const TERRAIN = member("terrain", String.raw`["']([\w -]+)["']`, "gi");
const HEXADECIMAL = /:\s*["']?(0x[\da-f]+)/gi;
const JSETTLERS_NUMBER = member("(?:encoding|messageType)", String.raw`(?:[123]|10[18]4)\b`);
/** The state of a game has hexes too. */
const PIECES = member("pieces", String.raw`\[`);

const MESSAGE = /10[18]4\||SOC[A-Z]\w*:/;

export function isBoardJson(text: string): boolean {
  return startsAsJson(text) && hasFieldsOfItsOwn(text) && (hasParts(text) || isMap(text));
}

/** How to read a file that is known to hold boards: as JSON, unless that only quotes messages. */
export function readsAsBoardJson(text: string): boolean {
  return isBoardJson(text) || (startsAsJson(text) && !MESSAGE.test(text));
}

/** With an object, or a list of them. */
function startsAsJson(text: string): boolean {
  const scanner = createScanner(startOf(text), true);
  const next = (): string | undefined => {
    scanner.scan();
    return text[scanner.getTokenOffset()];
  };
  const first = next();
  return (first === "[" ? next() : first) === "{";
}

/** Whether the first of a board's fields stands where a board has it, and not deep in some other structure. */
function hasFieldsOfItsOwn(text: string): boolean {
  const found = FIRST_FIELD.exec(startOf(text));
  if (found === null) return false;
  const { path } = getLocation(startOf(text), found.index + 1);
  const isInHex = found[1] !== undefined;
  return path.join(".").replace(BOARD_PREFIX, "").split(".").length === (isInHex ? 3 : 1);
}

function hasParts(text: string): boolean {
  return PARTS.test(text) && [GAME, ENCODING, PART_KEY].filter((sign) => sign.test(text)).length >= 2;
}

/** Any one sign may be missing through a slip, if there is a number that is written as JSettlers has it. */
function isMap(text: string): boolean {
  const isHex = (written: string): boolean =>
    [written, `0x${written}`].some((it) => SEA_GRID.isHex(Number(it)) || CLASSIC_GRID.isHex(Number(it)));
  const signs = [
    HEXES.test(text),
    NO_HEXES.test(text),
    firstValues(text, COORD).some(isHex),
    firstValues(text, TERRAIN).some((word) => terrainNames().meaningOf(word) !== undefined),
    JSETTLERS_NUMBER.test(text) || firstValues(text, HEXADECIMAL).some(isHex),
  ];
  return signs.filter(Boolean).length >= 3 && !PIECES.test(text);
}

function firstValues(text: string, pattern: RegExp): string[] {
  const values: string[] = [];
  for (const [, value = ""] of text.matchAll(pattern)) if (values.push(value) === 3) break;
  return values;
}

function startOf(text: string): string {
  return text.slice(0, BOARD_CUTOFFS.headerReach.value);
}
