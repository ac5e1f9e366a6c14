import type { Fix } from "../../../contract/rule.js";
import type { Board, Tile } from "../model/board.js";
import { CELLS, type CellContent, contentOf, WIRE_DESERT, WIRE_WATER } from "../model/classic-cells.js";
import { numberAt } from "../syntax/message.js";
import { hexadecimal } from "../syntax/write.js";
import { numberEdit } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { CLASSIC_TERRAIN, classicBoard } from "./shared/samples.js";

const IN_WORDS: Record<CellContent, string> = { land: "land", water: "water", port: "a port" };

const AS_FROM_GETTER = CLASSIC_TERRAIN.replace(/\b[06]\b/g, (number) => (number === "0" ? "6" : "0"));

export const classicLayout: BoardRule = {
  code: "board/classic-layout",
  severity: "error",
  summary: "A classic board has land, water or a port in a cell that cannot hold it.",
  explanation: `
    A classic board has a fixed shape. In encoding 1, the inner 19 cells are land, and the outer 18 are ports and water
    in turn. In encoding 2, all cells are land except the last of each row.

    In a message, 0 is desert and 6 is water. JSettlers swaps the two when a Java program asks it for \`HL\`, so numbers
    that were copied from such a program have them the wrong way round.`,
  suggestion: "Swaps 0 and 6 throughout, if every one of them is the wrong way round.",
  examples: { bad: classicBoard(AS_FROM_GETTER), good: classicBoard() },
  check(board, report) {
    if (board.isSea || board.landIsKnown) return;
    for (const tile of board.tiles) {
      const { at, coord } = tile;
      const held = contentOf(numberAt(tile));
      const wanted = CELLS[at]?.contents[board.message.encoding];
      if (held === undefined || wanted === undefined || held === wanted) continue;
      report(tile, () => ({
        message: `cell ${at} (hex ${hexadecimal(coord)}) must be ${IN_WORDS[wanted]}, but is ${IN_WORDS[held]}`,
        help: held !== "port" && wanted !== "port" ? "in a message, 0 is desert and 6 is water" : undefined,
        suggestions: suggestSwap(board),
      }));
    }
  },
};

function suggestSwap(board: Board): Fix[] {
  const holdsEither = (tile: Tile): boolean => [WIRE_DESERT, WIRE_WATER].includes(numberAt(tile));
  const swapped = (tile: Tile): number => WIRE_DESERT + WIRE_WATER - numberAt(tile);
  const isRightOnceSwapped = (tile: Tile): boolean =>
    holdsEither(tile)
      ? contentOf(swapped(tile)) === CELLS[tile.at]?.contents[board.message.encoding]
      : tile.terrain !== undefined;
  if (!board.tiles.every(isRightOnceSwapped)) return [];
  const edits = board.tiles.filter(holdsEither).map((tile) => numberEdit(board, tile, swapped(tile)));
  return [{ title: "swap 0 (desert) and 6 (water) in all the cells", edits }];
}
