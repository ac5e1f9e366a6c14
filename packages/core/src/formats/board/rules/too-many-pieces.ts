import type { PieceKind } from "../syntax/moves.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame } from "./shared/pieces.js";

const SUPPLY = new Map<PieceKind, { most: number; plural: string }>([
  ["road", { most: 15, plural: "roads" }],
  ["ship", { most: 15, plural: "ships" }],
  ["settlement", { most: 5, plural: "settlements" }],
  ["city", { most: 4, plural: "cities" }],
]);

const ships = (count: number): string =>
  islandGame(...Array.from({ length: count }, (_, at) => `1009|0,3,${2049 + at}`));

export const tooManyPieces: MoveRule = {
  code: "board/too-many-pieces",
  severity: "warning",
  summary: "A player has more pieces of one kind than the game gives them.",
  explanation: `
    Each player has 15 roads, 15 ships, 5 settlements and 4 cities. The server's debug command for free placement
    ignores that, and a conquered fortress may become a sixth settlement.`,
  examples: { bad: ships(16), good: ships(15) },
  check(step, report) {
    const piece = step.entry.move.kind === "put" && step.listedIn !== "catch-up" ? step.placed : undefined;
    const supply = piece && SUPPLY.get(piece.kind);
    if (piece === undefined || supply === undefined) return;
    const { pieces } = step.game.position;
    const count = pieces.countOf(piece.player, piece.kind) + 1;
    if (count <= supply.most || pieces.find(piece, piece.kind)) return;
    if (piece.kind === "settlement" && pieces.find(piece, "fortress")) return;
    report(piece, () => ({
      message: `this gives seat ${piece.player} ${count} ${supply.plural}, but a player has only ${supply.most}`,
    }));
  },
};
