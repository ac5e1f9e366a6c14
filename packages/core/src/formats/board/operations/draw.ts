import { Refusal } from "../../../base/refusal.js";
import { waysOut } from "../../../base/ways-out.js";
import { counted } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { choice, list, wholeNumber } from "../../../operations/option.js";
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
  readonly ranks: number | undefined;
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
    message: wholeNumber(1)
      .optional()
      .describe("As `board`, but counting damaged layouts too, so that one never takes the number of another."),
    ranks: wholeNumber(1).optional().describe("Mark this many of the free nodes that produce most, with their ranks."),
    labels: list(choice(SHAPES)).describe("Label hexes, nodes (corners) or edges (sides) with their coordinates."),
  },
  run(workspace, { board, message, line, game, labels, ranks }, budget): Drawing {
    if (message !== undefined && (board ?? line ?? game) !== undefined) {
      throw new Refusal("invalid", "`message` chooses a layout by itself, so give no `board`, `line` or `game`.");
    }
    const file = openBoards(workspace, budget);
    const scene = sceneOf(file, message === undefined ? board : boardNumberOf(file, message), { line, game });
    return { scene, labels: [...new Set(labels)], ranks };
  },
  result: (drawing): ResultOf<string> => [...svgOf(drawing)].join(""),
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

function boardNumberOf({ syntax: { messages, source } }: BoardFile, message: number): number {
  if (message > messages.length) {
    throw new Refusal("invalid", `There is no layout ${message}: the file has ${counted(messages.length, "layout")}.`);
  }
  if (!messages.isReadable(message - 1)) {
    const line = source.lineAt(messages.startAt(message - 1));
    throw new Refusal("invalid", `Layout ${message}, at line ${line}, is damaged and cannot be drawn.`);
  }
  let number = 0;
  for (let index = 0; index < message; index++) if (messages.isReadable(index)) number++;
  return number;
}

function svgOf({ scene, labels, ranks }: Drawing): Iterable<string> {
  return drawScene(scene, labels, ranks);
}

function noSuchBoard({ count, unreadable }: BoardFile, wanted: number | undefined): Refusal {
  const others = `, and ${counted(unreadable, "message")} that cannot be read; ${waysOut.check} to see why`;
  const contents = counted(count, "board") + (unreadable > 0 ? others : "");
  return new Refusal("invalid", `There is no board ${wanted ?? "to draw"}: the file has ${contents}.`);
}
