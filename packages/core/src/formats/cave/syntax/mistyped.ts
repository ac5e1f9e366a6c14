// Tells a line that was meant as a record from a note. It reads no further than that.

import type { Span } from "../../../base/span.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { ARTIFACT, FieldType, type Layout, layoutOfFlag, PARTY } from "./layout.js";
import { countNumbers } from "./numbers.js";

/** What people and programs put where a colon belongs. */
export const MARK: string = String.raw`[:;,|=\t：；，∶꞉]`;
/** Quotes, bullets and invisible characters. A `#` or a slash is left out, since it may be meant to start a comment. */
const STRAY = String.raw`(?:["'“”‘’•\p{Cf}\p{Cc}]\s*){0,3}`;
/** A list's marker, a line number, or one slip of a key, before what is plainly a flag and its index. */
const SLIP = String.raw`(?:[-+>]\s*|\d{1,6}[.)]?\s*|[b-z])(?=[pctaj]\s*:\s*\d+\s*:)`;
/** A flag or a word in its place, a gap, an index, and the mark after that. */
const OPENING = new RegExp(
  String.raw`^(${SLIP}|${STRAY})(\p{L}{1,12})([^\p{L}\p{N}(\[<]*?)([+-]?\d+)(?:(["' ]*${MARK})|\s|$)`,
  "u",
);
const HAS_MARK = new RegExp(MARK, "u");
const TYPE_THEN_HOLDER = new RegExp(String.raw`^[\s"]*(\p{L}[\p{L} '-]*?)[ "]*${MARK}[\s"]*\d`, "du");
/** Cyrillic and Greek letters that look like flags. */
const LOOKALIKES: Readonly<Record<string, string>> = { р: "p", ρ: "p", с: "c", т: "t", а: "a", α: "a", ј: "j" };

/** What can still be told of a record that cannot be read. */
export interface MistypedRecord {
  readonly layout: Layout;
  /** What stands for the flag, with any stray characters before it. */
  readonly flag: Span;
  readonly index: Span;
  /** An artifact's type, where that is plain. */
  readonly type: Span | undefined;
}

/** `party : 2 : Owls`, `a41 : Wand : 21` and `c|24|Elf|...` were meant as records. `p 12 of the notes` was not. */
export function mistypedRecord(text: string, line: Span): MistypedRecord | undefined {
  const sample = sampleOf(text, line);
  const match = OPENING.exec(sample);
  if (match === null) return undefined;
  const [opening, stray = "", word = "", gap = "", index = "", markAfter] = match;
  const initial = word.charAt(0).normalize("NFKC").toLowerCase();
  const layout = layoutOfFlag((LOOKALIKES[initial] ?? initial).charCodeAt(0));
  const rest = sample.slice(opening.length);
  if (layout === undefined || !isMeantAsRecord(layout, word, gap, markAfter, rest)) return undefined;

  const flagEnd = line.start + stray.length + word.length;
  const restStart = line.start + opening.length;
  const type = layout === ARTIFACT ? TYPE_THEN_HOLDER.exec(rest)?.indices?.[1] : undefined;
  return {
    layout,
    flag: { start: line.start, end: flagEnd },
    index: { start: flagEnd + gap.length, end: flagEnd + gap.length + index.length },
    type: type && { start: restStart + type[0], end: restStart + type[1] },
  };
}

function isMeantAsRecord(
  layout: Layout,
  word: string,
  gap: string,
  markAfter: string | undefined,
  rest: string,
): boolean {
  // Times of day have no words, and assignments are code.
  if (!/^[\s"']*[\p{L}\d]/u.test(rest) || !/\p{L}/u.test(rest.replace(/\b[ap]m\b/i, ""))) return false;
  if (rest.includes("=") && !markAfter?.includes("=")) return false;
  const lowerCase = word === word.toLowerCase();
  const namesKind = isNameOf(layout, word);
  // One of its numbers may be the very thing that is wrong.
  const numbersWanted = layout.fields.slice(1, layout.required).filter(({ type }) => type !== FieldType.Text).length;
  const hasNumbers = layout !== PARTY && countNumbers(rest) >= Math.max(1, numbersWanted - 1);

  const markBefore = HAS_MARK.test(gap);
  if (markBefore && markAfter)
    return namesKind || hasNumbers || (lowerCase && `${gap}${markAfter}`.split(":").length > 2);
  if (!namesKind) return false;
  // `Party 1: the heroes` is a heading, and `A 10 ton rock fell 5 metres` a sentence.
  const isSentence = !lowerCase && /(?:^|\s)\p{Ll}/u.test(rest);
  if (markAfter || markBefore) return hasNumbers ? !isSentence : lowerCase && (word.length === 1 || layout === PARTY);
  return hasNumbers && !isSentence;
}

/** Whether a word is a kind's name, or the start of it. */
export function isNameOf({ kind, plural }: Layout, word: string): boolean {
  return kind.startsWith(word.toLowerCase()) || plural === word.toLowerCase();
}

/** As much of a line as is needed to see its shape. */
export function sampleOf(text: string, { start, end }: Span): string {
  return text.slice(start, Math.min(end, start + CAVE_CUTOFFS.judgedLineLength.value));
}
