import type { Source } from "../base/source.js";
import { type Edit, insert } from "../base/span.js";
import type { Unchanged } from "../base/unchanged.js";

/** The edits that turn one text into another, given the stretches that they share. */
export function editsBetween(before: string, after: string, unchanged: Unchanged): Edit[] {
  const edits: Edit[] = [];
  let [start, from] = [0, 0];
  for (const stretch of [...unchanged, { before: before.length, after: after.length, length: 0 }]) {
    const text = after.slice(from, stretch.after);
    if (stretch.before > start || text !== "") edits.push({ start, end: stretch.before, text });
    [start, from] = [stretch.before + stretch.length, stretch.after + stretch.length];
  }
  return edits;
}

/** A comment that silences a code on the line of an offset, or with no offset in the whole file. */
export function ignoreEdit(source: Source, marker: string, code: string, offset?: number): Edit {
  if (offset === undefined) return insert(0, `${marker} lorecheck-ignore-file ${code}${source.lineEnd}`);
  const { start } = source.lines.span(source.lineAt(offset));
  return insert(start, `${marker} lorecheck-ignore ${code}${source.lineEnd}`);
}
