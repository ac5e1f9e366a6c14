import { OPENING_CUTOFFS } from "../limits.js";
import { ContentCursor, OutlineCursor, type SpaceIndent, spaceIndentOf } from "../syntax/lines.js";

/** A title and a few words on top of a small file do not count against it. */
const TITLE_LINES = 3;

export interface SampleLine {
  readonly depth: number;
  /** Without its indent, its comment and the blanks at its ends. Never empty. */
  readonly content: string;
}

/** The start of a text, by which the whole is judged. */
export interface Sample {
  readonly lines: readonly SampleLine[];
  readonly indent: SpaceIndent | undefined;
}

/** Whether any line at the start of a text is indented, as rows and entries are. */
export function hasIndent(text: string): boolean {
  return /^[ \t\xa0]+[^ \t\xa0\r\n]/m.test(text.slice(0, OPENING_CUTOFFS.detectedCharacters.value));
}

export function sampleOf(text: string): Sample {
  let start = text.slice(0, OPENING_CUTOFFS.detectedCharacters.value);
  let linesLeft: number = OPENING_CUTOFFS.detectedLines.value;
  for (const line = new ContentCursor(start); line.advance(); ) {
    if (line.blank || --linesLeft > 0) continue;
    start = start.slice(0, line.end);
    break;
  }
  const indent = spaceIndentOf(start);
  return { lines: [...linesOf(start, indent)], indent };
}

export function* linesOf(text: string, indent: SpaceIndent | undefined): Iterable<SampleLine> {
  for (const line = new OutlineCursor(text, indent?.step); line.advance(); ) {
    if (line.blank) continue;
    // Among lines with tabs, one with spaces was meant to be indented too.
    const depth = line.depth || Number(text[line.start] === " ");
    yield { depth, content: text.slice(line.start, line.end).trim() };
  }
}

/** The share of the sample that some lines are, or 0 if they are too few to mean anything. */
export function shareOf(explained: number, { lines }: Sample): number {
  const unexplained = lines.length - explained;
  if (explained === 0 || (explained === 1 && unexplained > 0) || unexplained > explained + TITLE_LINES) return 0;
  return explained / lines.length;
}
