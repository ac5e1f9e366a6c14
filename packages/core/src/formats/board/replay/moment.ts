// A game as it stands after one line of a log, or in a save.

import { Refusal } from "../../../base/refusal.js";
import type { Source } from "../../../base/source.js";
import { inputAdvice, waysOut } from "../../../base/ways-out.js";
import { counted, quoted } from "../../../base/words.js";
import type { BoardFile } from "../model/link.js";
import { logEntries, mayHaveMoves } from "../syntax/log-entries.js";
import type { Entry } from "../syntax/moves.js";
import { reasonToSkip, type Skip } from "./audience.js";
import { Game, hasStarted, type StartedGame } from "./game.js";
import { Position } from "./position.js";
import { Replay } from "./replay.js";
import type { Judge } from "./steps.js";

export interface Moment {
  readonly game: StartedGame;
  /** Missing for a save, and for board JSON. */
  readonly line: number | undefined;
  /** The message on that line, if there is one, and why it changed nothing, if so. */
  readonly event: { readonly entry: Entry; readonly skip: Skip | undefined } | undefined;
  /** How many messages up to there could not be read. */
  readonly unreadable: number;
}

export interface When {
  /** By default the last; or, where the file goes on to a game with no layout, the last of the game before. */
  readonly line?: number | undefined;
  /** By default, the one that the log has last spoken of. */
  readonly game?: string | undefined;
}

/** Nothing if no game has a layout by then. */
export function findMoment(file: BoardFile, when: When, judge?: Judge): Moment | undefined {
  if (file.syntax.json) return momentInJson(file, when);
  return file.isSave ? momentInSave(file, when, judge) : momentInLog(file, when, judge);
}

/** Says why `findMoment` found none. */
export function noMoment(file: BoardFile, { line, game }: When): Refusal {
  const ofGame = game === undefined ? "" : ` of game ${quoted(game)}`;
  const damaged = counted(file.unreadable, "board message");
  const hint = file.unreadable > 0 ? ` ${damaged} cannot be read; ${waysOut.check} to see why.` : "";
  const lines: number[] = [];
  for (const { board } of file.boards()) {
    if (!board.isEmpty && (game === undefined || board.message.game === game)) lines.push(board.line);
  }
  if (line === undefined || lines.length === 0) {
    return new Refusal("invalid", `There is no layout${ofGame} with land in this file, so no game to replay.${hint}`);
  }
  const next = lines.find((at) => at > line);
  const [which, at] = next === undefined ? ["last", lines.at(-1)] : ["next", next];
  const other = game === undefined ? ` If the line is about another game, ${inputAdvice.nameGame}.` : "";
  const cause = which === "last" ? `: the board was reset, or a new game is forming.${other}` : " yet.";
  const problem = `At line ${line} the game has no layout${cause} The ${which} layout${ofGame} is at line ${at}.`;
  return new Refusal("invalid", problem + hint);
}

function momentInJson(file: BoardFile, { line, game: name }: When): Moment | undefined {
  if (line !== undefined) throw new Refusal("invalid", "Board JSON has no moves, so it takes no `line`.");
  for (let index = file.syntax.messages.length - 1; index >= 0; index--) {
    const board = file.boardAt(index);
    if (board === undefined || board.isEmpty || (name !== undefined && name !== board.message.game)) continue;
    return { game: new Game(board.message.game, new Position(board)), line, event: undefined, unreadable: 0 };
  }
  return undefined;
}

function momentInSave(file: BoardFile, { line, game: name }: When, judge: Judge | undefined): Moment | undefined {
  if (line !== undefined) throw new Refusal("invalid", "A saved game has one state, so it takes no `line`.");
  const { current: game, tally } = Replay.of(file, judge);
  if (!hasStarted(game) || (name !== undefined && name !== game.name)) return undefined;
  return { game, line: undefined, event: undefined, unreadable: tally.unreadable };
}

function momentInLog(file: BoardFile, when: When, judge: Judge | undefined): Moment | undefined {
  const { source } = file.syntax;
  const lastLine = lastLineOf(source);
  const { line = lastLine } = when;
  if (line > lastLine) {
    throw new Refusal("invalid", `There is no line ${line}: the file has ${counted(lastLine, "line")}.`);
  }
  const { replay, event, later } = replayTo(file, line, when.game, judge);
  const { current, lastStarted, tally } = replay;
  if (hasStarted(current)) {
    restorePorts(current, later);
    return { game: current, line, event, unreadable: tally.unreadable };
  }
  if (when.line !== undefined || lastStarted === undefined) return undefined;
  return { game: lastStarted, line: source.lineAt(lastStarted.end), event: undefined, unreadable: tally.unreadable };
}

/** Plays a log up to the end of a line. `later` gives the messages after it. */
export function replayTo(
  file: BoardFile,
  line: number,
  onlyGame?: string,
  judge?: Judge,
): { replay: Replay; event: Moment["event"]; later: Iterable<Entry> } {
  const { source } = file.syntax;
  const { start, end } = source.lines.span(line);
  const skipsAhead = onlyGame === undefined && !mayHaveMoves(file.syntax);
  const entries = logEntries(file.syntax, skipsAhead ? lastBoardBefore(file, end) : 0);
  const replay = new Replay(file, judge);
  let event: Moment["event"];
  let next = entries.next().value;
  for (; next !== undefined && next.start <= end; next = entries.next().value) {
    const isWanted = onlyGame === undefined || next.game === undefined || next.game === onlyGame;
    const skip = isWanted ? replay.play(next) : "other-game";
    if (next.start >= start) event = { entry: next, skip };
  }
  replay.finish();
  return { replay, event, later: next ? following(next, entries) : [] };
}

/** A line end at the end of a file starts no line. */
function lastLineOf(source: Source): number {
  const { line, column } = source.lines.position(source.text.length);
  return column === 1 && line > 1 ? line - 1 : line;
}

/** The index of the last message with land that starts by an offset, or else of the first message. */
function lastBoardBefore(file: BoardFile, offset: number): number {
  let index = file.syntax.messages.indexAt(offset);
  while (index > 0 && (file.boardAt(index)?.isEmpty ?? true)) index--;
  return index;
}

function* following(first: Entry, rest: Iterable<Entry>): Iterable<Entry> {
  yield first;
  yield* rest;
}

/**
 * A recorded Forgotten Tribe layout has the ports as they stood when the log was written. So on each edge that no move
 * has touched yet, the first move still to come tells what is there now.
 */
function restorePorts(game: StartedGame, later: Iterable<Entry>): void {
  const { position } = game;
  if (!position.layout.parts.has("CE")) return;
  for (const entry of later) {
    const { move } = entry;
    if (move.kind === "header") return;
    if (entry.game !== game.name || entry.audience === "joining" || reasonToSkip(entry, game)) continue;
    if (move.kind === "reset" || move.kind === "layout") return;
    if ((move.kind !== "take-port" && move.kind !== "place-port") || position.settledEdges.has(move.edge)) continue;
    position.setPort(move.edge, move.kind === "take-port" ? move.type : undefined);
  }
}
