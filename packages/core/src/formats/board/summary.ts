import { counted, formatCount } from "../../base/words.js";
import type { Analysis, SummaryRow } from "../../contract/summary.js";
import { drawScene } from "./draw/picture.js";
import { lastScene } from "./draw/scene.js";
import { BOARD_CUTOFFS } from "./limits.js";
import { errorCounter } from "./lint.js";
import type { BoardFile, MessageTally } from "./model/link.js";
import { setUpInWords, titleOf } from "./query/describe.js";
import { tallyOf } from "./replay/tally.js";

export function analyse(file: BoardFile): Analysis {
  const latest = file.latest();
  const { placements, unjudged } = tallyOf(file);
  const hasLand = latest !== undefined && !latest.board.isEmpty;
  return {
    summary: { boards: file.count, unreadableMessages: file.unreadable, piecesChecked: placements - unjudged },
    ...reservationsAbout(file),
    rows: (limit) => rowsOf(file, Math.min(limit, BOARD_CUTOFFS.boardsListed.value)),
    ...(hasLand && { picture: () => drawScene(lastScene(file, latest), []) }),
  };
}

function rowsOf(file: BoardFile, limit: number): SummaryRow[] {
  const { count, unreadable } = file;
  const errorsIn = errorCounter(file.syntax);
  const notRead = unreadable > 0 ? `, and ${counted(unreadable, "message")} that cannot be read` : "";
  const rows: SummaryRow[] = [{ label: "Boards", text: formatCount(count) + notRead }];
  for (const numbered of file.boards()) {
    const { board, number } = numbered;
    if (number > limit) break;
    const text = `line ${board.line}, ${titleOf(board)}: ${setUpInWords(board)}`;
    rows.push({ label: `board ${number}`, text, role: errorsIn(numbered) > 0 ? "error" : "good" });
  }
  if (count > limit) {
    rows.push({ label: "", text: `and ${formatCount(count - limit)} more; \`lorecheck board decode\` lists them all` });
  }
  return [...rows, ...moveRows(file)];
}

/** Says how far the check went, so that no finding is not taken for a sound game. */
function* moveRows(file: BoardFile): Iterable<SummaryRow> {
  const { placements, unjudged } = tallyOf(file);
  if (placements === 0 && !file.isSave) return;
  const checked = placements - unjudged;
  const where = file.isSave
    ? `the places of ${counted(checked, "piece")}`
    : `${counted(checked, "placement")} and the robber's and pirate's moves`;
  yield { label: "Checked", text: where };
  const lost = unjudged > 0 ? `${counted(unjudged, "placement")} with no sound layout before; ` : "";
  const others = "hands, trades, development cards, scores, game options, whose turn it is, and whether pieces connect";
  yield { label: "Not checked", text: lost + others, ...(unjudged > 0 && { role: "warning" }) };
}

/** What the report must say even when the findings behind it are ignored. */
function reservationsAbout(file: BoardFile): Pick<Analysis, "unchecked" | "caveat" | "holdsNoData"> {
  const { source, messages } = file.syntax;
  if (messages.length === 0) return { unchecked: "it has no board layout message", holdsNoData: true };
  const some = ({ count, firstAt }: MessageTally, noun: string): string =>
    `${count === 1 ? `the ${noun}` : `${counted(count, noun)}, the first`} at line ${source.lineAt(firstAt)}`;
  const [refused, withUnknownLand] = [file.refused(), file.withUnknownLand()];
  const caveats = [];
  if (refused.count > 0) caveats.push(`JSettlers refuses or misreads ${some(refused, "message")}`);
  if (withUnknownLand.count > 0) {
    caveats.push(`errors in the hexes kept ports and pieces from being checked on ${some(withUnknownLand, "board")}`);
  }
  return {
    ...(file.count === 0 && { unchecked: "none of its boards can be read" }),
    ...(caveats.length > 0 && { caveat: caveats.join(", and ") }),
  };
}
