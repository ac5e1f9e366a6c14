// A message of a line as integers and back. Its strings are slices of the file, so only their spans are kept.

import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { OLD_KEYS } from "./keys.js";
import { LAYOUT, LAYOUT2, type Message, type Part, type PartValue } from "./message.js";
import type { PackedIntegers, PackedReader } from "./packed-integers.js";

const IS_WIRE = 1;
const IS_OLD = 2;
const IS_EMBEDDED = 4;
const IS_UNTIDY = 8;

/** These stand where an array has its length. */
const SCALAR = -1;
const STRING = -2;

export function packMessage(message: Message, packed: PackedIntegers): void {
  const { start, form, messageType, isEmbedded, untidyAt, parts } = message;
  const kind = (form === "wire" ? IS_WIRE : 0) | (messageType === LAYOUT ? IS_OLD : 0);
  packed.push(kind | (isEmbedded ? IS_EMBEDDED : 0) | (untidyAt ? IS_UNTIDY : 0));
  packed.pushSpan(message, 0);
  packed.pushSpan(message.gameSpan, start);
  packed.pushSpan(message.encodingSpan, start);
  if (untidyAt) packed.pushSpan(untidyAt, start);
  packed.push(message.encoding);
  packed.push(parts.length);
  let origin = start;
  for (const part of parts) {
    packed.pushSpan(part, origin);
    packed.pushSpan(part.valueSpan, part.start);
    packValue(part.value, packed);
    origin = part.valueSpan.end;
  }
}

export function unpackMessage(packed: PackedReader, source: Source): Message {
  const flags = packed.next();
  const { start, end } = packed.nextSpan(0);
  const gameSpan = packed.nextSpan(start);
  const encodingSpan = packed.nextSpan(start);
  const untidyAt = flags & IS_UNTIDY ? packed.nextSpan(start) : undefined;
  const encoding = packed.next();
  const parts: Part[] = [];
  for (let count = packed.next(), origin = start; parts.length < count; ) {
    const keySpan = packed.nextSpan(origin);
    const valueSpan = packed.nextSpan(keySpan.start);
    const key = (flags & IS_OLD ? OLD_KEYS[parts.length] : undefined) ?? source.slice(keySpan);
    const value = unpackValue(packed, source, valueSpan);
    parts.push({ key, value, start: keySpan.start, end: keySpan.end, valueSpan });
    origin = valueSpan.end;
  }
  return {
    source,
    form: flags & IS_WIRE ? "wire" : "text",
    start,
    end,
    messageType: flags & IS_OLD ? LAYOUT : LAYOUT2,
    game: source.slice(gameSpan),
    gameSpan,
    encoding,
    encodingSpan,
    parts,
    isEmbedded: (flags & IS_EMBEDDED) !== 0,
    untidyAt,
  };
}

function packValue(value: PartValue, packed: PackedIntegers): void {
  if (typeof value === "string") {
    packed.push(STRING);
  } else if (typeof value === "number") {
    packed.push(SCALAR);
    packed.push(value);
  } else {
    packed.push(value.length);
    packed.pushAll(value);
  }
}

function unpackValue(packed: PackedReader, source: Source, span: Span): PartValue {
  const length = packed.next();
  if (length === STRING) return source.slice(span);
  if (length === SCALAR) return packed.next();
  return packed.nextList(length);
}
