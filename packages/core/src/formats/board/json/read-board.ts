// One board of a JSON file, as a message: from its `parts` if it has them, or else as a map.

import { formatCount } from "../../../base/words.js";
import { SMALL_ENCODING } from "../model/parts.js";
import { CLASSIC_CELLS, FRAME_BYTES, LAYOUT, LAYOUT2, type Message, type MessageType } from "../syntax/message.js";
import { fitsOneFrame } from "../syntax/write.js";
import type { FieldReader } from "./field-reader.js";
import { type Layout, readMap } from "./read-map.js";
import { isOldLayout, readPart } from "./read-parts.js";
import { headOf, memberOf, nearestTo } from "./tree.js";

/** For a map that names no game. */
const DEFAULT_GAME = "map";

/** Gives nothing if the reader has noted a problem. */
export function readBoard(reader: FieldReader): Message | undefined {
  const { root, source } = reader;
  if (root.kind !== "object") return reader.fail(root, "must be an object");
  const isMap = memberOf(root, "parts") === undefined;
  const messageType = readMessageType(reader);
  const layout = isMap ? readMap(reader, messageType) : readLayout(reader, messageType);
  const game = readGame(reader, isMap);
  if (layout === undefined || game === undefined || reader.problems.length > 0) return undefined;
  const message: Message = {
    encoding: layout.encoding,
    parts: layout.parts,
    source,
    form: isMap ? "map" : "parts",
    start: root.start,
    end: root.end,
    messageType,
    game,
    gameSpan: headOf(nearestTo(root, ["game"])),
    encodingSpan: headOf(nearestTo(root, ["encoding"])),
    isEmbedded: false,
    untidyAt: undefined,
  };
  if (fitsOneFrame(message)) return message;
  return reader.fail(root, `is longer than the ${formatCount(FRAME_BYTES)} bytes that JSettlers can send`);
}

function readMessageType(reader: FieldReader): MessageType {
  const node = memberOf(reader.root, "messageType");
  if (node?.literal === LAYOUT) return LAYOUT;
  if (node && node.literal !== LAYOUT2) reader.fail(node, `must be ${LAYOUT2} or ${LAYOUT}`);
  return LAYOUT2;
}

function readGame(reader: FieldReader, isMap: boolean): string | undefined {
  if (isMap && !memberOf(reader.root, "game")) return DEFAULT_GAME;
  const node = reader.required(reader.root, "game");
  return node && reader.text(node);
}

function readLayout(reader: FieldReader, messageType: MessageType): Layout | undefined {
  const { root } = reader;
  const encodingNode = reader.required(root, "encoding");
  const encoding = encodingNode && reader.integer(encodingNode);
  const partsNode = nearestTo(root, ["parts"]);
  const parts = reader.list(partsNode, (node) => readPart(reader, node));
  const extraParts = memberOf(root, "extraParts");
  if (extraParts) reader.fail(extraParts, "cannot stand beside `parts`", { help: "move its items into `parts`" });
  if (encoding === undefined || reader.problems.length > 0) return undefined;
  if (messageType !== LAYOUT || (encoding === SMALL_ENCODING && isOldLayout(parts))) return { encoding, parts };
  const shape = `hexLayout and numberLayout, of ${CLASSIC_CELLS} numbers each, then robberHex`;
  return reader.fail(partsNode, `of message ${LAYOUT} must be ${shape}; and its encoding must be ${SMALL_ENCODING}`);
}
