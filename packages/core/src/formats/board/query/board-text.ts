// A board as `board decode` prints it.

import { visible } from "../../../base/terminal.js";
import { waysOut } from "../../../base/ways-out.js";
import { clipped, counted } from "../../../base/words.js";
import type { Style } from "../../../report/style.js";
import { type Cell, tableLines } from "../../../report/table.js";
import { LIFTED } from "../model/board.js";
import { directionOf } from "../model/grid.js";
import type { NumberedBoard } from "../model/link.js";
import { hexadecimal } from "../syntax/write.js";
import { portTypeInWords, setUpInWords, titleOf } from "./describe.js";
import { partInWords } from "./part-words.js";
import { productionOf } from "./production.js";

const DICE_OUTCOMES = 36;

export function* boardAsText({ board, number }: NumberedBoard, errors: number, style: Style): Iterable<string> {
  yield `${style.paint("strong", visible(`Board ${number}, line ${board.line}: ${titleOf(board)}`))}\n`;
  yield `Set-up: ${setUpInWords(board)}\n`;
  if (errors > 0) {
    yield `${style.paint("error", `It has ${counted(errors, "error")}; ${waysOut.check} to see where.`)}\n`;
  }
  yield* section(
    null,
    board.message.parts.map((part) => [clipped(part.key), partInWords(board, part)]),
  );
  yield* section(
    ["Resource", "Hexes", "Pips", "Per roll"],
    productionOf(board).map(({ resource, hexes, pips }) => [resource, hexes, pips, (pips / DICE_OUTCOMES).toFixed(2)]),
  );
  yield* section(
    ["Hex", "Decimal", "Terrain", "Dice"],
    board.sortedHexes().map(({ coord, terrain, dice }) => [hexadecimal(coord), coord, terrain, dice]),
  );
  yield* section(
    ["Port", "Edge", "Facing", "Nodes"],
    board.ports.map((port) => [
      portTypeInWords(port.type),
      port.edge === LIFTED ? "lifted" : hexadecimal(port.edge),
      directionOf(port.facing),
      board.portNodes(port)?.map(hexadecimal).join(" ") ?? null,
    ]),
  );
}

function* section(headings: readonly string[] | null, rows: readonly (readonly Cell[])[]): Iterable<string> {
  if (rows.length === 0) return;
  yield "\n";
  for (const line of tableLines(headings, () => rows)) yield `  ${line}`;
}
