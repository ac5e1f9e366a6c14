import type { Span } from "../../../base/span.js";
import { isScalarKey } from "../syntax/keys.js";
import type { Message, Part, ValueAt } from "../syntax/message.js";
import { ValueSpans } from "../syntax/value-spans.js";
import { CLASSIC_GRID, type Grid, SEA_GRID, type Shape } from "./grid.js";
import { allowsLength, classicKeysOf, SEA_ENCODING } from "./parts.js";

/** In the order of their numbers in `LH`. */
export const TERRAINS = ["water", "clay", "ore", "sheep", "wheat", "wood", "desert", "gold", "fog"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const PORT_TYPES = ["generic", "clay", "ore", "sheep", "wheat", "wood"] as const;
export type PortType = (typeof PORT_TYPES)[number];

export const DICE_NUMBERS: readonly number[] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
/** The edge of a port that has been lifted off the board. */
export const LIFTED = -1;

/** A coordinate, and the number that gave it. */
export interface Located extends ValueAt {
  readonly coord: number;
}

/** A hex or a classic board's cell as the message gives it, valid or not. */
export interface Tile extends Located {
  readonly terrain: Terrain | undefined;
  /** The place of its terrain in `TERRAINS`, for counting. */
  readonly terrainCode: number;
  readonly dice: number | null;
  /** Whether the message says that it has no dice number. `dice` is also null when that is invalid or missing. */
  readonly isBlank: boolean;
}

export interface Hex extends Tile {
  readonly terrain: Terrain;
}

/** A port as the message gives it, valid or not. */
export interface ListedPort {
  readonly type: PortType | undefined;
  readonly edge: number;
  readonly facing: number;
  readonly typeAt: ValueAt;
  readonly edgeAt: ValueAt;
  readonly facingAt: ValueAt;
}

export interface Port extends ListedPort {
  readonly type: PortType;
}

export interface Village extends Located {
  readonly dice: number;
}

export interface InvalidCoordinate extends Located {
  /** What it had to be. */
  readonly shape: Shape;
}

export interface ArrayPart extends Part {
  readonly value: readonly number[];
}

/** What a message's numbers mean. Only `decodeBoard` changes it. */
export class Board {
  readonly message: Message;
  readonly grid: Grid;
  /** The last part with each key, which is the one that JSettlers keeps. */
  readonly parts: ReadonlyMap<string, Part>;

  /** By coordinate. A classic board has only its land here. */
  readonly hexes: Map<number, Hex> = new Map();
  readonly ports: Port[] = [];
  readonly villages: Village[] = [];
  /** The coordinates of `PP`, `LS`, `CE`, `VE`, and the `N` and `E` lists, by key. */
  readonly lists: Map<string, Located[]> = new Map();
  robber: Located | undefined = undefined;
  pirate: Located | undefined = undefined;

  // The fields above hold only what is valid. These tell the rules of the rest.
  readonly tiles: Tile[] = [];
  readonly listedPorts: ListedPort[] = [];
  readonly invalidCoordinates: InvalidCoordinate[] = [];
  readonly invalidDice: ValueAt[] = [];
  readonly missingKeys: string[] = [];
  /** False when the hexes have faults, so that what depends on where the land is cannot be judged. */
  landIsKnown = true;

  private readonly valueSpans: ValueSpans;

  constructor(message: Message) {
    this.message = message;
    this.grid = this.isSea ? SEA_GRID : CLASSIC_GRID;
    const parts = new Map<string, Part>();
    for (const part of message.parts) parts.set(part.key, part);
    this.parts = parts;
    this.valueSpans = new ValueSpans(message);
  }

  get isSea(): boolean {
    return this.message.encoding === SEA_ENCODING;
  }

  /** As the server sends it before the game starts. */
  get isEmpty(): boolean {
    return this.hexes.size === 0;
  }

  get line(): number {
    return this.message.source.lineAt(this.message.start);
  }

  spanOf(value: ValueAt): Span {
    return this.valueSpans.of(value);
  }

  /** The number that gives a tile's terrain. */
  terrainValue({ part, at }: Tile): ValueAt {
    return { part, at: this.isSea ? at + 1 : at };
  }

  /** The number that gives a tile's dice number; or its terrain's, on a classic board that lacks them. */
  diceValue({ part, at }: Tile): ValueAt {
    if (this.isSea) return { part, at: at + 2 };
    return { part: this.array(classicKeysOf(this.message.messageType)[1]) ?? part, at };
  }

  /** The part with this key, if it is an array of a length that it may have. */
  array(key: string): ArrayPart | undefined {
    const part = this.parts.get(key);
    return part && isArray(part) && allowsLength(key, this.message.encoding, part.value.length) ? part : undefined;
  }

  /** The coordinate in the part with this key, if that is a single number. */
  scalar(key: string): Located | undefined {
    const part = this.parts.get(key);
    return typeof part?.value === "number" ? { part, at: 0, coord: part.value } : undefined;
  }

  sortedHexes(): Hex[] {
    return [...this.hexes.values()].sort((a, b) => a.coord - b.coord);
  }

  /** A hex that is not listed is water. */
  terrainAt(coord: number): Terrain {
    return this.hexes.get(coord)?.terrain ?? "water";
  }

  /** Fog counts as land. */
  isLand(coord: number): boolean {
    return this.terrainAt(coord) !== "water";
  }

  list(key: string): readonly Located[] {
    return this.lists.get(key) ?? [];
  }

  portNodes({ edge }: Port): [number, number] | null {
    return edge === LIFTED ? null : this.grid.ends(edge);
  }
}

export function isArray(part: Part): part is ArrayPart {
  return typeof part.value === "object";
}

/** Whether a part that JSettlers defines is a single number or an array, as its key demands. */
export function hasRightShape({ key, value }: Part): boolean {
  return isScalarKey(key) === (typeof value === "number");
}

export function hasTerrain(tile: Tile): tile is Hex {
  return tile.terrain !== undefined;
}

export function hasType(port: ListedPort): port is Port {
  return port.type !== undefined;
}

export function isDiceNumber(number: number): boolean {
  return number >= 2 && number <= 12 && number !== 7;
}

/** The place of a dice number in `DICE_NUMBERS`. */
export function diceCodeOf(dice: number): number {
  return dice < 7 ? dice - 2 : dice - 3;
}

/** In how many of two dice's 36 rolls a number comes up. */
export function pipsOf(dice: number): number {
  return 6 - Math.abs(7 - dice);
}

export function produces(terrain: Terrain): boolean {
  return terrain !== "water" && terrain !== "desert" && terrain !== "fog";
}
