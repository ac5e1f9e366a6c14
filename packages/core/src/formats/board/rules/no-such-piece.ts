import { shapeOf } from "../replay/pieces.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, pieceInWords, placeInBothBases } from "./shared/pieces.js";

const VERBS = { sail: "move", remove: "remove", undo: "take back" };

export const noSuchPiece: MoveRule = {
  code: "board/no-such-piece",
  severity: "error",
  summary: "A piece that is not there is moved, removed or taken back.",
  explanation: `
    The player must have a piece of that type in that place. If the line that put it there is missing from the log,
    the replay lacks the piece. \`SOCRemovePiece\` has a decimal coordinate even in the text form.`,
  examples: {
    bad: islandGame("1009|0,3,1030", "1093|0,3,1031,1032"),
    good: islandGame("1009|0,3,1030", "1093|0,3,1030,1032"),
  },
  check({ entry: { move }, game: { position } }, report) {
    if (move.kind !== "sail" && move.kind !== "remove" && move.kind !== "undo") return;
    const { piece } = move;
    if (position.pieces.find(piece, piece.kind)) return;
    const others = position.pieces.at(shapeOf(piece.kind), piece.coord);
    report(piece, () => ({
      message: `seat ${piece.player} has no ${piece.kind} on ${placeInBothBases(piece)} to ${VERBS[move.kind]}`,
      related: others.map((other) => ({ message: `${pieceInWords(other)} is there`, span: other })),
    }));
  },
};
