// The editor's history holds one file's text, with no byte order mark or line ends. A fix or a rename can change more.

import { editorText } from "./line-ends.js";
import type { OpenFile } from "./open-file.js";

const MOST_KEPT = 20;

/** Files as they were, each with what it became. */
type Rewrite = readonly (readonly [from: OpenFile, to: OpenFile])[];

export interface Retraced {
  readonly files: readonly OpenFile[];
  /** The names of the files that were changed, and of those that were left because they have been edited since. */
  readonly changed: readonly string[];
  readonly left: readonly string[];
}

/** The latest rewrites of the open set, so that the editor's undo and redo can take all of one along. */
export class Rewrites {
  private known: readonly Rewrite[] = [];

  /** Both lists have the same files in the same order. */
  note(before: readonly OpenFile[], after: readonly OpenFile[]): void {
    const rewrite = before.flatMap((file, at) => (after[at] && after[at] !== file ? [[file, after[at]] as const] : []));
    this.known = [rewrite, ...this.known].slice(0, MOST_KEPT);
  }

  forget(): void {
    this.known = [];
  }

  /** The set after an undo or a redo has given `shown` the text `typed`, if that step was a rewrite. */
  retrace(files: readonly OpenFile[], shown: OpenFile, typed: string): Retraced | undefined {
    if (typed === editorText(shown.text)) return undefined;
    const step = this.known
      .flatMap((rewrite) => [rewrite.map(([from, to]) => [to, from] as const), rewrite])
      .find((pairs) => pairs.some(([from, to]) => isSame(from, shown) && editorText(to.text) === typed));
    if (!step) return undefined;
    const possible = step.filter(([from]) => files.some((file) => isSame(from, file)));
    return {
      files: files.map((file) => possible.find(([from]) => from.name === file.name)?.[1] ?? file),
      changed: possible.map(([{ name }]) => name),
      left: step.filter((pair) => !possible.includes(pair)).map(([{ name }]) => name),
    };
  }
}

function isSame(one: OpenFile, other: OpenFile): boolean {
  return one.name === other.name && one.original === other.original && one.text === other.text;
}
