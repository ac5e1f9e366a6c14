// A map: a board that JSON gives by its hexes, ports, robber and pirate, with no `parts`.

import type { Span } from "../../../base/span.js";
import { landOf, portPlacesOf } from "../model/classic-cells.js";
import { isKnownEncoding, LARGE_ENCODING, SEA_ENCODING, SMALL_ENCODING } from "../model/parts.js";
import { rowOf } from "../model/sea-coordinates.js";
import { LAYOUT, type MessageType, type Part } from "../syntax/message.js";
import { checkClassicShape } from "./classic-shape.js";
import type { FieldReader } from "./field-reader.js";
import {
  type BoardMap,
  FIELD_OF_PART,
  inServerOrder,
  type MapHex,
  type MapPart,
  type MapPort,
  partsOfMap,
} from "./map-parts.js";
import { facingNames, portNames, terrainNames } from "./names.js";
import { readPart } from "./read-parts.js";
import { headOf, type JsonNode, memberOf, nearestTo, spanOf } from "./tree.js";

export const MAP_KEYS: readonly string[] = [
  ...["game", "encoding", "messageType"],
  ...["hexes", "ports", "robber", "pirate", "extraParts"],
];
/** A board may seem to be a map only because `parts` is misspelt. */
const ROOT_KEYS = [...MAP_KEYS, "parts"];
/** What `board decode` adds, which says nothing that a message holds. */
const UNREAD_KEYS = ["version", "line", "checksums", "setUp", "production", "errors"];

export interface Layout {
  readonly encoding: number;
  readonly parts: readonly Part[];
}

export function readMap(reader: FieldReader, messageType: MessageType): Layout | undefined {
  const { root } = reader;
  const hasKnownKeys = reader.hasOnly(root, ROOT_KEYS, UNREAD_KEYS);
  if (hasKnownKeys && !memberOf(root, "hexes")) return reader.fail(root, "has neither `hexes` nor `parts`");
  const hexes = reader.list(memberOf(root, "hexes"), (node) => readHex(reader, node));
  const ports = reader.list(memberOf(root, "ports"), (node) => readPort(reader, node));
  const [robber = null, pirate = null] = ["robber", "pirate"].map((key) => readOptional(reader, memberOf(root, key)));
  const extras = reader.list(memberOf(root, "extraParts"), (node) => readExtraPart(reader, node, messageType));
  // With an item left out, the rest would seem to have faults too.
  if (reader.problems.length > 0) return undefined;

  const encoding = readEncoding(reader, { messageType, hexes, ports });
  if (encoding === undefined) return undefined;
  const map = { messageType, encoding, hexes, ports, robber, pirate };
  if (encoding !== SEA_ENCODING) checkClassicShape(reader, map);
  if (reader.problems.length > 0) return undefined;
  return { encoding, parts: inServerOrder([...partsOfMap(map).map((part) => placed(part, root)), ...extras]) };
}

function readHex(reader: FieldReader, node: JsonNode): MapHex | undefined {
  if (!reader.hasOnly(node, ["coord", "terrain", "dice"])) return undefined;
  const [coordNode, terrainNode] = [reader.required(node, "coord"), reader.required(node, "terrain")];
  const coord = coordNode && reader.integer(coordNode);
  const terrain = terrainNode && reader.word(terrainNode, terrainNames());
  const dice = readDice(reader, memberOf(node, "dice"));
  return coord === undefined || terrain === undefined ? undefined : { coord, terrain, dice };
}

/** Unlike a coordinate, a dice number in quotes can only be decimal. */
function readDice(reader: FieldReader, node: JsonNode | undefined): number | null {
  const isInQuotes = typeof node?.literal === "string" && /^\s*\d{0,2}\s*$/.test(node.literal);
  return readOptional(reader, isInQuotes ? { ...node, literal: Number(node.literal) } : node);
}

function readPort(reader: FieldReader, node: JsonNode): MapPort | undefined {
  if (!reader.hasOnly(node, ["type", "edge", "facing"], ["nodes"])) return undefined;
  const [typeNode, edgeNode] = [reader.required(node, "type"), reader.required(node, "edge")];
  const facingNode = memberOf(node, "facing");
  const type = typeNode && reader.word(typeNode, portNames());
  const edge = edgeNode && reader.integer(edgeNode);
  const facing = facingNode && reader.word(facingNode, facingNames());
  return type === undefined || edge === undefined ? undefined : { type, edge, facing };
}

/** JSettlers has both 0 and -1 for none. */
function readOptional(reader: FieldReader, node: JsonNode | undefined): number | null {
  const number = node && reader.integer(node);
  return number === undefined || number === 0 || number === -1 ? null : number;
}

function readExtraPart(reader: FieldReader, node: JsonNode, messageType: MessageType): Part | undefined {
  if (messageType === LAYOUT) return reader.fail(node, `cannot be sent in message ${LAYOUT}, which has no keys`);
  const part = reader.hasOnly(node, ["key", "value"]) ? readPart(reader, node) : undefined;
  const field = part && FIELD_OF_PART.get(part.key);
  if (field === undefined) return part;
  return reader.failValue(nearestTo(node, ["key"]), `which is made from \`${field}\``, { help: "remove this part" });
}

type Content = Pick<BoardMap, "messageType" | "hexes" | "ports">;

function readEncoding(reader: FieldReader, content: Content): number | undefined {
  const node = memberOf(reader.root, "encoding");
  const help = 'write "encoding": 1 for the classic board, 2 for the classic board for six, or 3 for a sea board';
  if (node === undefined) {
    return encodingOf(content) ?? reader.fail(reader.root, "has no `encoding`, and its hexes do not show it", { help });
  }
  const encoding = node.literal;
  if (typeof encoding !== "number" || !Number.isInteger(encoding) || !isKnownEncoding(encoding)) {
    return reader.failValue(node, "which is not an encoding", { help });
  }
  if (content.messageType !== LAYOUT || encoding === SMALL_ENCODING) return encoding;
  return reader.failValue(node, `but message ${LAYOUT} always has encoding ${SMALL_ENCODING}`);
}

/** No map is valid in two encodings. One slip should not hide which was meant, so this goes by most of the map. */
function encodingOf({ messageType, hexes, ports }: Content): number | undefined {
  if (messageType === LAYOUT) return SMALL_ENCODING;
  // A classic coordinate is a single byte.
  if (2 * hexes.filter(({ coord }) => rowOf(coord) > 0).length > hexes.length) return SEA_ENCODING;
  const landCount = hexes.filter(({ terrain }) => terrain !== "water").length;
  const classics = [SMALL_ENCODING, LARGE_ENCODING];
  return (
    classics.find((encoding) => landOf(encoding).length === landCount) ??
    classics.find((encoding) => portPlacesOf(encoding).length === ports.length)
  );
}

/** Gives a part the places in the JSON that it was made from. */
function placed({ key, value, field, originOf }: MapPart, root: JsonNode): Part {
  const head = headOf(nearestTo(root, [field]));
  const spanAt = (at: number): Span => spanOf(nearestTo(root, originOf?.(at) ?? [field]));
  return { key, value, start: head.start, end: head.end, valueSpan: head, spanAt };
}
