import type { FileReport } from "@lorecheck/core";
import type { TextFile } from "../../lib/api.js";
import type { Place } from "../code-editor.js";
import type { Answer } from "../use-answer.js";
import type { SetRuns } from "../use-findings.js";

/** Goes to a place in a file: the one in the editor, unless another is named. */
export type GoTo = (place: Place, file?: string) => void;

export interface PanelProps {
  readonly files: readonly TextFile[];
  /** Every open file, where `files` are only those that the panel is about. */
  readonly openFiles: readonly TextFile[];
  /** The report on the file in the editor. */
  readonly checked: FileReport;
  readonly runs: SetRuns;
  readonly goTo: GoTo;
  pointOut(places: readonly Place[]): void;
  /** Tells of each line that the user moves the cursor to, until the function that it returns is called. */
  watchCursor(onMove: (line: number) => void): (() => void) | undefined;
  /** Gives the file in the editor a new text, unless it has been edited since it was `before`. */
  rewrite(before: TextFile, text: string): void;
}

export interface GeneratorProps extends PanelProps {
  /** The options that choose a Sanctum generator. */
  readonly generator: { readonly generator: string; readonly entry: string | undefined };
  readonly category: string;
}

/** For an answer whose notes the view already shows in another way. */
export function withoutNotes<Result>(answer: Answer<Result>): Answer<Result> {
  return { ...answer, notes: [] };
}
