// From a map to the parts of its message: the reverse of `decodeBoard`.

import { DICE_NUMBERS, PORT_TYPES, type PortType, TERRAINS, type Terrain } from "../model/board.js";
import {
  CELLS,
  LARGE_BOARD_PORTS,
  numberOfPort,
  SMALL_BOARD_PORTS,
  WIRE_DESERT,
  WIRE_WATER,
} from "../model/classic-cells.js";
import { FACINGS, SEA_GRID } from "../model/grid.js";
import { classicKeysOf, LARGE_ENCODING, SEA_ENCODING, SMALL_ENCODING } from "../model/parts.js";
import { allowsFacing } from "../model/sea-coordinates.js";
import type { JsonPath } from "../syntax/json-spans.js";
import { LAYOUT, type MessageType } from "../syntax/message.js";

export interface MapHex {
  readonly coord: number;
  readonly terrain: Terrain;
  readonly dice: number | null;
}

export interface MapPort {
  readonly type: PortType;
  readonly edge: number;
  readonly facing?: number | undefined;
}

/** A board in words. A classic one must be empty, or have just the hexes and ports of its encoding. */
export interface BoardMap {
  readonly messageType: MessageType;
  readonly encoding: number;
  readonly hexes: readonly MapHex[];
  readonly ports: readonly MapPort[];
  readonly robber: number | null;
  readonly pirate: number | null;
}

export interface MapPart {
  readonly key: string;
  readonly value: number | readonly number[];
  /** The field of the map that it is made from. */
  readonly field: keyof BoardMap;
  /** Where in the map one number of its array comes from. */
  readonly originOf?: (at: number) => JsonPath;
}

/** The parts that a map's own fields make. */
export const FIELD_OF_PART: ReadonlyMap<string, string> = new Map([
  ["HL", "hexes"],
  ["NL", "hexes"],
  ["LH", "hexes"],
  ["PL", "ports"],
  ["RH", "robber"],
  ["PH", "pirate"],
]);

/** Stands for a facing that is left out and cannot be worked out, so that no guess is ever sent. */
export const NO_FACING = 0;
const NONE = -1;

const HEX_FIELDS = ["coord", "terrain", "dice"];
const PORT_FIELDS = ["type", "edge", "facing"];

/** As they come out of the server's hash table. */
const SERVER_ORDER = "PP HL CV LS N1 N2 N3 CE RH RX PH AL LH PL NL VS VE".split(" ");

/** Keys that the server does not send come last, in the order given. */
export function inServerOrder<Keyed extends { readonly key: string }>(parts: readonly Keyed[]): Keyed[] {
  const rankOf = ({ key }: Keyed): number =>
    SERVER_ORDER.includes(key) ? SERVER_ORDER.indexOf(key) : SERVER_ORDER.length;
  return parts.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function partsOfMap(map: BoardMap): MapPart[] {
  return map.encoding === SEA_ENCODING ? seaParts(map) : classicParts(map);
}

function seaParts({ hexes, ports, robber, pirate }: BoardMap): MapPart[] {
  const parts: MapPart[] = [];
  if (robber !== null) parts.push({ key: "RH", value: robber, field: "robber" });
  if (pirate !== null) parts.push({ key: "PH", value: pirate, field: "pirate" });
  if (hexes.length > 0) {
    const value: number[] = [];
    for (const { coord, terrain, dice } of hexes) value.push(coord, TERRAINS.indexOf(terrain), dice ?? 0);
    const originOf = (at: number): JsonPath => ["hexes", Math.floor(at / 3), HEX_FIELDS[at % 3] ?? ""];
    parts.push({ key: "LH", value, field: "hexes", originOf });
  }
  if (ports.length > 0) {
    const land = new Set(hexes.filter(({ terrain }) => terrain !== "water").map(({ coord }) => coord));
    const value = [
      ...ports.map(({ type }) => PORT_TYPES.indexOf(type)),
      ...ports.map(({ edge }) => edge),
      ...ports.map(({ edge, facing }) => facing ?? facingTheLand(edge, land)),
    ];
    const { length } = ports;
    const originOf = (at: number): JsonPath => ["ports", at % length, PORT_FIELDS[Math.floor(at / length)] ?? ""];
    parts.push({ key: "PL", value, field: "ports", originOf });
  }
  return parts;
}

function facingTheLand(edge: number, landHexes: ReadonlySet<number>): number {
  const facing = FACINGS.find((it) => {
    const { land, sea } = SEA_GRID.portHexes(edge, it);
    return landHexes.has(land) && !landHexes.has(sea) && allowsFacing(edge, it);
  });
  return facing ?? NO_FACING;
}

function classicParts({ messageType, encoding, hexes, ports, robber }: BoardMap): MapPart[] {
  const isOld = messageType === LAYOUT;
  const [terrainKey, diceKey, robberKey] = classicKeysOf(messageType);
  const portAt = (place: { edge: number }): number => ports.findIndex(({ edge }) => edge === place.edge);
  const cells = CELLS.map(({ index, coord }) => {
    const place = encoding === SMALL_ENCODING ? SMALL_BOARD_PORTS.find(({ cell }) => cell === index) : undefined;
    const port = place && ports[portAt(place)];
    if (place && port) {
      const terrain = numberOfPort({ type: PORT_TYPES.indexOf(port.type), facing: place.facing });
      return { terrain, dice: NONE, origin: ["ports", portAt(place), "type"] };
    }
    const at = hexes.findIndex((hex) => hex.coord === coord);
    const { terrain = "water", dice = null } = hexes[at] ?? {};
    const number = dice !== null && isOld ? DICE_NUMBERS.indexOf(dice) : (dice ?? NONE);
    return { terrain: classicNumberOf(terrain), dice: number, origin: ["hexes", at] };
  });
  const fromCells = (key: string, column: "terrain" | "dice"): MapPart => ({
    key,
    value: cells.map((cell) => cell[column]),
    field: "hexes",
    originOf: (at) => [...(cells[at]?.origin ?? []), column],
  });
  const parts = [fromCells(terrainKey, "terrain"), fromCells(diceKey, "dice")];
  parts.push({ key: robberKey, value: robber ?? NONE, field: "robber" });
  if (encoding === LARGE_ENCODING && ports.length > 0) {
    const order = LARGE_BOARD_PORTS.map(portAt);
    const value = order.flatMap((at) => ports[at] ?? []).map(({ type }) => PORT_TYPES.indexOf(type));
    parts.push({ key: "PL", value, field: "ports", originOf: (at) => ["ports", order[at] ?? NONE, "type"] });
  }
  return parts;
}

function classicNumberOf(terrain: Terrain): number {
  if (terrain === "water") return WIRE_WATER;
  return terrain === "desert" ? WIRE_DESERT : TERRAINS.indexOf(terrain);
}
