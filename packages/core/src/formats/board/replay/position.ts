import { type Board, LIFTED, PORT_TYPES, type PortType, type Terrain } from "../model/board.js";
import { FACINGS, type Grid } from "../model/grid.js";
import { Pieces } from "./pieces.js";

export interface HexState {
  readonly coord: number;
  readonly terrain: Terrain;
  readonly dice: number | null;
}

export interface PortState {
  readonly type: PortType;
  readonly edge: number;
  readonly facing: number;
}

/** What a special edge gives, from JSettlers' type 1 on. */
export const EDGE_REWARDS = ["development card", "victory point"] as const;
export type EdgeReward = (typeof EDGE_REWARDS)[number];

const FULL_STRENGTH = 3;
const REWARD_LISTS = { CE: "development card", VE: "victory point" } as const;

/** A layout, as moves have changed it, and the pieces on it. */
export class Position {
  readonly layout: Board;
  readonly grid: Grid;
  readonly pieces: Pieces = new Pieces();
  /** By coordinate. A classic board has only its land here. */
  readonly hexes: Map<number, HexState>;
  /** By edge, those that are on the board. */
  readonly ports: Map<number, PortState> = new Map();
  /** The edges of which a move has told whether they have a port. */
  readonly settledEdges: Set<number> = new Set();
  readonly specialEdges: Map<number, EdgeReward> = new Map();
  /** Each village's cloth, by node. */
  readonly cloth: Map<number, number> = new Map();
  /** By node, the strength of each fortress that has had it changed. */
  readonly strengths: Map<number, number> = new Map();
  clothSupply: number | undefined;
  robber: number | undefined;
  pirate: number | undefined;

  constructor(layout: Board) {
    this.layout = layout;
    this.grid = layout.grid;
    this.hexes = new Map(layout.hexes);
    this.robber = layout.robber && layout.robber.coord > 0 ? layout.robber.coord : undefined;
    this.pirate = layout.pirate?.coord;
    for (const port of layout.ports) if (port.edge !== LIFTED) this.ports.set(port.edge, port);
    for (const [key, reward] of Object.entries(REWARD_LISTS)) {
      for (const { coord } of layout.list(key)) this.specialEdges.set(coord, reward);
    }
    const [supply, startingCloth = 0] = layout.array("CV")?.value ?? [];
    this.clothSupply = supply;
    for (const { coord } of layout.villages) this.cloth.set(coord, startingCloth);
  }

  /** How many things it holds, as a measure of its memory. */
  get size(): number {
    const { hexes, pieces, ports, settledEdges, specialEdges, cloth, strengths } = this;
    return hexes.size + pieces.count + ports.size + settledEdges.size + specialEdges.size + cloth.size + strengths.size;
  }

  terrainAt(hex: number): Terrain {
    return this.hexes.get(hex)?.terrain ?? "water";
  }

  /** Fog may turn out to be either land or water, so it counts as both. */
  mayBeLand(hex: number): boolean {
    return this.terrainAt(hex) !== "water";
  }

  mayBeWater(hex: number): boolean {
    return this.terrainAt(hex) === "water" || this.terrainAt(hex) === "fog";
  }

  hasVillageAt(node: number): boolean {
    return this.cloth.has(node);
  }

  strengthAt(fortress: number): number {
    return this.strengths.get(fortress) ?? FULL_STRENGTH;
  }

  /** Puts a port of a type on an edge, facing the land beside it; or with no type, leaves the edge without one. */
  setPort(edge: number, typeNumber: number | undefined): void {
    const type = typeNumber === undefined ? undefined : PORT_TYPES[typeNumber];
    const facing = FACINGS.find((facing) => this.mayBeLand(this.grid.portHexes(edge, facing).land));
    if (type && facing) this.ports.set(edge, { type, edge, facing });
    else this.ports.delete(edge);
    this.settledEdges.add(edge);
  }
}
