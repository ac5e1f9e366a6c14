import { shapeOf } from "../replay/pieces.js";
import type { MoveRule } from "./shared/kinds.js";
import { islandGame, pieceInWords } from "./shared/pieces.js";
import { inBothBases } from "./shared/words.js";

export const pieceOffBoard: MoveRule = {
  code: "board/piece-off-board",
  severity: "error",
  summary: "A piece is put where the board has no place for it.",
  explanation: `
    A settlement, city or fortress stands on a corner of a land hex, and fog counts as land. A road or ship lies on a
    side of a hex: a land hex on a classic board, and on a sea board any hex within the size that the log gives.

    Most coordinates are hexadecimal in the text form, and all are decimal on the wire and in a save.`,
  examples: { bad: islandGame("1009|0,1,2056"), good: islandGame("1009|0,1,1028") },
  check({ arriving: piece, placed, game }, report) {
    if (piece === undefined || placed) return;
    const { isSea, message } = game.position.layout;
    const { source } = message;
    const wanted =
      shapeOf(piece.kind) === "node" ? "corner of a land hex" : isSea ? "edge of this board" : "side of a land hex";
    report(piece, () => ({
      message: `${pieceInWords(piece)} is on ${inBothBases(piece.coord)}, which is no ${wanted}`,
      help: piece.end === source.text.length ? "the file ends here, so this line may be cut short" : undefined,
    }));
  },
};
