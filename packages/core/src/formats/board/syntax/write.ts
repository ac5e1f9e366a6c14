// The other way: from a message's content to its text.

import { arrayRadixOf } from "./keys.js";
import { FRAME_BYTES, LAYOUT, type MessageData, type PartValue } from "./message.js";

const ONE_BYTE_EACH = /[^\0\x80-\uffff]+/g;
const TWO_BYTES_EACH = /[^\u0800-\uffff]+/g;
const WIDEST_CHARACTER_BYTES = 3;
/** With the commas around it. */
const WIDEST_NUMBER_BYTES = ",-2147483648,".length;

export function toWire({ messageType, game, encoding, parts }: MessageData): string {
  if (messageType === LAYOUT) return `${LAYOUT}|${[game, ...parts.flatMap(({ value }) => value)].join()}`;
  return `${messageType}|${[game, encoding, ...parts.map(({ key, value }) => `${key},${wireValue(value)}`)].join()}`;
}

/** The form that JSettlers writes to its logs. */
export function toText({ messageType, game, encoding, parts }: MessageData): string {
  const isOld = messageType === LAYOUT;
  const head = isOld ? `SOCBoardLayout:game=${game}` : `SOCBoardLayout2:game=${game}|bef=${encoding}`;
  const fields = parts.map(
    ({ key, value }) => `${key}=${isOld && typeof value === "number" ? oldRobberText(value) : textValue(key, value)}`,
  );
  return [head, ...fields].join("|");
}

/** A value of message 1084 on the wire. */
export function wireValue(value: PartValue): string {
  return typeof value === "object" ? `[${value.length}${value.length > 0 ? "," : ""}${value.join()}` : String(value);
}

/** A value in the text form, other than `robberHex`. */
export function textValue(key: string, value: PartValue): string {
  if (typeof value !== "object") return String(value);
  const radix = arrayRadixOf(key);
  return inBraces(value.map((number) => number.toString(radix)));
}

export function inBraces(numbers: readonly string[]): string {
  return ["{", ...numbers, "}"].join(" ");
}

export function oldRobberText(coord: number): string {
  return `0x${(coord >>> 0).toString(16)}`;
}

/** `0x309`, as JSettlers' own logs and source write coordinates. */
export function hexadecimal(coordinate: number): string {
  return `${coordinate < 0 ? "-" : ""}0x${Math.abs(coordinate).toString(16)}`;
}

/** Whether Java's `writeUTF` can send it. A NUL takes two bytes there, and a surrogate pair six. */
export function fitsOneFrame(message: MessageData): boolean {
  if (mostBytesOf(message) <= FRAME_BYTES) return true;
  const wire = toWire(message);
  const wide = wire.replace(ONE_BYTE_EACH, "");
  const bytes = wire.length + wide.length + wide.replace(TWO_BYTES_EACH, "").length;
  return bytes <= FRAME_BYTES;
}

/** A bound that spares nearly every message from being written out to be measured. */
function mostBytesOf({ game, parts }: MessageData): number {
  let characters = game.length;
  let numbers = 2;
  for (const { key, value } of parts) {
    characters += key.length + (typeof value === "string" ? value.length : 0);
    numbers += 1 + (typeof value === "object" ? value.length : 0);
  }
  return characters * WIDEST_CHARACTER_BYTES + numbers * WIDEST_NUMBER_BYTES;
}
