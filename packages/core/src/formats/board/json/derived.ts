// The fields of a board's JSON that are worked out from its parts, and how to tell that one has been edited.

import CRC32 from "crc-32";
import type { Board, PortType, Terrain } from "../model/board.js";

const DERIVED_FIELDS = ["hexes", "ports", "robber", "pirate"] as const;
export type DerivedField = (typeof DERIVED_FIELDS)[number];

export interface Derived {
  readonly hexes: { coord: number; terrain: Terrain; dice: number | null }[];
  readonly ports: { type: PortType; edge: number; facing: number; nodes: number[] | null }[];
  readonly robber: number | null;
  readonly pirate: number | null;
}

/** Where a field says something else than the parts. `undefined` on either side means that it is not there. */
export interface Difference {
  readonly path: readonly (string | number)[];
  readonly given: unknown;
  readonly fromParts: unknown;
}

/** In the order that `derivedFrom` gives them, which a JSON tool may change. */
const ITEM_KEYS = ["coord", "terrain", "dice", "type", "edge", "facing", "nodes"];

export function derivedFrom(board: Board): Derived {
  const { ports, robber, pirate } = board;
  return {
    hexes: board.sortedHexes().map(({ coord, terrain, dice }) => ({ coord, terrain, dice })),
    ports: ports.map((port) => ({
      type: port.type,
      edge: port.edge,
      facing: port.facing,
      nodes: board.portNodes(port),
    })),
    robber: robber && robber.coord > 0 ? robber.coord : null,
    pirate: pirate?.coord ?? null,
  };
}

/** One for each of `DERIVED_FIELDS`. */
export function checksumsOf(derived: Derived): number[] {
  return DERIVED_FIELDS.map((field) => checksumOf(JSON.stringify(derived[field])));
}

/**
 * The first edit to a derived field that the parts do not have. A field that still has the checksum it was written
 * with was not edited: where it differs, the parts were.
 */
export function firstLostEdit(json: Readonly<Record<string, unknown>>, derived: Derived): Difference | undefined {
  const checksums: unknown[] = Array.isArray(json.checksums) ? json.checksums : [];
  for (const [at, field] of DERIVED_FIELDS.entries()) {
    const given = json[field];
    const difference = given === undefined ? undefined : differenceIn(field, given, derived[field]);
    if (difference && checksumOf(JSON.stringify(given, ITEM_KEYS)) !== checksums[at]) return difference;
  }
  return undefined;
}

function checksumOf(json: string): number {
  return CRC32.str(json) >>> 0;
}

function differenceIn(field: DerivedField, given: unknown, fromParts: Derived[DerivedField]): Difference | undefined {
  if (Array.isArray(given) && Array.isArray(fromParts)) return differenceInList(field, given, fromParts);
  return given === fromParts ? undefined : { path: [field], given, fromParts };
}

/** Items are paired by their place on the board, so their order in the list means nothing. */
function differenceInList(
  field: DerivedField,
  given: readonly unknown[],
  fromParts: readonly Readonly<Record<string, unknown>>[],
): Difference | undefined {
  const placeKey = field === "hexes" ? "coord" : "edge";
  // Several ports may be lifted off the board, and so have the same place.
  const unpaired = new Map<unknown, Readonly<Record<string, unknown>>[]>();
  for (const item of fromParts) {
    const atPlace = unpaired.get(item[placeKey]) ?? [];
    unpaired.set(item[placeKey], atPlace);
    atPlace.push(item);
  }
  for (const [index, item] of given.entries()) {
    const members: Record<string, unknown> = typeof item === "object" ? { ...item } : {};
    const partner = unpaired.get(members[placeKey])?.shift();
    if (partner === undefined) return { path: [field, index], given: item, fromParts: undefined };
    const key = Object.keys(partner).find(
      (it) => it in members && JSON.stringify(members[it]) !== JSON.stringify(partner[it]),
    );
    if (key) return { path: [field, index, key], given: members[key], fromParts: partner[key] };
  }
  const [missing] = [...unpaired.values()].flat();
  return missing && { path: [field], given: undefined, fromParts: missing };
}
