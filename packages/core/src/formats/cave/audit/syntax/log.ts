// What a log says, in either of its forms, before it is linked to a cave.

import type { Span } from "../../../../base/span.js";

/** A job's start or end. Its span is the line that says so. */
export interface LogEvent extends Span {
  readonly isStart: boolean;
  /** The job's index. */
  readonly job: number;
  /** The job's row in the cave. It is negative if there is no such job. */
  readonly row: number;
  /** As it is written, if it is. */
  readonly time: string | undefined;
}

export function isOfKnownJob({ row }: LogEvent): boolean {
  return row >= 0;
}

/** Why a log cannot be judged, as a clause, and where that shows. */
export interface Obstacle {
  readonly reason: string;
  readonly at?: Span;
  /** Set when that line is the only sign of a run, and too weak a one to tell a log from other text. */
  readonly isGuess?: boolean;
}

export interface Log {
  readonly form: "table" | "events";
  readonly events: readonly LogEvent[];
  readonly obstacle?: Obstacle;
  /** A last line that breaks off, and is not read to its end. */
  readonly cut?: Span | undefined;
}

/** What a reader must know of the cave, to tell a job from the other numbers and words on a line. */
export interface JobDirectory {
  rowOf(index: number): number;
  has(index: number): boolean;
  nameOf(index: number): string | undefined;
  indicesNamed(name: string): readonly number[];
  /** Whether some job's name has this first word. */
  beginsName(word: string): boolean;
}

export const NO_JOBS: JobDirectory = {
  rowOf: () => -1,
  has: () => false,
  nameOf: () => undefined,
  indicesNamed: () => [],
  beginsName: () => false,
};
