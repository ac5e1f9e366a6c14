// What a place of a board has and yields, at one moment of a game.

import { type PortType, pipsOf, produces, type Terrain } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { type Neighbours, neighboursOf } from "../query/geometry.js";
import type { PieceKind } from "../syntax/moves.js";
import { buildingsNextTo } from "./placement.js";
import type { Position } from "./position.js";

export interface PlaceFacts extends Neighbours {
  readonly kind: Shape;
  readonly coord: number;
  readonly pips: number;
  /** The hex itself, or the land that touches the place. */
  readonly land: { coord: number; terrain: Terrain; dice: number | null; pips: number; hasRobber: boolean }[];
  readonly port: PortType | null;
  readonly piece: { kind: PieceKind | "village" | "robber" | "pirate"; player: number | null } | null;
  readonly free: boolean | null;
}

/** Knows a position's places. It must not be used once the position has changed. */
export class Places {
  private readonly position: Position;
  private readonly portsByNode = new Map<number, PortType>();
  private readonly portsByHex = new Map<number, PortType>();

  constructor(position: Position) {
    this.position = position;
    const { grid } = position;
    for (const { type, edge, facing } of position.ports.values()) {
      for (const node of grid.ends(edge)) this.portsByNode.set(node, type);
      this.portsByHex.set(grid.portHexes(edge, facing).sea, type);
    }
  }

  factsOf(kind: Shape, coord: number): PlaceFacts {
    const { position } = this;
    const neighbours = neighboursOf(position.grid, kind, coord);
    const land = (kind === "hex" ? [coord] : neighbours.hexes)
      .filter((hex) => position.mayBeLand(hex))
      .map((hex) => ({
        coord: hex,
        terrain: position.terrainAt(hex),
        dice: position.hexes.get(hex)?.dice ?? null,
        pips: pipsAt(position, hex),
        hasRobber: hex === position.robber,
      }));
    const port =
      kind === "edge"
        ? position.ports.get(coord)?.type
        : (kind === "hex" ? this.portsByHex : this.portsByNode).get(coord);
    const piece = this.pieceAt(kind, coord);
    return {
      kind,
      coord,
      ...neighbours,
      pips: land.reduce((sum, { pips }) => sum + pips, 0),
      land,
      port: port ?? null,
      piece,
      free: kind === "node" ? land.length > 0 && !piece && buildingsNextTo(position, coord).length === 0 : null,
    };
  }

  /** Every corner of land or fog: most pips first, and then by coordinate. */
  rankedNodes(): number[] {
    const { position } = this;
    const pipsByNode = new Map<number, number>();
    for (const hex of position.hexes.keys()) {
      for (const node of position.mayBeLand(hex) ? neighboursOf(position.grid, "hex", hex).nodes : []) {
        pipsByNode.set(node, (pipsByNode.get(node) ?? 0) + pipsAt(position, hex));
      }
    }
    return [...pipsByNode].sort(([a, pipsOfA], [b, pipsOfB]) => pipsOfB - pipsOfA || a - b).map(([node]) => node);
  }

  private pieceAt(kind: Shape, coord: number): PlaceFacts["piece"] {
    const { position } = this;
    if (kind === "hex") {
      const roamer = (["robber", "pirate"] as const).find((name) => position[name] === coord);
      return roamer ? { kind: roamer, player: null } : null;
    }
    const piece = position.pieces.at(kind, coord).at(-1);
    if (piece) return { kind: piece.kind, player: piece.player };
    return kind === "node" && position.hasVillageAt(coord) ? { kind: "village", player: null } : null;
  }
}

/** In how many of 36 rolls a hex produces, were the robber elsewhere. */
export function pipsAt({ hexes }: Position, coord: number): number {
  const hex = hexes.get(coord);
  return hex?.dice && produces(hex.terrain) ? pipsOf(hex.dice) : 0;
}
