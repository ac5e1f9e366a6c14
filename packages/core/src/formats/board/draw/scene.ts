// What a picture shows: a layout as it was sent, or a game at some moment.

import { errorCounter, type JudgedMoment, judgedMoment } from "../lint.js";
import type { BoardFile, NumberedBoard } from "../model/link.js";
import type { StartedGame } from "../replay/game.js";
import { Position } from "../replay/position.js";

export interface Scene {
  readonly position: Position;
  /** Missing for a layout as it was sent. */
  readonly game?: StartedGame;
  /** The line of a log that the game has reached. */
  readonly line?: number | undefined;
  readonly errors: number;
  /** How many messages could not be read. */
  readonly omitted: number;
}

export function layoutScene(file: BoardFile, numbered: NumberedBoard): Scene {
  const errors = errorCounter(file.syntax)(numbered);
  return { position: new Position(numbered.board), errors, omitted: file.unreadable };
}

export function gameScene({ game, line, errors, omitted }: JudgedMoment): Scene {
  return { position: game.position, game, line, errors, omitted };
}

/** The last state of a log or a save; or, where no game has land, the file's `latest` layout. */
export function lastScene(file: BoardFile, latest: NumberedBoard): Scene {
  const moment = latest.board.isEmpty ? undefined : judgedMoment(file, {});
  return moment ? gameScene(moment) : layoutScene(file, latest);
}
