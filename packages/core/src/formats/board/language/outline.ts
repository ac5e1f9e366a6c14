import type { Span } from "../../../base/span.js";
import { capitalised, clipped } from "../../../base/words.js";
import type { OutlineItem } from "../../../contract/language.js";
import type { Board } from "../model/board.js";
import type { BoardFile } from "../model/link.js";
import { setUpInWords } from "../query/describe.js";
import { type Game, hasStarted } from "../replay/game.js";
import { seatInWords } from "../replay/move-words.js";
import { Replay } from "../replay/replay.js";
import { logEntries, mayHaveMoves } from "../syntax/log-entries.js";

interface GrowingItem extends OutlineItem {
  end: number;
  detail?: string;
  readonly children: GrowingItem[];
}

/** A log's games with their turns; or else a file's boards. */
export function* outline(file: BoardFile): Iterable<OutlineItem> {
  if (!file.isSave && mayHaveMoves(file.syntax)) yield* gamesIn(file);
  else for (const { board } of file.boards()) yield itemOf(board, board.message);
}

function itemOf(board: Board, { start, end }: Span): GrowingItem {
  const nameSpan = { start, end: start };
  return {
    name: clipped(board.message.game),
    detail: setUpInWords(board),
    kind: "class",
    start,
    end,
    nameSpan,
    children: [],
  };
}

/** Items may not overlap, so where games are interleaved each takes the lines up to the next layout. */
function* gamesIn(file: BoardFile): Iterable<OutlineItem> {
  const replay = new Replay(file);
  let [item, game]: [GrowingItem?, Game?] = [];
  for (const entry of logEntries(file.syntax)) {
    const { move, start, end } = entry;
    const isApplied = replay.play(entry) === undefined;
    const { current } = replay;
    if (move.kind === "header" || (move.kind === "layout" && isApplied && current !== game && hasStarted(current))) {
      if (item) yield item;
      [item, game] = hasStarted(current) ? [itemOf(current.position.layout, entry), current] : [];
    }
    if (item === undefined || game === undefined) continue;
    const turns = item.children;
    if (isApplied && current === game && move.kind === "turn") {
      const name = `${turns.length + 1}. ${capitalised(seatInWords(game, move.player))}`;
      turns.push({ name, kind: "event", start, end, nameSpan: { start, end }, children: [] });
    }
    const turn = turns.at(-1);
    item.end = end;
    if (turn) turn.end = end;
    if (turn && current === game && game.progress.dice > 0) turn.detail = `rolled ${game.progress.dice}`;
  }
  if (item) yield item;
}
