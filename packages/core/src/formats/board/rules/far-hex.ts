import { counted } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import type { Board, Located } from "../model/board.js";
import { columnOf, isSeaCoordinate, isWithinLargestBoard, rowOf } from "../model/sea-coordinates.js";
import { numberEdit } from "./shared/edits.js";
import type { BoardRule } from "./shared/kinds.js";
import { inOtherBase, wrongBaseAdvice } from "./shared/other-base.js";
import { loggedBoard } from "./shared/samples.js";
import { inBothBases } from "./shared/words.js";

export const farHex: BoardRule = {
  code: "board/far-hex",
  severity: "warning",
  summary: "A hex, or the pirate, lies outside even the largest built-in board.",
  explanation: `
    The size of the board is set by a game option, not by this message. No built-in scenario has more than 22 rows or
    24 columns, and a client throws an exception at a hex outside its board. That is fine if your game sets a larger
    size. Only the first such hex of each board is reported.`,
  suggestion:
    "Converts the coordinates to hexadecimal, if all the far hexes of a text form or a map seem to be in decimal.",
  examples: { bad: loggedBoard("LH={ 775 5 5 }"), good: loggedBoard("LH={ 307 5 5 }") },
  needsLand: true,
  check(board, report) {
    const far = board.isSea ? board.tiles.filter(({ coord }) => !isWithinLargestBoard(coord)) : [];
    const [first] = far;
    const { pirate } = board;
    if (first) report(first, () => details(board, first, far));
    else if (pirate && !isWithinLargestBoard(pirate.coord)) report(pirate, () => details(board, pirate, [pirate]));
  },
};

function details(board: Board, first: Located, far: readonly Located[]): FindingDetails {
  const { coord } = first;
  const place = `hex ${inBothBases(coord)} is at row ${rowOf(coord)}, column ${columnOf(coord)}`;
  const message = `${place}, so a client throws an exception unless the game sets a board that large`;
  const fits = (other: number): boolean =>
    isSeaCoordinate("hex", other) && isWithinLargestBoard(other) && !board.hexes.has(other);
  const meant = inOtherBase(board, first, fits);
  if (meant === undefined) return { message };
  const edits = far.flatMap((hex) => {
    const other = inOtherBase(board, hex, fits);
    return other === undefined ? [] : numberEdit(board, hex, other);
  });
  const list = board.message.form === "map" ? "hexes" : "LH";
  const what = first === board.pirate ? "the pirate's hex" : `${counted(edits.length, "coordinate")} in ${list}`;
  const title = `convert ${what} from decimal to hexadecimal`;
  const { help } = wrongBaseAdvice(board, first, meant);
  return { message, help, suggestions: edits.length === far.length ? [{ title, edits }] : [] };
}
