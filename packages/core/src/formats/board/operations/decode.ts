import * as z from "zod";
import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { defineOperation } from "../../../operations/define.js";
import { omissionLine, omittedField } from "../../../operations/omissions.js";
import type { Style } from "../../../report/style.js";
import { boardFormat } from "../format.js";
import { checksumsOf, derivedFrom } from "../json/derived.js";
import { errorCounter } from "../lint.js";
import { PORT_TYPES, TERRAINS } from "../model/board.js";
import { likenessOf } from "../model/likeness.js";
import type { BoardFile, NumberedBoard } from "../model/link.js";
import { boardAsText } from "../query/board-text.js";
import { productionOf } from "../query/production.js";
import { LAYOUT, LAYOUT2 } from "../syntax/message.js";
import { openBoards, statusOf } from "./open-boards.js";

const DecodedBoard = z.object({
  line: z.int(),
  messageType: z.literal([LAYOUT, LAYOUT2]),
  game: z.string(),
  encoding: z.int(),
  parts: z
    .array(z.object({ key: z.string(), value: z.union([z.int(), z.array(z.int()), z.string()]) }))
    .describe("Wire values, in the order received. `board encode` writes these; the later fields come from them"),
  hexes: z
    .array(z.object({ coord: z.int(), terrain: z.enum(TERRAINS), dice: z.int().nullable() }))
    .describe("By coordinate; on a classic board, land only"),
  ports: z.array(
    z.object({ type: z.enum(PORT_TYPES), edge: z.int(), facing: z.int(), nodes: z.array(z.int()).nullable() }),
  ),
  robber: z.int().nullable(),
  pirate: z.int().nullable(),
  checksums: z
    .array(z.int())
    .describe("One each for hexes, ports, robber and pirate, so that `board encode` can tell if they were edited"),
  setUp: z.string().nullable().describe("The built-in set-up that it looks like; null for a custom map"),
  production: z.array(
    z.object({
      resource: z.enum(TERRAINS),
      hexes: z.int(),
      pips: z.int().describe("In how many of 36 rolls each hex produces, added up"),
    }),
  ),
  errors: z.int().describe("How many errors `check` finds in it"),
});

export const DecodeResult = z.object({ version: z.literal(1), boards: z.array(DecodedBoard), omitted: omittedField });
export type DecodeResult = z.infer<typeof DecodeResult>;

interface CheckedBoard extends NumberedBoard {
  readonly errors: number;
}

/** A file's boards, each checked as it is written out. */
class CheckedBoards implements Iterable<CheckedBoard> {
  readonly file: BoardFile;
  /** In the boards that have been gone through. */
  errors = 0;

  constructor(file: BoardFile) {
    this.file = file;
  }

  *[Symbol.iterator](): Iterator<CheckedBoard> {
    const errorsIn = errorCounter(this.file.syntax);
    this.errors = 0;
    for (const numbered of this.file.boards()) {
      const errors = errorsIn(numbered);
      this.errors += errors;
      yield { ...numbered, errors };
    }
  }
}

export const decodeOperation = defineOperation({
  name: "board decode",
  summary: "Explain each board in a file: its parts, hexes, ports and production.",
  reads: "file",
  formats: [boardFormat],
  examples: ["board decode board/twin-isles.txt", "board decode board/meadow.soclog --output json"],
  options: {},
  run: (workspace, _options, budget) => new CheckedBoards(openBoards(workspace, budget)),
  result: {
    schema: DecodeResult,
    of: (boards) => ({ version: 1 as const, boards: lazyMap(boards, dataOf), omitted: boards.file.unreadable }),
  },
  outputs: { text: boardsAsText, json: "result" },
  status: ({ file, errors }) => statusOf(file.unreadable, errors),
});

function dataOf({ board, errors }: CheckedBoard): Streamed<z.infer<typeof DecodedBoard>> {
  const { messageType, game, encoding, parts } = board.message;
  const derived = derivedFrom(board);
  return {
    line: board.line,
    messageType,
    game,
    encoding,
    // As an iterable, each part gets a line of its own, for people to edit.
    parts: lazyMap(parts, ({ key, value }) => ({ key, value })),
    ...derived,
    checksums: checksumsOf(derived),
    setUp: likenessOf(board)?.name ?? null,
    production: productionOf(board),
    errors,
  };
}

function* boardsAsText(boards: CheckedBoards, style: Style): Iterable<string> {
  for (const checked of boards) {
    if (checked.number > 1) yield "\n";
    yield* boardAsText(checked, checked.errors, style);
  }
  if (boards.file.count === 0) yield "There is no board to decode.\n";
  yield omissionLine(boards.file.unreadable);
}
