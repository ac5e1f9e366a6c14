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

export function boardAsText({ board, number }: NumberedBoard, errors: number, style: Style): string {
  const title = style.paint("strong", visible(`Board ${number}, line ${board.line}: ${titleOf(board)}`));
  const warning =
    errors > 0 ? `${style.paint("error", `It has ${counted(errors, "error")}; ${waysOut.check} to see where.`)}\n` : "";
  const parts = section(
    null,
    board.message.parts.map((part) => [clipped(part.key), partInWords(board, part)]),
  );
  const production = section(
    ["Resource", "Hexes", "Pips", "Per roll"],
    productionOf(board).map(({ resource, hexes, pips }) => [resource, hexes, pips, (pips / DICE_OUTCOMES).toFixed(2)]),
  );
  const hexes = section(
    ["Hex", "Decimal", "Terrain", "Dice"],
    board.sortedHexes().map(({ coord, terrain, dice }) => [hexadecimal(coord), coord, terrain, dice]),
  );
  const ports = section(
    ["Port", "Edge", "Facing", "Nodes"],
    board.ports.map((port) => [
      portTypeInWords(port.type),
      port.edge === LIFTED ? "lifted" : hexadecimal(port.edge),
      directionOf(port.facing),
      board.portNodes(port)?.map(hexadecimal).join(" ") ?? null,
    ]),
  );
  return `${title}\nSet-up: ${setUpInWords(board)}\n${warning}${parts}${production}${hexes}${ports}`;
}

function section(headings: readonly string[] | null, rows: readonly (readonly Cell[])[]): string {
  return rows.length === 0 ? "" : ["\n", ...tableLines(headings, () => rows)].join("  ");
}
