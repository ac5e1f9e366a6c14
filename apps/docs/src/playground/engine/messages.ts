// What the page and the Web Worker that runs its operations say to each other.

import type { FileReport } from "@lorecheck/core";
import type { Options, TextFile } from "../../lib/api.js";

export interface Question {
  readonly operation: string;
  readonly files: readonly TextFile[];
  readonly options: Options;
}

export interface Output {
  readonly text: string;
  /** The operation's remarks on its run, as sentences. */
  readonly notes: readonly string[];
}

export interface Failure {
  readonly error: string;
  /** Whether the same question would get the same answer. */
  readonly isRefusal?: boolean;
}

export type Reply = Output | Failure;

/** The page's own operation. Its options are `RunsQuestion`, as JSON in `asked`, and it gives a `Judgement`. */
export const JUDGE_RUNS = "judge runs";

export interface RunsQuestion {
  /** The names of the files that read as caves, and of those that are no game data. */
  readonly caves: readonly string[];
  readonly strangers: readonly string[];
  /** The cave to judge against, if it is one of them. */
  readonly wanted: string;
}

export interface Judgement {
  /** The caves that runs can be judged against, and the one that they were. */
  readonly caves: readonly string[];
  readonly cave?: string;
  readonly runs: readonly FileReport[];
  /** The names of logs that were not judged: for want of a cave, or because of `refusal`. */
  readonly unjudged: readonly string[];
  readonly refusal?: string;
}
