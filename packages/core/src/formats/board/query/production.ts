import { type Board, pipsOf, produces, TERRAINS, type Terrain } from "../model/board.js";

export interface Production {
  readonly resource: Terrain;
  readonly hexes: number;
  /** In how many of 36 rolls its hexes produce, added up. */
  readonly pips: number;
}

export function productionOf(board: Board): Production[] {
  const totals = TERRAINS.map((resource) => ({ resource, hexes: 0, pips: 0 }));
  for (const { terrainCode, dice } of board.hexes.values()) {
    const total = totals[terrainCode]!;
    total.hexes++;
    if (dice !== null) total.pips += pipsOf(dice);
  }
  return totals.filter(({ resource, hexes }) => hexes > 0 && produces(resource));
}
