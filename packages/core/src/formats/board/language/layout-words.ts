// What each piece of a board message means.

import { holds, type Span } from "../../../base/span.js";
import { counted } from "../../../base/words.js";
import { type Board, LIFTED, pipsOf, TERRAINS, type Tile } from "../model/board.js";
import { portIn } from "../model/classic-cells.js";
import { directionOf, FACINGS, type Shape } from "../model/grid.js";
import { addedLists, shapeOfList } from "../model/parts.js";
import { columnOf, rowOf } from "../model/sea-coordinates.js";
import { portTypeInWords, setUpInWords, titleOf } from "../query/describe.js";
import { isPlace } from "../query/geometry.js";
import { addedInWords, partInWords } from "../query/part-words.js";
import { placeInWords } from "../replay/move-words.js";
import { Position } from "../replay/position.js";
import { LAYOUT, numberAt, type ValueAt } from "../syntax/message.js";
import { hexadecimal } from "../syntax/write.js";

export interface Explanation {
  readonly span: Span;
  /** Plain text, without their full stops. */
  readonly sentences: readonly string[];
}

const ENCODINGS = ["the classic board", "the classic board for six", "the sea board"];
const SHIFTS = ["shift down", "shift right", "trim from the bottom", "trim from the right"];

/** `offset` is within the board's message. */
export function explainLayoutAt(board: Board, offset: number): Explanation {
  const { message } = board;
  const value = valueAt(board, offset);
  if (value) return { span: board.spanOf(value), sentences: [valueInWords(board, value)] };
  const part = message.parts.find((it) => holds(it, offset) || holds(it.valueSpan, offset));
  if (part && (message.form === "wire" || message.form === "text")) {
    const { key, value, valueSpan } = part;
    const size = typeof value === "object" ? `, of ${counted(value.length, "number")}` : "";
    return { span: holds(part, offset) ? part : valueSpan, sentences: [`${key}${size}: ${partInWords(board, part)}`] };
  }
  if (part && holds(part, offset)) return { span: part, sentences: [partInWords(board, part)] };
  if (holds(message.gameSpan, offset)) return { span: message.gameSpan, sentences: ["the game's name"] };
  if (holds(message.encodingSpan, offset)) {
    const meaning = ENCODINGS[message.encoding - 1] ?? "none that JSettlers has";
    return { span: message.encodingSpan, sentences: [`encoding ${message.encoding}: ${meaning}`] };
  }
  return { span: message, sentences: [`the board of ${titleOf(board)}: ${setUpInWords(board)}`] };
}

/** The one with the shortest span, since in a map a value that was left out has the span of what holds it. */
function valueAt(board: Board, offset: number): ValueAt | undefined {
  let [best, shortest]: [ValueAt | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  const { parts, form } = board.message;
  for (const part of form === "map" ? parts : parts.filter(({ valueSpan }) => holds(valueSpan, offset))) {
    const count = typeof part.value === "object" ? part.value.length : Number(typeof part.value === "number");
    for (let at = 0; at < count; at++) {
      const span = board.spanOf({ part, at });
      if (holds(span, offset) && span.end - span.start < shortest)
        [best, shortest] = [{ part, at }, span.end - span.start];
    }
  }
  return best;
}

function valueInWords(board: Board, value: ValueAt): string {
  const { part, at } = value;
  const number = numberAt(value);
  if (board.parts.get(part.key) !== part || typeof part.value !== "object") return partInWords(board, part);
  const isThis = (other: ValueAt): boolean => other.part === part && other.at === at;
  const port = board.listedPorts.find(({ typeAt, edgeAt, facingAt }) => [typeAt, edgeAt, facingAt].some(isThis));
  if (port) {
    const { type, edge, facing } = port;
    const role = !board.isSea
      ? ""
      : isThis(port.typeAt)
        ? "the type of "
        : isThis(port.edgeAt)
          ? "the edge of "
          : "the facing of ";
    const where = edge === LIFTED ? "that is lifted off the board" : `on ${coordinateInWords(board, "edge", edge)}`;
    const direction = FACINGS.includes(facing) ? `, facing ${directionOf(facing)}` : "";
    return `${role}a ${type ? `${portTypeInWords(type)} ` : ""}port ${where}${direction}`;
  }
  const tile = board.tiles.find((it) => [board.terrainValue(it), board.diceValue(it), it].some(isThis));
  if (tile)
    return tileValueInWords(
      board,
      tile,
      isThis(board.terrainValue(tile)) ? "terrain" : isThis(board.diceValue(tile)) ? "dice" : "hex",
    );
  const shape = part.key === "CV" && at >= 2 && at % 2 === 0 ? "node" : shapeOfList(part.key);
  const meaning = shape && number !== 0 ? coordinateInWords(board, shape, number) : listValueInWords(value, part.value);
  return `${meaning}. ${part.key} is ${partInWords(board, part)}`;
}

function tileValueInWords(board: Board, tile: Tile, role: "hex" | "terrain" | "dice"): string {
  const { coord, terrain, dice, at } = tile;
  const hex = `${board.isSea ? "" : `cell ${at}, `}hex ${hexadecimal(coord)}`;
  if (role === "hex") return coordinateInWords(board, "hex", coord);
  if (role === "terrain") {
    const number = numberAt(board.terrainValue(tile));
    const invalid = !board.isSea && portIn(number) ? "a port, which it cannot have" : `${number}, which it cannot be`;
    return `the terrain of ${hex}: ${terrain ?? (board.isSea ? TERRAINS[number] : undefined) ?? invalid}`;
  }
  const what = `the ${board.message.messageType === LAYOUT ? "code for the " : ""}dice number of ${hex}`;
  if (dice === null) return `${what}: ${tile.isBlank ? "none" : "not a valid one"}`;
  return `${what}: ${dice}, which comes up in ${pipsOf(dice)} of 36 rolls`;
}

function coordinateInWords(board: Board, shape: Shape, coord: number): string {
  if (!isPlace(board.grid, shape, coord)) return `${hexadecimal(coord)} (${coord}), which is no ${shape}`;
  const onGrid = board.isSea ? `; row ${rowOf(coord)}, column ${columnOf(coord)}` : "";
  return `${placeInWords(new Position(board), { shape, coord })} [${coord} in decimal${onGrid}]`;
}

function listValueInWords(value: ValueAt, numbers: readonly number[]): string {
  const { part, at } = value;
  const number = numberAt(value);
  switch (part.key) {
    case "VS":
      return `${SHIFTS[at] ?? "one number too many"}: ${number}, in halves of a row or column`;
    case "CV":
      return `${["the cloth in the supply", "the cloth of each village"][at] ?? "a village's dice number"}: ${number}`;
    case "RX":
    case "PX":
      return number === 0 ? "hexes in no numbered area" : `land area ${number}`;
    case "AL":
      return (
        [...addedLists(numbers)]
          .filter((list) => list.at <= at)
          .map(addedInWords)
          .at(-1) ?? "nothing"
      );
    default:
      return shapeOfList(part.key) ? "none" : `number ${at + 1} of ${numbers.length}`;
  }
}
