import type { BoardFile } from "../model/link.js";
import { mayHaveMoves } from "../syntax/log-entries.js";
import { Replay, type Tally } from "./replay.js";
import type { Judge } from "./steps.js";

/** Spares a file's summary a second replay. */
const tallies = new WeakMap<BoardFile, Tally>();

/** Shows a judge every move of a file. */
export function replayAll(file: BoardFile, judge?: Judge): Tally {
  const hasMoves = file.isSave || mayHaveMoves(file.syntax);
  const { tally } = hasMoves ? Replay.of(file, judge) : new Replay(file);
  tallies.set(file, tally);
  return tally;
}

export function tallyOf(file: BoardFile): Tally {
  return tallies.get(file) ?? replayAll(file);
}
