// Reads a log line by line. Nothing is kept, so a replay needs no more memory than its games do.

import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import { directionMarks, guessedAudienceOf, receiverIn, recordedAudienceOf } from "./audiences.js";
import { commentStart, LOG_HEADER, MESSAGE_NUMBER, WORD_START, withoutSuffix } from "./log-lines.js";
import { FRAME_BYTES } from "./message.js";
import { MoveFields } from "./move-fields.js";
import { MOVE_TYPES, type MoveType } from "./move-types.js";
import { type Audience, type Entry, type Move, OTHER } from "./moves.js";
import type { BoardSyntax } from "./parse.js";

const TYPES = new Map<string, MoveType>(
  MOVE_TYPES.flatMap((type) => [type.name, `${type.number}`].map((head) => [head, type] as const)),
);

const MOVE_NAMES = MOVE_TYPES.map(({ name }) => name).join("|");
const MOVE_NUMBERS = MOVE_TYPES.map(({ number }) => number).join("|");
/** It looks back from the mark after a type, since marks are much rarer than digits. */
const ANY_MOVE = new RegExp(String.raw`[:|](?<=(?:${MOVE_NAMES}):|(?:${MOVE_NUMBERS})\|)`);

/** The first of these on a line starts its message. Any later one is quoted in it. */
const HEAD = new RegExp(String.raw`${WORD_START}(?:SOC[A-Z]\w*(?=:\S)|${MESSAGE_NUMBER}(?=\|))`);

/** As `grep` and loggers write them, even inside a word. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with an escape
const COLOUR_CODES = /\x1b\[[\d;]{0,20}[mK]/g;

const BUILT =
  /^(?:SOCGameTextMsg:[^|]*\|nickname=Server|SOCGameServerText:[^|]*)\|text=.*built a (?:road|settlement|city|ship)\.$/;
/** The name in a layout that cannot be read. */
const LAYOUT_GAME = /^\s*(?:\d+\||\w+:game=)([^,|]+)[,|]/;
const GAME_FIELD = /[:|]game=([^|]*)/;

const TOO_LONG: Move = { kind: "unreadable", field: "end", wanted: "within 65,535 characters", span: undefined };

/** False only if no line has a move. Finding that out costs much less than a replay. */
export function mayHaveMoves({ source, json }: BoardSyntax): boolean {
  return json === undefined && (ANY_MOVE.test(source.text) || source.text.includes("\x1b"));
}

/** The messages of a log in order, with its headers. Past board message 0, they start at the one with that index. */
export function* logEntries(syntax: BoardSyntax, firstIndex = 0): Generator<Entry, undefined> {
  const { source, messages } = syntax;
  const { text } = source;
  const serverMarks = serverMarksIn(syntax);
  const from = firstIndex > 0 ? source.lines.span(source.lineAt(messages.startAt(firstIndex))).start : 0;
  let index = firstIndex;
  for (const cursor = new LineCursor(text, from); cursor.advance(); ) {
    const { start, end } = cursor;
    if (index < messages.length && messages.startAt(index) < end) {
      const game = messages.at(index)?.game ?? LAYOUT_GAME.exec(text.slice(messages.startAt(index), end))?.[1];
      const prefix = text.slice(start, messages.startAt(index));
      const audience = recordedAudienceOf(prefix) ?? "received";
      const move: Move = { kind: "layout", index: index++ };
      yield { start, end, name: "layout", audience, game, move, receiver: receiverIn(prefix) };
    } else if (commentStart(text, start) < 0) {
      const entry = entryOn(uncoloured(text.slice(start, end)).trimEnd(), start, serverMarks);
      if (entry) yield entry;
    }
  }
  return undefined;
}

function serverMarksIn({ source, messages }: BoardSyntax): string {
  if (messages.length === 0) return "";
  const { start, end } = messages.spanAround({ start: messages.startAt(0), end: 0 });
  const line = source.lines.span(source.lineAt(start));
  return directionMarks(source.text.slice(line.start, start), source.text.slice(end, line.end));
}

/** It keeps its length, so that what follows the codes stays in its place. */
function uncoloured(line: string): string {
  return line.includes("\x1b") ? line.replace(COLOUR_CODES, "").padStart(line.length) : line;
}

function entryOn(line: string, offset: number, serverMarks: string): Entry | undefined {
  const head = HEAD.exec(line);
  if (head === null) {
    const span = { start: offset, end: offset + line.length };
    const isHeader = line.includes(LOG_HEADER);
    return isHeader
      ? { ...span, name: "header", audience: "all", game: undefined, move: { kind: "header" } }
      : undefined;
  }
  const { 0: name, index } = head;
  const prefix = line.slice(0, index);
  const recorded = recordedAudienceOf(prefix);
  // A log that was saved from a spreadsheet, or by another program, may have more after the message.
  const isBare = recorded ? !prefix.includes('"') : prefix.trim() === "";
  const message = isBare ? line.slice(index) : withoutSuffix(line.slice(index), prefix);
  const audience = recorded ?? guessedAudienceOf(prefix, line.slice(index + message.length), serverMarks);
  if (audience === undefined) return undefined;
  const entry = entryOf(message, name, audience, { start: offset + index, end: offset + index + message.length });
  return recorded || isBare ? entry : { ...entry, receiver: receiverIn(prefix) };
}

function entryOf(message: string, name: string, audience: Audience, { start, end }: Span): Entry {
  const type = TYPES.get(name);
  // Requests may have other fields than announcements do, and are never applied.
  if (type === undefined || audience === "request") {
    if (audience !== "mixed") return { start, end, name, audience, game: undefined, move: OTHER };
    const move: Move = BUILT.test(message) ? { kind: "built" } : OTHER;
    return { start, end, name, audience, game: GAME_FIELD.exec(message)?.[1], move };
  }
  const { game, move } = readAs(type, message, name, start);
  return { start, end, name: type.name, audience, game, move };
}

/** Where on a line its message's class or number stands. */
export function messageHeadIn(line: string): Span | undefined {
  const head = HEAD.exec(line);
  return head ? { start: head.index, end: head.index + head[0].length } : undefined;
}

interface ReadMessage {
  readonly fields: MoveFields;
  readonly game: string | undefined;
  readonly move: Move;
}

/** Reads an entry's message again, for its fields. Nothing, if it is of a type that changes no game. */
export function readFields(message: string, offset: number): ReadMessage | undefined {
  const head = HEAD.exec(message)?.[0] ?? "";
  const type = TYPES.get(head);
  return type && readAs(type, message, head, offset);
}

function readAs(type: MoveType, message: string, head: string, offset: number): ReadMessage {
  const isTooLong = message.length > FRAME_BYTES;
  const body = isTooLong ? "" : message.slice(head.length + 1);
  const fields = new MoveFields(body, offset + head.length + 1, head !== type.name, type.hasElements);
  if (isTooLong) return { fields, game: undefined, move: TOO_LONG };
  const game = fields.text("game", type.name === "SOCLeaveGame" ? 2 : 0) || undefined;
  const move = type.read(fields);
  return { fields, game, move: fields.fault ?? move };
}
