import { BOARD_LIMITS } from "../limits.js";
import type { BoardFile } from "../model/link.js";
import { logEntries } from "../syntax/log-entries.js";
import type { Entry, Piece } from "../syntax/moves.js";
import { readSavedEntries } from "../syntax/saved-entries.js";
import { reasonToSkip, type Skip } from "./audience.js";
import { Game, hasStarted, type StartedGame } from "./game.js";
import { Position } from "./position.js";
import { type Judge, judgeListed, stepOf } from "./steps.js";

/** With no board, a game takes about the memory of this many hexes. */
const GAME_SIZE = 4;

/** What a replay has been through. */
export interface Tally {
  /** Pieces that were put or moved, or listed. */
  placements: number;
  /** Those of them that had no sound layout to be judged on. */
  unjudged: number;
  unreadable: number;
}

/** Follows all the games of a file, a message at a time. */
export class Replay {
  readonly tally: Tally = { placements: 0, unjudged: 0, unreadable: 0 };
  /** The game of the last message that was applied, and the last such game that had a layout. */
  current: Game | undefined = undefined;
  lastStarted: StartedGame | undefined = undefined;
  private readonly file: BoardFile;
  private readonly judge: Judge | undefined;
  private readonly games = new Map<string, Game>();
  private held = 0;

  constructor(file: BoardFile, judge?: Judge) {
    this.file = file;
    this.judge = judge;
  }

  /** Plays a whole file, whether a log or a save. */
  static of(file: BoardFile, judge?: Judge): Replay {
    const replay = new Replay(file, judge);
    if (file.isSave) replay.load();
    else for (const entry of logEntries(file.syntax)) replay.play(entry);
    replay.finish();
    return replay;
  }

  /** Applies a message, or tells why it changes nothing. */
  play(entry: Entry): Skip | undefined {
    const { move, audience } = entry;
    // A layout that cannot be read may have lost its name too, and is then taken for the current game's.
    const name = entry.game ?? (move.kind === "layout" ? this.current?.name : undefined);
    const key = keyOf(name, entry);
    const known = key === undefined ? undefined : this.games.get(key);
    const skip = reasonToSkip(entry, known);
    if (skip === undefined && move.kind === "unreadable") {
      this.tally.unreadable++;
      this.judge?.unreadable(entry);
    }
    if (move.kind === "header") this.forgetGames();
    if (name === undefined || key === undefined || (skip && audience !== "mixed")) return skip;

    const sizeBefore = known ? sizeOf(known) : 0;
    const earlier = known ?? new Game(name, undefined);
    const game = skip ? earlier : this.apply(entry, earlier);
    if (audience === "mixed") game.previous = move;
    if (game !== known) this.games.set(key, game);
    this.hold(sizeOf(game) - sizeBefore);
    return skip;
  }

  /** The game that a message is about, as it stands now. */
  gameOf(entry: Entry): Game | undefined {
    const key = keyOf(entry.game, entry);
    return key === undefined ? this.current : this.games.get(key);
  }

  /** Judges the catch-ups that the file ends in. */
  finish(): void {
    for (const game of this.games.values()) this.endCatchUp(game);
  }

  private load(): void {
    const board = this.file.boardAt(0);
    if (board === undefined) return;
    const { source, start, end, game: name } = board.message;
    this.play({ start, end, name: "layout", audience: "joining", game: name, move: { kind: "layout", index: 0 } });
    // A list may have a piece twice, which the board would not show.
    const pieces: Piece[] = [];
    readSavedEntries(source, name, (entry) => {
      if (entry.move.kind === "put") this.file.budget.allow(BOARD_LIMITS.replayedItems, pieces.push(entry.move.piece));
      this.play(entry);
    });
    const game = this.current;
    if (!hasStarted(game)) return;
    game.isCatchingUp = false;
    game.listedUntil = source.text.length;
    if (this.judge && isJudged(game)) judgeListed(game, pieces, "save", this.judge);
  }

  /** Gives the game as it goes on, which after a layout or a reset is a new one. */
  private apply(entry: Entry, earlier: Game): Game {
    const { move, audience } = entry;
    const game = this.gameAfter(entry, earlier);
    if (game !== earlier) this.endCatchUp(earlier);
    if (move.kind === "put" || move.kind === "sail") {
      this.tally.placements++;
      if (!isJudged(game)) this.tally.unjudged++;
    }
    if (isJudged(game) && !game.isCatchingUp) this.judge?.step(stepOf(entry, game));
    game.apply(entry);
    game.end = entry.end;
    if (move.kind === "phase" && audience !== "all") this.endCatchUp(game);
    this.current = game;
    if (hasStarted(game)) this.lastStarted = game;
    return game;
  }

  private gameAfter({ move, audience }: Entry, earlier: Game): Game {
    if (move.kind === "reset") return new Game(earlier.name, undefined);
    if (move.kind === "join" && audience === "received") {
      // A client that joins is told everything, so what it knew before no longer counts.
      const joined = new Game(earlier.name, undefined);
      joined.isCatchingUp = true;
      return joined;
    }
    if (move.kind !== "layout") return earlier;
    const layout = this.file.boardAt(move.index);
    if (layout?.isEmpty && layout.landIsKnown) return earlier;
    // What follows a layout that cannot be read must not be played on the one before.
    if (layout === undefined || layout.isEmpty) return new Game(earlier.name, undefined, earlier);
    const game = new Game(earlier.name, new Position(layout), earlier);
    game.isCatchingUp = audience === "joining" || (audience === "received" && earlier.isCatchingUp);
    return game;
  }

  private endCatchUp(game: Game): void {
    if (!game.isCatchingUp) return;
    game.isCatchingUp = false;
    game.listedUntil = game.end;
    if (this.judge && isJudged(game)) judgeListed(game, game.position.pieces, "catch-up", this.judge);
  }

  private forgetGames(): void {
    this.finish();
    this.games.clear();
    this.current = undefined;
    this.held = 0;
  }

  private hold(amount: number): void {
    this.held += amount;
    if (amount > 0) this.file.budget.allow(BOARD_LIMITS.replayedItems, this.held);
  }
}

function keyOf(name: string | undefined, { receiver }: Entry): string | undefined {
  return name === undefined || receiver === undefined ? name : `${name}|${receiver}`;
}

function isJudged(game: Game): game is StartedGame {
  return game.position?.layout.landIsKnown ?? false;
}

function sizeOf({ position }: Game): number {
  return GAME_SIZE + (position?.size ?? 0);
}
