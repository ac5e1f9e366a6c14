import { LAYOUT, type MessageData, type PartValue } from "../model/message.js";

/** In the text form these arrays are decimal, and all others hexadecimal. */
export const DECIMAL_ARRAYS: ReadonlySet<string> = new Set(["HL", "NL", "hexLayout", "numberLayout"]);

export function toWire({ messageType, game, encoding, parts }: MessageData): string {
  if (messageType === LAYOUT) return `${LAYOUT}|${[game, ...parts.flatMap(({ value }) => value)].join()}`;
  const written = parts.flatMap(({ key, value }) =>
    typeof value === "object" ? [key, `[${value.length}`, ...value] : [key, value],
  );
  return `${messageType}|${[game, encoding, ...written].join()}`;
}

/** The form that JSettlers writes to its logs. */
export function toText({ messageType, game, encoding, parts }: MessageData): string {
  const head = messageType === LAYOUT ? `SOCBoardLayout:game=${game}` : `SOCBoardLayout2:game=${game}|bef=${encoding}`;
  return [head, ...parts.map(({ key, value }) => `${key}=${textOf(key, value, messageType === LAYOUT)}`)].join("|");
}

function textOf(key: string, value: PartValue, isOld: boolean): string {
  if (typeof value === "object")
    return `{${value.map((item) => ` ${item.toString(DECIMAL_ARRAYS.has(key) ? 10 : 16)}`).join("")} }`;
  return isOld && typeof value === "number" ? `0x${(value >>> 0).toString(16)}` : String(value);
}
