import type { FileReport } from "@lorecheck/core";
import type { TextFile } from "../../lib/api.js";
import type { Place } from "../code-editor.js";

/** Goes to a place in a file: the one in the editor, unless another is named. */
export type GoTo = (place: Place, file?: string) => void;

export interface PanelProps {
  readonly files: readonly TextFile[];
  /** The report on the file in the editor. */
  readonly checked: FileReport;
  readonly goTo: GoTo;
  pointOut(places: readonly Place[]): void;
}
