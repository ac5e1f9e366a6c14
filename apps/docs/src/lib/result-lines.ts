export interface ResultLine {
  readonly text: string;
  readonly className: string;
  /** For a table's row that is too long: sets the column where its last cell starts, to wrap under. */
  readonly style?: string;
}

/** What the manual's column holds at 1280 px. */
export const FULL_COLUMNS = 84;

const TONES: readonly [RegExp, string][] = [
  [/^error\[|^\s*impossible\b/, "tone-error"],
  [/^warning\[|^\s+deadlock:(?! proved)/, "tone-warning"],
  [/^info\[/, "tone-info"],
  [/^\s+(help|fix|suggestion|or):/, "tone-good"],
];
const SOURCE = /^\s*\d* \|/;
/** A source line, its underline, or a table's row. */
const RIGID = /^\s*\d* \||\S {2,}\S.* {2,}\S|^[│├└ ]*[├└]/;

/** A text result as lines to show, coloured as a terminal would colour them. Pointers to other pages are left out. */
export function resultLines(result: string): ResultLine[] {
  return result
    .trimEnd()
    .split("\n")
    .filter((text) => !/^(More: |Those marked)/.test(text))
    .map(lineOf);
}

function lineOf(text: string): ResultLine {
  if (!RIGID.test(text)) return { text, className: TONES.find(([pattern]) => pattern.test(text))?.[1] ?? "" };
  if (SOURCE.test(text)) return { text, className: "rigid source" };
  if (text.length <= FULL_COLUMNS) return { text, className: "rigid" };
  return { text, className: "rigid hanging", style: `--hang: ${text.lastIndexOf("  ") + 2}ch` };
}
