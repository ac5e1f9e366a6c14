import type { Budget } from "../../../base/budget.js";
import { LIMITS } from "../../../base/limits.js";
import { LineCursor } from "../../../base/lines.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { BoardJson } from "../json/board-json.js";
import { readsAsBoardJson } from "../json/recognise.js";
import { BOARD_LIMITS } from "../limits.js";
import { BoardFaults } from "./faults.js";
import { KNOWN_KEY } from "./keys.js";
import { commentStart, damagedStartLength, type FoundMessage, findMessage } from "./log-lines.js";
import { FRAME_BYTES, type Message } from "./message.js";
import { MessageList } from "./message-list.js";
import { PackedSpans } from "./packed-integers.js";
import { isSave, readSave } from "./save.js";
import { readTextForm } from "./text-form.js";
import { readWire } from "./wire.js";
import { fitsOneFrame } from "./write.js";

export interface BoardSyntax {
  readonly source: Source;
  readonly messages: MessageList;
  readonly faults: BoardFaults;
  readonly comments: PackedSpans;
  /** Set when the file is the JSON of boards. */
  readonly json?: BoardJson | undefined;
}

/** Every line that holds a board message, even a damaged one, has one of these. */
const MENTION = /10[18]4|SOCBoardLayout/g;

/** A line end, up to the key of a part that stands where a line should start. */
const PART_ON_NEXT_LINE = new RegExp(String.raw`(?:\r*\n|\r)[ \t]*[,|]?(?=${KNOWN_KEY}(?:,\[?-?\d|=[{\d-]))`, "y");

/** Reads a saved game, the JSON of boards, or else lines of messages. */
export function parseBoards(source: Source, budget: Budget): BoardSyntax {
  const isSaved = isSave(source.text);
  const json = !isSaved && readsAsBoardJson(source.text) ? new BoardJson(source, budget) : undefined;
  const syntax: BoardSyntax = {
    source,
    json,
    messages: new MessageList(source, json && ((index) => json.boardAt(index).message)),
    faults: new BoardFaults(budget),
    comments: new PackedSpans(),
  };
  const { messages, faults, comments } = syntax;
  if (json) {
    for (let index = 0; index < json.length; index++) messages.add(json.spanAt(index), json.survey(index).message);
  } else if (isSaved) {
    messages.add({ start: 0, end: source.text.length }, unlessTooLong(readSave(source, faults, comments), faults));
  } else {
    parseLines(syntax, budget);
  }
  return syntax;
}

/** A line that is neither a comment nor a board message is passed over. */
function parseLines(syntax: BoardSyntax, budget: Budget): void {
  const { text } = syntax.source;
  let mentionAt = -1;
  for (const line = new LineCursor(text); line.advance(); ) {
    const markerAt = commentStart(text, line.start);
    if (mentionAt < line.start) mentionAt = nextMention(text, line.start);
    if (markerAt >= 0) syntax.comments.push({ start: markerAt, end: line.end });
    else if (mentionAt < line.end) parseBoardLine(syntax, line, budget);
  }
}

function nextMention(text: string, from: number): number {
  MENTION.lastIndex = from;
  return MENTION.exec(text)?.index ?? text.length;
}

function parseBoardLine({ source, messages, faults }: BoardSyntax, line: Span, budget: Budget): void {
  const written = source.slice(line);
  const found = findMessage(written, line.start);
  const damagedLength = found ? 0 : damagedStartLength(written);
  if (found === undefined && damagedLength === 0) return;
  budget.spend(LIMITS.records);
  if (found === undefined) {
    faults.add("damaged-start", { start: line.start, end: line.start + damagedLength });
    messages.add(line, undefined);
  } else {
    const message = unlessTooLong(readMessage(source, line, found, faults), faults);
    budget.spend(BOARD_LIMITS.boardParts, message?.parts.length ?? 0);
    messages.add({ start: found.blanksBefore.start, end: found.end }, message);
  }
}

function readMessage(source: Source, line: Span, found: FoundMessage, faults: BoardFaults): Message | undefined {
  // The text form is at most a little longer than the wire form.
  if (found.end - found.start > (found.form === "wire" ? 1 : 2) * FRAME_BYTES) {
    faults.add("too-long", found);
    return undefined;
  }
  PART_ON_NEXT_LINE.lastIndex = line.end;
  if (PART_ON_NEXT_LINE.test(source.text)) {
    faults.add("wrapped", { start: found.end - 1, end: found.end }, PART_ON_NEXT_LINE.lastIndex);
    return undefined;
  }
  return found.form === "wire" ? readWire(source, found, faults) : readTextForm(source, found, faults);
}

function unlessTooLong(message: Message | undefined, faults: BoardFaults): Message | undefined {
  if (message === undefined || fitsOneFrame(message)) return message;
  faults.add("too-long", message);
  return undefined;
}
