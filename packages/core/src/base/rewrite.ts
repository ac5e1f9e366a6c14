import type { Edit } from "./span.js";
import { Unchanged } from "./unchanged.js";

/** Pieces are joined this often, since millions of small strings take many times the memory of their text. */
const PIECES_PER_JOIN = 2048;

export interface Rewritten {
  readonly text: string;
  readonly unchanged: Unchanged;
}

/**
 * Applies edits that come front to back and do not overlap.
 * `checkLength` is told after each one that adds text how long the result would be with no more, and may throw.
 */
export function rewrite(text: string, edits: Iterable<Edit>, checkLength?: (length: number) => void): Rewritten {
  const unchanged = new Unchanged();
  const joined: string[] = [];
  let pieces: string[] = [];
  let copiedTo = 0;
  let growth = 0;
  const copyUpTo = (end: number): void => {
    const piece = text.slice(copiedTo, end);
    pieces.push(piece);
    // Diffs and lists of changes go by lines, so a stretch within one line is of no use to them.
    if (piece.includes("\n") || piece.includes("\r")) unchanged.add(copiedTo, copiedTo + growth, piece.length);
  };

  for (const { start, end, text: replacement } of edits) {
    if (replacement.length === end - start && text.startsWith(replacement, start)) continue;
    copyUpTo(start);
    pieces.push(replacement);
    copiedTo = end;
    growth += replacement.length - (end - start);
    if (replacement.length > end - start) checkLength?.(text.length + growth);
    if (pieces.length < PIECES_PER_JOIN) continue;
    joined.push(pieces.join(""));
    pieces = [];
  }
  copyUpTo(text.length);
  return { text: [...joined, ...pieces].join(""), unchanged };
}
