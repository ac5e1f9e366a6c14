// Weighs how much of a text is a cave. Many files have a line such as `a: 1`, so a line counts by how much it shows.

import { LineCursor } from "../../../base/lines.js";
import type { Span } from "../../../base/span.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { skipIndent } from "./blanks.js";
import { CREATURE, FieldType, type Layout, PARTY } from "./layout.js";
import { mistypedRecord, sampleOf } from "./mistyped.js";
import { mayBeProse, recordStartOf } from "./record-start.js";

/** A lone record may stand under a title of a few lines. */
const SHARE_FOR_LONE_RECORD = 0.2;
const RECORDS_BEYOND_QUOTING = 20;
const PLAIN_MAJORITY = 0.9;
const HAS_DIGIT = /\d/;

/**
 * - `whole`: a record with colons and all its fields
 * - `separated`: the same with other separators, as a row of any table might be
 * - `attempt`: evidently meant as a record, but broken
 * - `hint`: read as a record in a cave, but common elsewhere too
 */
type Strength = "whole" | "separated" | "attempt" | "hint";

interface Evidence {
  readonly counts: Readonly<Record<Strength, number>>;
  /** Of the records that have all their fields. */
  readonly kinds: ReadonlySet<Layout>;
  /** Of the lines, those that show anything. */
  readonly share: number;
}

/** The share of a text's lines that are records or attempts at them, or 0 if those are too few to mean anything. */
export function shareOfRecords(text: string): number {
  const { counts, kinds, share } = weigh(text);
  const evident = counts.whole + counts.separated + counts.attempt;
  const isCave =
    counts.whole > 1 ||
    (counts.whole === 1 && share >= SHARE_FOR_LONE_RECORD) ||
    (kinds.size > 1 && (kinds.has(PARTY) || kinds.has(CREATURE))) ||
    (evident > 0 && evident >= counts.hint / 2 && share > 0.5);
  return isCave ? share : 0;
}

/**
 * A report may quote a few records, and the rows of any table may pass for parties, treasures or artifacts. A creature
 * has too many fields to be met by chance.
 */
export function isUnmistakable(text: string): boolean {
  const { counts, kinds, share } = weigh(text);
  return counts.whole >= RECORDS_BEYOND_QUOTING || (share >= 0.5 && (counts.whole > 0 || kinds.has(CREATURE)));
}

function weigh(text: string): Evidence {
  const counts: Record<Strength, number> = { whole: 0, separated: 0, attempt: 0, hint: 0 };
  const kinds = new Set<Layout>();
  const enough = CAVE_CUTOFFS.detectionRecords.value;
  let lineCount = 0;
  for (const lines = new LineCursor(text); counts.whole + counts.separated < enough && lines.advance(); ) {
    const start = skipIndent(text, lines.start, lines.end);
    if (start === lines.end || text.startsWith("//", start)) continue;
    if (lineCount === CAVE_CUTOFFS.detectionLines.value) break;
    lineCount++;
    const found = evidenceIn(text, { start, end: lines.end });
    if (found === undefined) continue;
    counts[found.strength]++;
    if (counts.attempt >= CAVE_CUTOFFS.detectionAttempts.value && counts.attempt > PLAIN_MAJORITY * lineCount) break;
    if (found.strength === "whole" || found.strength === "separated") kinds.add(found.layout);
  }
  return { counts, kinds, share: (counts.whole + counts.separated + counts.attempt + counts.hint) / (lineCount || 1) };
}

function evidenceIn(text: string, line: Span): { layout: Layout; strength: Strength } | undefined {
  const record = recordStartOf(text, line);
  const sample = sampleOf(text, line);
  if (record === undefined) {
    const layout = HAS_DIGIT.test(sample) ? mistypedRecord(text, line)?.layout : undefined;
    // Without marks between its fields, it could be a sentence with numbers in it.
    return layout && { layout, strength: /[:;|\t：].*[:;|\t：]/.test(sample) ? "attempt" : "hint" };
  }
  const { layout, split } = record;
  if (split) {
    // As with colons, a path is no name. Otherwise `fix` would turn a cave into a file that is not one.
    const [, , secondField = line.end] = split.pieces;
    return { layout, strength: mayBeProse(text, line, record) || text[secondField] === "/" ? "hint" : "separated" };
  }
  return { layout, strength: strengthOf(sample.split(":").slice(1), layout) };
}

function strengthOf(written: readonly string[], layout: Layout): Strength {
  const fields = written.map((field) => field.trim());
  const [index = "", second = ""] = fields;
  const hasWords = fields.slice(1).some((field) => /[^\d\s.,+-]/.test(field));
  // Times of day have no words; `a: http://host` and `c: Map::new()` have no index.
  if (!hasWords || !/^[\p{L}\p{N} .,+-]{0,20}$/u.test(index) || second.startsWith("/")) return "hint";
  if (!HAS_DIGIT.test(index) && !/^\p{L}[\p{L} ]*$/u.test(second)) return "hint";
  const isWhole = layout.fields
    .slice(0, layout.required)
    .every(({ type }, position) =>
      (type === FieldType.Text ? /./ : /^[+-]?[\p{Nd}.]+(?:,\d+)?(?:$|\s+\/\/)/u).test(fields[position] ?? ""),
    );
  return isWhole ? "whole" : "attempt";
}
