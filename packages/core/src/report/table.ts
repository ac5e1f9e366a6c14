import { displayWidth, isPlain, visible } from "../base/terminal.js";

/** A cell wider than this pushes its row out, and does not widen its whole column. */
const WIDEST_COLUMN = 44;
const MOST_ROWS_HELD = 50_000;
const PADDINGS = Array.from({ length: WIDEST_COLUMN + 1 }, (_, width) => " ".repeat(width));

export type Cell = string | number | null;

/** Lines of aligned columns, with numbers to the right. For a table too long to hold, `rows` is called twice. */
export function* tableLines(
  headings: readonly string[] | null,
  rows: () => Iterable<readonly Cell[]>,
): Iterable<string> {
  const columns = new Columns(headings ?? []);
  let held: (readonly Cell[])[] | undefined = [];
  for (const row of rows()) {
    columns.makeRoomFor(row);
    if (held && held.push(row) > MOST_ROWS_HELD) held = undefined;
  }
  if (headings) yield columns.lineOf(headings);
  for (const row of held ?? rows()) yield columns.lineOf(row);
}

class Columns {
  private readonly widths: number[];
  private readonly numeric: boolean[] = [];

  constructor(headings: readonly string[]) {
    this.widths = headings.map(displayWidth);
  }

  makeRoomFor(row: readonly Cell[]): void {
    const { widths, numeric } = this;
    for (let column = 0; column < row.length; column++) {
      const cell = row[column] ?? null;
      const width = plainTextOf(cell)?.length ?? displayWidth(shown(cell));
      widths[column] = Math.max(widths[column] ?? 0, width > WIDEST_COLUMN ? 0 : width);
      if (cell !== null) numeric[column] = (numeric[column] ?? true) && typeof cell === "number";
    }
  }

  lineOf(row: readonly Cell[]): string {
    let line = "";
    for (let column = 0; column < row.length; column++) {
      const cell = row[column] ?? null;
      const plain = plainTextOf(cell);
      const text = plain ?? shown(cell);
      const width = plain?.length ?? displayWidth(text);
      const padding = PADDINGS[Math.max(0, (this.widths[column] ?? 0) - width)] ?? "";
      line += (column > 0 ? "  " : "") + (this.numeric[column] ? padding + text : text + padding);
    }
    return `${line.trimEnd()}\n`;
  }
}

/** The text of a cell that is safe to print as it is, and as wide as it is long. */
function plainTextOf(cell: Cell): string | undefined {
  if (typeof cell === "string") return isPlain(cell) ? cell : undefined;
  return cell === null ? "-" : String(cell);
}

function shown(cell: Cell): string {
  return visible(String(cell)).replaceAll("\t", " ");
}
