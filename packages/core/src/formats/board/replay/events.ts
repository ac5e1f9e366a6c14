import { capitalised } from "../../../base/words.js";
import type { BoardFile } from "../model/link.js";
import type { GameEvent } from "../results.js";
import { logEntries } from "../syntax/log-entries.js";
import { hasStarted } from "./game.js";
import type { When } from "./moment.js";
import { entryInWords } from "./move-words.js";
import { Replay } from "./replay.js";

/** The lines of a log that move a game on once it has a layout. A save and board JSON have none. */
export function* eventsIn(file: BoardFile, when: When): Iterable<GameEvent> {
  const { source, json } = file.syntax;
  if (json || file.isSave) return;
  const replay = new Replay(file);
  for (const entry of logEntries(file.syntax)) {
    const line = source.lineAt(entry.start);
    if (when.line !== undefined && line > when.line) return;
    if (when.game !== undefined && entry.game !== undefined && entry.game !== when.game) continue;
    if (replay.play(entry) || entry.move.kind === "other" || entry.move.kind === "built") continue;
    const game = replay.gameOf(entry);
    if (hasStarted(game)) yield { line, text: `${capitalised(entryInWords(game, entry))}.` };
  }
}
