import type { Budget } from "../../../base/budget.js";
import type { BoardSyntax } from "../syntax/parse.js";
import { isSave } from "../syntax/save.js";
import type { Board } from "./board.js";
import { decodeBoard } from "./decode.js";
import { isRefused, REFUSED_FAULTS } from "./refusals.js";

export interface NumberedBoard {
  readonly board: Board;
  /** From 1, among the file's messages that can be read. */
  readonly number: number;
  /** In the syntax's list of messages. */
  readonly index: number;
}

/** The messages of which something is true. */
export interface MessageTally {
  readonly count: number;
  /** An offset in the first of them. */
  readonly firstAt: number;
}

/** Bits of what is remembered of a board. */
const DECODED = 1;
const REFUSED = 2;
const LAND_UNKNOWN = 4;

/** A file's boards. Each is decoded when it is asked for and not kept, so that a long log is never held as boards. */
export class BoardFile {
  readonly syntax: BoardSyntax;
  /** Bounds each replay of its games. */
  readonly budget: Budget;
  /** Spares the tallies a second decoding of every board. */
  private readonly remembered: Uint8Array;

  constructor(syntax: BoardSyntax, budget: Budget) {
    this.syntax = syntax;
    this.budget = budget;
    this.remembered = new Uint8Array(syntax.messages.length);
  }

  get isSave(): boolean {
    return isSave(this.syntax.source.text);
  }

  get count(): number {
    return this.syntax.messages.length - this.unreadable;
  }

  get unreadable(): number {
    return this.syntax.messages.unreadable;
  }

  /** In order, from the board with this number. */
  *boards(first = 1): Generator<NumberedBoard, undefined> {
    const { messages } = this.syntax;
    for (let index = 0, number = 0; index < messages.length; index++) {
      const board = messages.isReadable(index) && ++number >= first ? this.boardAt(index) : undefined;
      if (board) yield { board, number, index };
    }
    return undefined;
  }

  /** The one to show when none is asked for: the last that has land, or else the last. */
  latest(): NumberedBoard | undefined {
    let last: NumberedBoard | undefined;
    for (let index = this.syntax.messages.length - 1, number = this.count; index >= 0; index--) {
      const board = this.boardAt(index);
      if (board === undefined) continue;
      if (!board.isEmpty) return { board, number, index };
      last ??= { board, number, index };
      number--;
    }
    return last;
  }

  /** The messages that JSettlers refuses or misreads. */
  refused(): MessageTally {
    const { faults, messages } = this.syntax;
    const marks = this.marksOf(REFUSED);
    let firstAt = this.startOfFirst(marks);
    for (const kind of REFUSED_FAULTS) {
      for (const { start } of faults.of(kind)) {
        marks[messages.indexAt(start)] = 1;
        firstAt = Math.min(firstAt, start);
      }
    }
    return { count: sum(marks), firstAt };
  }

  /** The boards whose pieces cannot be checked, since it is not known where their land is. */
  withUnknownLand(): MessageTally {
    const marks = this.marksOf(LAND_UNKNOWN);
    return { count: sum(marks), firstAt: this.startOfFirst(marks) };
  }

  /** Nothing for a message that cannot be read. */
  boardAt(index: number): Board | undefined {
    const message = this.syntax.messages.at(index);
    if (message === undefined) return undefined;
    const board = decodeBoard(message);
    this.remembered[index] ||= DECODED | (isRefused(board) ? REFUSED : 0) | (board.landIsKnown ? 0 : LAND_UNKNOWN);
    return board;
  }

  /** For each message, 1 if it has this bit and 0 if not. */
  private marksOf(bit: number): Uint8Array {
    const { remembered } = this;
    for (let index = 0; index < remembered.length; index++) if (remembered[index] === 0) this.boardAt(index);
    return remembered.map((bits) => (bits & bit ? 1 : 0));
  }

  private startOfFirst(marks: Uint8Array): number {
    const index = marks.indexOf(1);
    return (index < 0 ? undefined : this.syntax.messages.at(index))?.start ?? Number.POSITIVE_INFINITY;
  }
}

export function linkBoards(syntax: BoardSyntax, budget: Budget): BoardFile {
  return new BoardFile(syntax, budget);
}

function sum(marks: Uint8Array): number {
  return marks.reduce((total, mark) => total + mark, 0);
}
