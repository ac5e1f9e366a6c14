// The paragraphs of a hover, in Markdown.

import type { Span } from "../../../base/span.js";
import { clipped, formatCount } from "../../../base/words.js";
import { markdownText } from "../../../report/markdown.js";
import { HOVER_CUTOFFS } from "./limits.js";
import type { Sample } from "./samples.js";

const LONGEST_TEXT = 100;
const LONGEST_SAMPLE = 400;

export interface Explanation {
  readonly span: Span;
  readonly paragraphs: readonly string[];
}

export function shown(text: string): string {
  return markdownText(clipped(text, LONGEST_TEXT));
}

/** The first few, each in quotes so that it starts no list or rule of its own. */
export function bullets<Item>(items: readonly Item[], textOf: (item: Item) => string, total = items.length): string {
  const lines = items.slice(0, HOVER_CUTOFFS.hoverRows.value).map((item) => `- "${shown(textOf(item))}"`);
  if (total > lines.length) lines.push(`- and ${formatCount(total - lines.length)} more`);
  return lines.join("\n");
}

/** `2 in 7 (28.6%)`. */
export function chance(count: number, total: number): string {
  return `${formatCount(count)} in ${formatCount(total)} (${Number(((100 * count) / total).toPrecision(3))}%)`;
}

export function sampleInWords(sample: Sample | undefined): string {
  if (sample === undefined) return "No sample: rolling it does not end within the limits.";
  const label = sample.isOutOfContext ? "Sample, before any other directive has run" : "Sample";
  return `${label}: ${sample.text === "" ? "no text" : `"${markdownText(clipped(sample.text, LONGEST_SAMPLE))}"`}`;
}
