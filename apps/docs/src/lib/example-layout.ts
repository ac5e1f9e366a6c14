// How much room an example's files and result need. They stand side by side only where both get it.

import type { TextFile } from "./api.js";
import { FULL_COLUMNS, type ResultLine } from "./result-lines.js";

const TAB = "    ";
const MOST_ROWS = 18;
const LEAST_FILE_COLUMNS = 28;
const LEAST_RESULT_COLUMNS = 46;

function widthsOf(text: string): number[] {
  return text.split("\n").map((line) => line.replaceAll("\t", TAB).length);
}

export function fileColumns(files: readonly TextFile[]): number {
  return Math.max(LEAST_FILE_COLUMNS, ...files.flatMap(({ text }) => widthsOf(text)));
}

/** Only the lines that keep their columns count, since the others wrap. */
export function resultColumns(lines: readonly ResultLine[]): number {
  const rigid = lines.filter(({ className }) => className.startsWith("rigid"));
  return Math.max(LEAST_RESULT_COLUMNS, ...rigid.flatMap(({ text }) => widthsOf(text)));
}

export function rowsOf(text: string): number {
  const rows = widthsOf(text).reduce((sum, width) => sum + Math.ceil((width + 1) / FULL_COLUMNS), 0);
  return Math.min(MOST_ROWS, rows);
}
