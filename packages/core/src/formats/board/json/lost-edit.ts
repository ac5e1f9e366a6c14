// A board that has `parts` is made from them alone, so an edit to its other fields would be lost.

import { clipped, listed } from "../../../base/words.js";
import { decodeBoard } from "../model/decode.js";
import { isKnownKey } from "../syntax/keys.js";
import type { Message } from "../syntax/message.js";
import { type Difference, derivedFrom, firstLostEdit } from "./derived.js";
import type { FieldReader } from "./field-reader.js";
import { FIELD_OF_PART } from "./map-parts.js";
import { nearestTo } from "./tree.js";

export function checkForLostEdit(reader: FieldReader, message: Message): void {
  const lost = firstLostEdit(JSON.parse(message.source.slice(message)), derivedFrom(decodeBoard(message)));
  if (lost === undefined) return;
  const others = message.parts.map(({ key }) => key).filter((key) => isKnownKey(key) && !FIELD_OF_PART.has(key));
  const keeping = others.length > 0 ? `, keeping ${listed(others, "and", 6)} under \`extraParts\`` : "";
  const help =
    `the message is made from \`parts\` alone: make the change there, or remove \`${lost.path[0]}\`; ` +
    `or remove \`parts\` to have the board read as a map${keeping}`;
  reader.fail(nearestTo(reader.root, lost.path), inWords(lost), { help }, "lost-edit");
}

function inWords({ given, fromParts }: Difference): string {
  const [edited, kept] = [given, fromParts].map((value) => clipped(JSON.stringify(value) ?? ""));
  if (given === undefined) return `lacks ${kept}, which \`parts\` has`;
  return `is ${edited}, but \`parts\` ${fromParts === undefined ? "does not have it" : `gives ${kept}`}`;
}
