// Parts as JSON gives them: a list of keys with wire values. What is read here reads back the same from a message.

import { parseJavaInt } from "../syntax/integers.js";
import { isKnownKey, OLD_KEYS } from "../syntax/keys.js";
import { CLASSIC_CELLS, type Part, type PartValue } from "../syntax/message.js";
import type { FieldReader } from "./field-reader.js";
import { type JsonNode, memberOf, spanOf } from "./tree.js";

export function readPart(reader: FieldReader, node: JsonNode): Part | undefined {
  const [keyNode, valueNode] = [memberOf(node, "key"), memberOf(node, "value")];
  if (!keyNode || !valueNode) return reader.fail(node, "must be an object with a key and a value");
  const key = reader.text(keyNode);
  if (key === undefined) return undefined;
  if (key.includes("=")) return reader.fail(keyNode, "must not contain =");
  const value = readValue(reader, key, valueNode);
  if (value === undefined) return undefined;
  return { key, value, start: keyNode.start, end: keyNode.end, valueSpan: spanOf(valueNode) };
}

function readValue(reader: FieldReader, key: string, node: JsonNode): PartValue | undefined {
  if (node.kind === "list") return reader.list(node, (item) => reader.integer(item));
  const { literal } = node;
  const isText =
    typeof literal === "string" && !isKnownKey(key) && !/^[[{]/.test(literal) && Number.isNaN(parseJavaInt(literal));
  return isText ? reader.text(node) : reader.integer(node);
}

/** Whether they are the three parts of message 1014. */
export function isOldLayout(parts: readonly Part[]): boolean {
  const shapes = parts.map(({ key, value }) => `${key} ${typeof value === "object" ? value.length : typeof value}`);
  return shapes.join() === OLD_KEYS.map((key) => `${key} ${key === "robberHex" ? "number" : CLASSIC_CELLS}`).join();
}
