import { produces, TERRAINS, type Terrain } from "../model/board.js";
import { pipsAt } from "./places.js";
import type { Position } from "./position.js";

/** What one seat gets in 36 rolls, were each total to come up as often as chance has it. */
export interface Yield {
  readonly resource: Terrain;
  readonly pips: number;
  /** The part of `pips` that the robber stops. */
  readonly blocked: number;
}

const CARDS_PER_HEX = new Map([
  ["settlement", 1],
  ["city", 2],
]);

/** The resources that a seat gets any of. */
export function yieldOf(position: Position, seat: number): Yield[] {
  const yields = new Map(TERRAINS.filter(produces).map((resource) => [resource, { resource, pips: 0, blocked: 0 }]));
  for (const { kind, player, coord } of position.pieces) {
    const cards = CARDS_PER_HEX.get(kind);
    if (player !== seat || cards === undefined) continue;
    for (const hex of position.grid.hexesAt(coord)) {
      const total = yields.get(position.terrainAt(hex));
      if (total === undefined) continue;
      const pips = cards * pipsAt(position, hex);
      total.pips += pips;
      if (hex === position.robber) total.blocked += pips;
    }
  }
  return [...yields.values()].filter(({ pips }) => pips > 0);
}
