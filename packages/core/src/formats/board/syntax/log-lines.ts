// Finds where on a line a board message stands: alone, behind a prefix of JSettlers' logs, or behind any other.

import type { Span } from "../../../base/span.js";
import { LAYOUT, LAYOUT2, type MessageType } from "./message.js";

/** A message on its line, before it is read. Its span has no blanks at either end. */
export interface FoundMessage extends Span {
  readonly form: "wire" | "text";
  readonly messageType: MessageType;
  /** Where its type, or its class name and colon, stops. */
  readonly headEnd: number;
  /** Set when it stands behind a prefix that JSettlers does not write, so that the line is another program's. */
  readonly isEmbedded: boolean;
  /** The blanks around it that JSettlers would be given with it. Either may be empty. */
  readonly blanksBefore: Span;
  readonly blanksAfter: Span;
}

/** What JSettlers' own logs put before a message, as a pattern. */
export const LOG_PREFIX: string = `(?:${[
  String.raw`(?:\d+:\d\d\.\d{3}:)?(?:all|ob|un|fo|[pf]\d+|!p\d+|!p\[[\d, ]*\]):`,
  String.raw`\d{4}(?::\d\d){5}:\d{3}:[+-]\d{4}:`,
  String.raw`IN - [^|,\r\n]{1,40}? - `,
].join("|")})`;

export const LOG_HEADER = "SOC game event log: ";

/** The type of any message on the wire, as a pattern. */
export const MESSAGE_NUMBER: string = String.raw`(?:1[01]\d\d|999\d?|1000\d)`;

/** The start of a word, or the end of a terminal's colour code, as a pattern. */
export const WORD_START: string = String.raw`(?<=^|[^\w.]|\x1b\[[\d;]{0,20}m)`;

const AT_LINE_START = new RegExp(
  String.raw`^(?<indent>[ \t\xa0]*)(?<prefix>${LOG_PREFIX})?(?<head>\|*\+?0*10[18]4(?=\||$)|SOCBoardLayout2?:(?! ))`,
);

/** Further into a line the type alone proves nothing, so the game's name must follow it. */
const WITHIN_LINE = new RegExp(
  String.raw`${WORD_START}(?:10[18]4(?=\|(?![\s|])(?:[^|,]*,\S|[^\s|,]+$))|SOCBoardLayout2?:(?=game=))`,
);

/** Shows that what comes after it is quoted: by a player, or by another message. */
const QUOTING = new RegExp(
  String.raw`${WORD_START}(?:chat\b|SOC\w+:(?:game|channel|text|status|sv)=|1[01]\d\d\|[^|]+(?:\0|$))`,
  "i",
);

/** Surely meant as a message, but with the wrong mark after its type. */
const DAMAGED_START = new RegExp(
  String.raw`^[ \t]*${LOG_PREFIX}?(?:10[18]4(?: *[,;:\t]| +\|)(?=[^,;\t]*[,;\t] ?\d)|SOCBoardLayout2?\W{0,3}game=)`,
);

/** A message's last value, where a remark such as `(41 bytes)` or a colour code follows it. */
const VALUE_BEFORE_REMARK = /[,|](?:\[?-?\d+|\w+=(?:\{[^,|}]*\}|-?\w+))(?=(?:\s+[^\d\s,|]|\p{Cc}\[)[^,|]*$)/u;

const CLOSERS: Readonly<Record<string, string>> = { "'": "'", "`": "`", "(": ")", "[": "]", "<": ">" };

/** The start of a comment line, up to its marker. `#12` is none: it numbers a line of a log. */
const BEFORE_MARKER = /[^\S\r\n]*(?=#(?!\d)|\/\/)/y;

/** Where the marker stands, if the line that starts at this offset is a comment; or else -1. */
export function commentStart(text: string, lineStart: number): number {
  BEFORE_MARKER.lastIndex = lineStart;
  return BEFORE_MARKER.test(text) ? BEFORE_MARKER.lastIndex : -1;
}

/** The board message on a line that starts at `offset` in its file. One that is quoted in chat does not count. */
export function findMessage(line: string, offset: number): FoundMessage | undefined {
  const { indent = "", prefix = "", head } = AT_LINE_START.exec(line)?.groups ?? {};
  if (head === undefined) return findEmbeddedMessage(line, offset);
  const start = offset + indent.length + prefix.length;
  const end = offset + line.trimEnd().length;
  return {
    form: formOf(head),
    messageType: typeOf(head),
    start,
    end,
    headEnd: start + head.length,
    isEmbedded: false,
    blanksBefore: { start: prefix === "" ? offset : start, end: start },
    blanksAfter: { start: end, end: offset + line.length },
  };
}

/** How long the line's start is, if that is the damaged start of a message; or else 0. */
export function damagedStartLength(line: string): number {
  return DAMAGED_START.exec(line)?.[0].length ?? 0;
}

function findEmbeddedMessage(line: string, offset: number): FoundMessage | undefined {
  const match = WITHIN_LINE.exec(line);
  if (match === null) return undefined;
  const { index, 0: head } = match;
  const prefix = line.slice(0, index);
  if (isQuoting(prefix)) return undefined;
  const start = offset + index;
  const end = start + withoutSuffix(line.slice(index), prefix).length;
  return {
    form: formOf(head),
    messageType: typeOf(head),
    start,
    end,
    headEnd: start + head.length,
    isEmbedded: true,
    blanksBefore: { start, end: start },
    blanksAfter: { start: end, end },
  };
}

export function isQuoting(prefix: string): boolean {
  return QUOTING.test(prefix);
}

function formOf(head: string): FoundMessage["form"] {
  return head.startsWith("SOC") ? "text" : "wire";
}

function typeOf(head: string): MessageType {
  return head.endsWith("1084") || head.endsWith("2:") ? LAYOUT2 : LAYOUT;
}

/** Drops what the program wrote after the message: the quote or bracket that its prefix opened, or a remark. */
export function withoutSuffix(rest: string, prefix: string): string {
  const isInQuotes = prefix.replace(/"[^"]*"/g, "").includes('"');
  const closer = CLOSERS[prefix.slice(-1)] ?? (isInQuotes ? '"' : undefined);
  // The game's name may hold the closing mark too, so the search starts after it.
  const nameEnd = rest.search(/[,|](?<!^\d+\|)/);
  const closedAt = closer === undefined ? -1 : rest.indexOf(closer, nameEnd);
  const enclosed = (closedAt < 0 ? rest : rest.slice(0, closedAt)).trimEnd();
  const lastValue = VALUE_BEFORE_REMARK.exec(enclosed);
  return lastValue ? enclosed.slice(0, lastValue.index + lastValue[0].length) : enclosed;
}
