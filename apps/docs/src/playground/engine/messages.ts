// What the page and the Web Worker that runs its operations say to each other.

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

export type Reply = Output | { readonly error: string };
