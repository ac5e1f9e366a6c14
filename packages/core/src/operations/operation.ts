import type { LimitValues } from "../base/budget.js";
import type { InputFile } from "../files/input-file.js";
import type { Style } from "../report/style.js";
import type { FileHost } from "../workspace/open-workspace.js";
import type { GivenOptions, OptionShape } from "./options.js";

const MEDIA_TYPES: ReadonlyMap<string, string> = new Map([
  ["json", "application/json"],
  ["sarif", "application/sarif+json"],
  ["html", "text/html"],
  ["csv", "text/csv"],
  ["svg", "image/svg+xml"],
  ["diff", "text/x-diff"],
  ["markdown", "text/markdown"],
  ["tracery", "application/tracery+json"],
]);

/** The media type that an output is sent as, and that asks for it in `Accept`. */
export function mediaTypeOf(output: string): string {
  return MEDIA_TYPES.get(output) ?? "text/plain";
}

/** How a run went, besides its result. */
export interface Status {
  /** There is a result, but the command should exit with 1. */
  readonly failed?: boolean;
  /** The caller asked for a failure to be an error, so HTTP should answer 422. */
  readonly rejected?: boolean;
  /** Some of the input could not be worked on, so the command should exit with 2. */
  readonly incomplete?: boolean;
  /** How many broken lines were left out of the result. */
  readonly omitted?: number;
  /** The seed that the host picked, when none was given. */
  readonly pickedSeed?: number;
  /** Remarks for standard error. */
  readonly notes?: readonly string[];
}

/** New content for one of the files that were given, or why it cannot be saved. */
export type Rewrite =
  | { readonly name: string; readonly content: string | Uint8Array; readonly summary: string }
  | { readonly name: string; readonly obstacle: string };

export interface Rendered {
  readonly output: string;
  readonly chunks: Iterable<string>;
  /** For an operation that rewrites files: those that it changes. */
  readonly rewrites: readonly Rewrite[];
  /** To be asked once the chunks are written, or with `false` if they are not going to be. */
  status(written?: boolean): Status;
}

/** What a host (the command, the worker or the site) knows about its surroundings. */
export interface Environment extends FileHost {
  readonly limits?: LimitValues;
  readonly style?: Style;
  /** Told as work on each of several files begins. */
  onFile?(name: string, position: number, total: number): void;
  /** The core has no randomness of its own. */
  readonly freshSeed?: number;
}

export interface Description {
  /** As typed after `lorecheck`. */
  readonly name: string;
  /** One sentence. */
  readonly summary: string;
  readonly reads: "nothing" | "file" | "files";
  /** The option that the command takes as an argument, and HTTP as the end of the path. */
  readonly argument?: string;
  /** Set when its text output is a file's own bytes, which are not made safe for a terminal. */
  readonly verbatim?: boolean;
  /** Set when it goes on past a file that cannot be read, and lists that in its own result. */
  readonly reportsSkipped?: boolean;
  /** Set when its status can be `rejected`. */
  readonly canReject?: boolean;
  /** Set when a host should pick its `seed` if none is given. */
  readonly picksSeed?: boolean;
  /** Its route below `/v1/`, where that is not its name. */
  readonly path?: string;
  /** Command lines that work in the project's `examples` folder, without the leading `lorecheck`. */
  readonly examples: readonly string[];
}

/** One thing that Lorecheck does. Routes, commands and reference pages are loops over these. */
export interface Operation extends Description {
  readonly options: OptionShape;
  /** The default comes first. */
  readonly outputs: readonly string[];
  /** Whether its result can be written back into the files. */
  readonly canRewrite: boolean;
  render(files: readonly InputFile[], options: GivenOptions, environment?: Environment): Rendered;
}
