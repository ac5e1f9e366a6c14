import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine } from "../../../operations/omissions.js";
import type { Style } from "../../../report/style.js";
import { boardFormat } from "../format.js";
import { checksumsOf, derivedFrom } from "../json/derived.js";
import { BOARD_LIMITS } from "../limits.js";
import { errorCounter } from "../lint.js";
import { likenessOf } from "../model/likeness.js";
import type { BoardFile, NumberedBoard } from "../model/link.js";
import { boardAsText } from "../query/board-text.js";
import { productionOf } from "../query/production.js";
import type { DecodedBoard, DecodeResult } from "../results.js";
import { openBoards, statusOf } from "./open-boards.js";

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
      yield { board: numbered.board, number: numbered.number, index: numbered.index, errors };
    }
  }
}

const defineDecode = (admit: (file: BoardFile) => void) =>
  defineOperation({
    name: "board decode",
    summary: "Explain each board in a file: its parts, hexes, ports and production.",
    reads: "file",
    formats: [boardFormat],
    examples: ["board decode board/twin-isles.txt", "board decode board/meadow.soclog --output json"],
    options: {},
    run(workspace, _options, budget) {
      const file = openBoards(workspace, budget);
      admit(file);
      return new CheckedBoards(file);
    },
    result: (boards): ResultOf<DecodeResult> => ({
      version: 1,
      boards: lazyMap(boards, dataOf),
      omitted: boards.file.unreadable,
    }),
    outputs: { text: boardsAsText, json: "result" },
    status: ({ file, errors }) => statusOf(file.unreadable, errors),
  });

/** Only the library holds the whole result, which takes about 5 kB for each board. */
export const decodeOperation = {
  ...defineDecode(() => undefined),
  call: defineDecode(({ budget, count }) => budget.allow(BOARD_LIMITS.decodedBoards, count)).call,
};

function dataOf({ board, errors }: CheckedBoard): Streamed<DecodedBoard> {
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
    yield boardAsText(checked, checked.errors, style);
  }
  if (boards.file.count === 0) yield "There is no board to decode.\n";
  yield omissionLine(boards.file.unreadable);
}
