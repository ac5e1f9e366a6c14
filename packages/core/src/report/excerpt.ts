import type { Source } from "../base/source.js";
import { visible } from "../base/terminal.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { Range } from "./report.js";

const WIDTH = REPORT_CUTOFFS.excerptLength.value;
/** How much of a clipped line is kept before the range. */
const LEAD = 40;

/** A source line cut at a range, safe to show. */
export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** The first line of a range. A long line is clipped to the part around it. */
export function excerpt(source: Source, range: Range): Excerpt {
  const line = source.lines.span(range.line);
  const start = Math.min(line.start + range.column - 1, line.end);
  const from = line.end - line.start <= WIDTH || start - line.start < WIDTH - LEAD ? line.start : start - LEAD;
  const to = Math.min(line.end, from + WIDTH);
  const end = Math.min(to, range.endLine === range.line ? line.start + range.endColumn - 1 : line.end);
  const show = (start: number, end: number): string =>
    visible(source.text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "")).replaceAll("\t", "    ");
  return {
    before: (from > line.start ? "…" : "") + show(from, start),
    marked: show(start, end),
    after: show(end, to) + (to < line.end ? "…" : ""),
  };
}
