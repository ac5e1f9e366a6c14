import { clipped, counted, listed } from "../../../base/words.js";
import { BOARD_CUTOFFS } from "../limits.js";
import { type Board, LIFTED, TERRAINS } from "../model/board.js";
import { type AddedList, addedLists, SMALL_ENCODING, shapeOfList } from "../model/parts.js";
import type { Part, PartValue } from "../syntax/message.js";
import { hexadecimal } from "../syntax/write.js";

const WONDERS_LISTS = new Map([
  ["N1", "special nodes (in Wonders, the wasteland)"],
  ["N2", "special nodes (in Wonders, the strait)"],
  ["N3", "special nodes (in Wonders, beside the strait, and closed at first)"],
]);

/** What a part says, in one line. */
export function partInWords(board: Board, part: Part): string {
  const { key, value } = part;
  if (board.parts.get(key) !== part) return "replaced by a later part with this key";
  const numbers = typeof value === "object" ? value : [];
  switch (key) {
    case "HL":
    case "hexLayout": {
      const ports = board.message.encoding === SMALL_ENCODING ? ", and the ports" : "";
      return `the terrain of each cell${ports}: ${hexesInWords(board)}`;
    }
    case "LH":
      return `the hexes, each as coordinate, terrain and dice number: ${hexesInWords(board)}`;
    case "NL":
      return "the dice number of each cell, or -1 for none";
    case "numberLayout":
      return "the dice number of each cell, as a code from 0 (for 2) to 9 (for 12), or -1 for none";
    case "RH":
    case "robberHex":
      return pieceInWords(board, "robber", value);
    case "PH":
      return pieceInWords(board, "pirate", value);
    case "PL":
      return portsInWords(board);
    case "VS":
      return `a hint for drawing: ${shiftInWords(numbers)}`;
    case "RX":
      return `land areas closed to the robber: ${areasInWords(numbers)}`;
    case "PX":
      return `land areas closed to settlers: ${areasInWords(numbers)}`;
    case "CV":
      return villagesInWords(board, numbers);
    case "CE":
      return `a ship gains a development card at ${listInWords(board, key)}`;
    case "VE":
      return `a ship gains a victory point at ${listInWords(board, key)}`;
    case "LS":
      return `each seat's extra settlement site: ${some(numbers.map((node) => (node ? hexadecimal(node) : "none")))}`;
    case "PP":
      return `the pirate fleet sails a loop through ${listInWords(board, key)}`;
    case "AL":
      return `open once the first settlements are built: ${some(Array.from(addedLists(numbers), addedInWords))}`;
    default:
      if (shapeOfList(key)) return `${WONDERS_LISTS.get(key) ?? "a scenario's own list"}: ${listInWords(board, key)}`;
      return `a part that JSettlers does not define: ${clipped(String(value), 100)}`;
  }
}

function some(items: readonly (string | number)[]): string {
  return listed(items, "and", BOARD_CUTOFFS.itemsListed.value) || "none";
}

function listInWords(board: Board, key: string): string {
  const shape = shapeOfList(key) ?? "place";
  const coords = board.list(key).map(({ coord }) => hexadecimal(coord));
  if (coords.length === 0) return `no ${shape}`;
  return `${counted(coords.length, shape, shape === "hex" ? "hexes" : `${shape}s`)}, ${some(coords)}`;
}

function hexesInWords({ hexes }: Board): string {
  const counts = TERRAINS.map(() => 0);
  for (const { terrainCode } of hexes.values()) counts[terrainCode]!++;
  const words = TERRAINS.map((terrain, at) => `${counts[at]} ${terrain}`);
  return words.filter((_, at) => counts[at] !== 0).join(", ") || "no land";
}

function pieceInWords(board: Board, piece: "robber" | "pirate", value: PartValue): string {
  const coord = board[piece]?.coord ?? -1;
  if (coord <= 0) return value === 0 || value === -1 ? `there is no ${piece}` : `the ${piece} is not on a valid hex`;
  const dice = board.hexes.get(coord)?.dice;
  return `the ${piece} is on ${hexadecimal(coord)}, ${board.terrainAt(coord)}${dice ? ` ${dice}` : ""}`;
}

function portsInWords({ ports, isSea }: Board): string {
  const lifted = ports.filter(({ edge }) => edge === LIFTED).length;
  const form = isSea ? "as types, then edges, then facings" : "as types alone, since their places are fixed";
  return `${counted(ports.length, "port")}, ${form}${lifted > 0 ? `; ${lifted} lifted off the board` : ""}`;
}

function shiftInWords([down = 0, right = 0, bottomTrim, rightTrim = 0]: readonly number[]): string {
  const shift = `shift down ${down} and right ${right}`;
  if (bottomTrim === undefined) return shift;
  return `${shift}, trim ${bottomTrim} from the bottom and ${rightTrim} from the right`;
}

function areasInWords(areas: readonly number[]): string {
  return some(areas.map((area) => (area === 0 ? "hexes in no numbered area" : area)));
}

function villagesInWords({ villages }: Board, [inSupply = 0, inEach = 0]: readonly number[]): string {
  const places = some(villages.map(({ coord, dice }) => `${hexadecimal(coord)} on ${dice}`));
  const cloth = `${inEach} cloth each, and ${inSupply} more in the supply`;
  return `${counted(villages.length, "village")} with ${cloth}: ${places}`;
}

export function addedInWords({ key, area = 0 }: AddedList): string {
  if (area === 0) return key;
  return `${key} (to land area ${Math.abs(area)}${area < 0 ? ", then emptied" : ""})`;
}
