import { lazyMap } from "../../../base/lazy.js";
import { Refusal } from "../../../base/refusal.js";
import type { Source } from "../../../base/source.js";
import { clipped, counted, formatCount } from "../../../base/words.js";
import type { BuildDetails } from "../../../contract/rule.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { refuseIfUndecodable } from "../../../operations/given-files.js";
import type { Status } from "../../../operations/operation.js";
import { boardFormat } from "../format.js";
import { BoardJson } from "../json/board-json.js";
import type { JsonProblem } from "../json/field-reader.js";
import { BOARD_CUTOFFS } from "../limits.js";
import { checkBoard } from "../lint.js";
import type { Board } from "../model/board.js";
import { decodeBoard } from "../model/decode.js";
import type { BoardError, EncodeResult } from "../results.js";
import type { MessageData } from "../syntax/message.js";
import { MessageList } from "../syntax/message-list.js";
import { toText, toWire } from "../syntax/write.js";

const ERRORS_LISTED = BOARD_CUTOFFS.encodeErrorsListed.value;

interface Encoding {
  readonly name: string;
  readonly messages: Iterable<MessageData>;
  readonly errorCount: number;
  readonly errors: readonly BoardError[];
}

export const encodeOperation = defineOperation({
  name: "board encode",
  summary: "Turn a map, or the JSON of `board decode`, into messages, one on each line.",
  reads: "file",
  formats: [boardFormat],
  verbatim: true,
  canReject: true,
  examples: ["board encode board/lagoon.json", "board encode board/islet.json --output log"],
  options: {},
  run(workspace, _options, budget): Encoding {
    const only = workspace.documents[0]?.source;
    if (only === undefined || workspace.documents.length > 1)
      throw new Refusal("invalid", `This reads one JSON file, but was given ${workspace.documents.length}.`);
    const source = refuseIfUndecodable(only);
    const json = new BoardJson(source, budget);
    const messages = new MessageList(source);
    const errors: BoardError[] = [];
    let errorCount = 0;
    // All are read now, so that a fault in a late one is refused before any is written.
    for (let index = 0; index < json.length; index++) {
      const { message, problems } = json.boardAt(index);
      if (message === undefined || problems.length > 0) throw refusalFor(source, problems);
      messages.add(message, message);
      const board = decodeBoard(message);
      const ownErrors = checkBoard(board);
      errorCount += ownErrors;
      const room = ERRORS_LISTED - errors.length;
      if (ownErrors > 0 && room > 0) errors.push(...errorsOf(board, room, (offset) => json.pathAt(index, offset)));
    }
    return { name: source.name, messages, errorCount, errors };
  },
  result: ({ messages, errorCount, errors }): ResultOf<EncodeResult> => ({
    version: 1,
    messages: lazyMap(messages, (message) => ({ wire: toWire(message), log: toText(message) })),
    errorCount,
    errors,
  }),
  outputs: {
    wire: ({ messages }) => lazyMap(messages, (message) => `${toWire(message)}\n`),
    log: ({ messages }) => lazyMap(messages, (message) => `${toText(message)}\n`),
    json: "result",
  },
  status: statusOf,
});

function refusalFor(source: Source, problems: readonly JsonProblem[]): Refusal {
  const [first, ...others] = problems.toSorted((a, b) => a.start - b.start);
  if (first === undefined) throw new Error("A board has no message, and no problem to say why");
  const { line, column } = source.lines.position(first.start);
  const problem = [first.message, first.help].filter(Boolean).join("; ").replace(/[^?]$/, "$&.");
  const more = others.length > 0 ? " The board has more faults, which `lorecheck check` lists." : "";
  const place = `${clipped(source.name)}, line ${line}, column ${column}`;
  return new Refusal("invalid", `Cannot encode ${place}: ${problem}${more}`);
}

/** A board's first errors, in the order that they stand in the JSON. */
function errorsOf(board: Board, most: number, pathAt: (offset: number) => string): BoardError[] {
  const { source } = board.message;
  const found: { code: string; start: number; build: BuildDetails }[] = [];
  checkBoard(board, {
    report({ code, severity }, { start }, build): void {
      if (severity === "error") found.push({ code, start, build });
    },
  });
  found.sort((a, b) => a.start - b.start);
  return found.slice(0, most).map(({ code, start, build }) => {
    const { message, help } = build();
    return { code, message, ...(help && { help }), ...source.lines.position(start), path: pathAt(start) };
  });
}

function statusOf({ name, errorCount, errors }: Encoding): Status {
  if (errorCount === 0) return {};
  const listed = errors.length < errorCount ? `, of which these are the first ${formatCount(errors.length)}` : "";
  const places = errors.map(
    ({ code, message, help, line, column, path }) =>
      `${clipped(name)}:${line}:${column}: error[${code}]${path && ` at ${path}`}: ${message}${help ? `; ${help}` : ""}`,
  );
  const heading = `The messages were written, but have ${counted(errorCount, "error")}${listed}.`;
  return { failed: true, rejected: true, notes: [heading, ...places] };
}
