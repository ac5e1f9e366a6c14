import type { Analysis, SummaryRow } from "../report/checked.js";
import { counted, formatCount } from "../text/words.js";
import { drawBoard } from "./draw/picture.js";
import type { BoardFile } from "./model/board-file.js";
import { setUpInWords, titleOf } from "./query/describe.js";

const MOST_BOARDS_LISTED = 20;

/** Goes through the file's boards, which checks them. */
export function analyse(file: BoardFile): Analysis {
  const listed: SummaryRow[] = [];
  for (const { board, number, errors } of file.boards()) {
    if (number > MOST_BOARDS_LISTED) continue;
    const text = `line ${board.line}, ${titleOf(board)}: ${setUpInWords(board)}`;
    listed.push({ label: `board ${number}`, text, role: errors > 0 ? "error" : "good" });
  }
  const { count, unreadable, latest } = file;
  return {
    summary: { boards: count, unreadableMessages: unreadable },
    rows(limit): SummaryRow[] {
      const shown = listed.slice(0, limit);
      const total = {
        label: "Boards",
        text:
          formatCount(count) + (unreadable > 0 ? `, and ${counted(unreadable, "message")} that cannot be read` : ""),
      };
      const more = {
        label: "",
        text: `and ${formatCount(count - shown.length)} more; \`board decode\` gives them all`,
      };
      return [total, ...shown, ...(count > shown.length ? [more] : [])];
    },
    ...(latest && !latest.board.isEmpty && { picture: () => drawBoard(latest, []) }),
  };
}
