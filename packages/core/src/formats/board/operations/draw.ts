import * as z from "zod";
import { Refusal } from "../../../base/refusal.js";
import { counted } from "../../../base/words.js";
import { defineOperation } from "../../../operations/define.js";
import { choice, list, wholeNumber } from "../../../operations/options.js";
import { drawScene } from "../draw/picture.js";
import { gameScene, lastScene, layoutScene, type Scene } from "../draw/scene.js";
import { boardFormat } from "../format.js";
import { SHAPES, type Shape } from "../model/grid.js";
import type { BoardFile } from "../model/link.js";
import type { When } from "../replay/moment.js";
import { openBoards, statusOf } from "./open-boards.js";
import { openMoment, whenOptions } from "./open-moment.js";

interface Drawing {
  readonly scene: Scene;
  readonly labels: readonly Shape[];
}

export const drawOperation = defineOperation({
  name: "board draw",
  summary: "Draw a board, with the pieces of its game, as a self-contained SVG.",
  reads: "file",
  formats: [boardFormat],
  examples: [
    "board draw board/twin-isles.txt",
    "board draw board/harbour.soclog --line 36",
    "board draw board/meadow.soclog --board 2 --labels hex,node",
  ],
  options: {
    ...whenOptions,
    board: wholeNumber(1)
      .optional()
      .describe("Draw this layout as it was sent, with no moves, counting the readable ones from 1."),
    labels: list(choice(SHAPES)).describe("Label hexes, nodes (corners) or edges (sides) with their coordinates."),
  },
  run(workspace, { board, line, game, labels }, budget): Drawing {
    return { scene: sceneOf(openBoards(workspace, budget), board, { line, game }), labels: [...new Set(labels)] };
  },
  result: { schema: z.string(), of: (drawing) => [...svgOf(drawing)].join("") },
  outputs: { svg: svgOf },
  status: ({ scene }) => statusOf(scene.omitted, scene.errors),
});

function sceneOf(file: BoardFile, board: number | undefined, when: When): Scene {
  if (when.line !== undefined || when.game !== undefined) {
    if (board === undefined) return gameScene(openMoment(file, when));
    const other = when.line === undefined ? "game" : "line";
    const difference = `\`board\` draws a layout as it was sent, and \`${other}\` a game with its moves`;
    throw new Refusal("invalid", `Give \`board\` or \`${other}\`, not both: ${difference}.`);
  }
  const chosen = board === undefined ? file.latest() : file.boards(board).next().value;
  if (chosen === undefined) throw noSuchBoard(file, board);
  return board === undefined ? lastScene(file, chosen) : layoutScene(file, chosen);
}

function svgOf({ scene, labels }: Drawing): Iterable<string> {
  return drawScene(scene, labels);
}

function noSuchBoard({ count, unreadable }: BoardFile, wanted: number | undefined): Refusal {
  const others = `, and ${counted(unreadable, "message")} that cannot be read; run \`lorecheck check\` to see why`;
  const contents = counted(count, "board") + (unreadable > 0 ? others : "");
  return new Refusal("invalid", `There is no board ${wanted ?? "to draw"}: the file has ${contents}.`);
}
