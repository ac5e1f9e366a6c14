// Reads a log line by line. Nothing is kept, so a replay needs no more memory than its games do.

import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import { commentStart, isQuoting, LOG_HEADER, MESSAGE_NUMBER, WORD_START, withoutSuffix } from "./log-lines.js";
import { MoveFields } from "./move-fields.js";
import { MOVE_TYPES, type MoveType } from "./move-types.js";
import { type Audience, type Entry, type Move, OTHER } from "./moves.js";
import type { BoardSyntax } from "./parse.js";

const TYPES = new Map<string, MoveType>(
  MOVE_TYPES.flatMap((type) => [type.name, `${type.number}`].map((head) => [head, type] as const)),
);

const ANY_MOVE = new RegExp(
  `(?:${MOVE_TYPES.map(({ name }) => name).join("|")}):|(?:${MOVE_TYPES.map(({ number }) => number).join("|")})\\|`,
);

/** The first of these on a line starts its message. Any later one is quoted in it. */
const HEAD = new RegExp(String.raw`${WORD_START}(?:SOC[A-Z]\w*(?=:\S)|${MESSAGE_NUMBER}(?=\|))`);

/** What ends the prefix of a line of JSettlers' own logs: an audience, or the time zone of a version 1 log. */
const AUDIENCE = /(?<![\w!])(?:(all)|(ob)|(f[o\d])|(un|!?p\d|!p\[[\d, ]*\])|\d{3}:[+-]\d{4}):$/;

/** What a bot's traffic debugging puts before a message. */
const RECEIVER = /\bIN - (.{1,40}) - $/;

/** How a client's own log marks what it sends. */
const OUTGOING = /\b(?:out|sen[dt]|sending|tx)\b/i;

const BUILT =
  /^(?:SOCGameTextMsg:[^|]*\|nickname=Server|SOCGameServerText:[^|]*)\|text=.*built a (?:road|settlement|city|ship)\.$/;
const GAME_FIELD = /[:|]game=([^|]*)/;

/** False only if no line has a move. Finding that out costs much less than a replay. */
export function mayHaveMoves({ source, json }: BoardSyntax): boolean {
  return json === undefined && ANY_MOVE.test(source.text);
}

/** The messages of a log in order, with its headers. Past board message 0, they start at the one with that index. */
export function* logEntries({ source, messages }: BoardSyntax, firstIndex = 0): Generator<Entry, undefined> {
  const { text } = source;
  const from = firstIndex > 0 ? source.lines.span(source.lineAt(messages.startAt(firstIndex))).start : 0;
  let index = firstIndex;
  for (const cursor = new LineCursor(text, from); cursor.advance(); ) {
    const { start, end } = cursor;
    if (index < messages.length && messages.startAt(index) < end) {
      const message = messages.at(index);
      const prefix = text.slice(start, messages.startAt(index));
      const audience = audienceOf(prefix) ?? "received";
      const move: Move = { kind: "layout", index: index++ };
      yield { start, end, name: "layout", audience, game: message?.game, move, receiver: RECEIVER.exec(prefix)?.[1] };
    } else if (commentStart(text, start) < 0) {
      const entry = entryOn(text.slice(start, end).trimEnd(), start);
      if (entry) yield entry;
    }
  }
  return undefined;
}

function entryOn(line: string, offset: number): Entry | undefined {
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
  const audience = audienceOf(prefix);
  if (audience === undefined) return undefined;
  // A log that was saved from a spreadsheet, or by another program, may have more after the message.
  const isBare = audience === "received" ? prefix === "" : !prefix.includes('"');
  const message = isBare ? line.slice(index) : withoutSuffix(line.slice(index), prefix);
  const entry = entryOf(message, name, audience, { start: offset + index, end: offset + index + message.length });
  return audience === "received" && prefix !== "" ? { ...entry, receiver: RECEIVER.exec(prefix)?.[1] } : entry;
}

function entryOf(message: string, name: string, audience: Audience, { start, end }: Span): Entry {
  const type = TYPES.get(name);
  // Requests may have other fields than announcements do, and are never applied.
  if (type === undefined || audience === "request") {
    if (audience !== "mixed") return { start, end, name, audience, game: undefined, move: OTHER };
    const move: Move = BUILT.test(message) ? { kind: "built" } : OTHER;
    return { start, end, name, audience, game: GAME_FIELD.exec(message)?.[1], move };
  }
  const fields = new MoveFields(message.slice(name.length + 1), start + name.length + 1, name !== type.name);
  const game = fields.text("game", type.name === "SOCLeaveGame" ? 2 : 0) || undefined;
  const move = type.read(fields);
  return { start, end, name: type.name, audience, game, move: fields.fault ?? move };
}

/** Nothing if the message after this prefix is only quoted. */
function audienceOf(prefix: string): Audience | undefined {
  const marked = AUDIENCE.exec(prefix);
  if (marked === null) {
    if (RECEIVER.test(prefix)) return "received";
    if (isQuoting(prefix)) return undefined;
    return OUTGOING.test(prefix) ? "request" : "received";
  }
  const [, all, joining, request, few] = marked;
  if (all) return "all";
  if (joining) return "joining";
  if (request) return "request";
  return few ? "private" : "mixed";
}
