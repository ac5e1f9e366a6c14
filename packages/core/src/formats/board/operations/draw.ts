import * as z from "zod";
import { Refusal } from "../../../base/refusal.js";
import { counted } from "../../../base/words.js";
import { defineOperation } from "../../../operations/define.js";
import { choice, list, wholeNumber } from "../../../operations/options.js";
import { drawBoard } from "../draw/picture.js";
import { boardFormat } from "../format.js";
import { errorCounter } from "../lint.js";
import type { Board } from "../model/board.js";
import { SHAPES, type Shape } from "../model/grid.js";
import type { BoardFile } from "../model/link.js";
import { openBoards, statusOf } from "./open-boards.js";

interface Drawing {
  readonly file: BoardFile;
  readonly board: Board;
  readonly errors: number;
  readonly labels: readonly Shape[];
}

export const drawOperation = defineOperation({
  name: "board draw",
  summary: "Draw a board as a self-contained SVG.",
  reads: "file",
  formats: [boardFormat],
  examples: ["board draw board/twin-isles.txt", "board draw board/meadow.soclog --board 2 --labels hex,node"],
  options: {
    board: wholeNumber(1)
      .optional()
      .describe("Which board to draw, counting the readable ones from 1. By default, the last one that has land."),
    labels: list(choice(SHAPES)).describe("Label hexes, nodes (corners) or edges (sides) with their coordinates."),
  },
  run(workspace, { board: wanted, labels }, budget): Drawing {
    const file = openBoards(workspace, budget);
    const chosen = wanted === undefined ? file.latest() : file.boards(wanted).next().value;
    if (chosen === undefined) throw noSuchBoard(file, wanted);
    return { file, board: chosen.board, errors: errorCounter(file.syntax)(chosen), labels };
  },
  result: { schema: z.string(), of: (drawing) => [...svgOf(drawing)].join("") },
  outputs: { svg: svgOf },
  status: ({ file, errors }) => statusOf(file.unreadable, errors),
});

function svgOf({ board, errors, labels }: Drawing): Iterable<string> {
  return drawBoard(board, errors, labels);
}

function noSuchBoard({ count, unreadable }: BoardFile, wanted: number | undefined): Refusal {
  const others = `, and ${counted(unreadable, "message")} that cannot be read; run \`lorecheck check\` to see why`;
  const contents = counted(count, "board") + (unreadable > 0 ? others : "");
  return new Refusal("invalid", `There is no board ${wanted ?? "to draw"}: the file has ${contents}.`);
}
