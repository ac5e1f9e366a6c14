import { itemAt } from "../../../base/item-at.js";
import type { Edit, Span } from "../../../base/span.js";
import { displayWidth } from "../../../base/terminal.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { skipBlanksBack } from "../syntax/blanks.js";
import { FieldScanner } from "../syntax/field-scanner.js";
import { afterFlagAndColon, fieldSpans, spanAt } from "../syntax/field-spans.js";
import { FieldType, fieldAt, LAYOUTS } from "../syntax/layout.js";
import type { CaveSyntax } from "../syntax/parse.js";
import type { RecordTable } from "../syntax/record-table.js";

/** Edits that line up the colons of each kind of record, with numbers to the right. Broken and huge lines are left alone. */
export function* alignColumns(syntax: CaveSyntax): Iterable<Edit> {
  const { source, table } = syntax;
  const scanner = new FieldScanner(source.text);
  const widths = columnWidths(syntax, scanner);
  for (let row = 0; row < table.count; row++) {
    const layout = table.layoutOf(row);
    let gapStart = table.startOf(row) + 1;
    let position = 0;
    let padding = "";
    for (const span of fieldsToAlign(scanner, table, row)) {
      const field = source.slice(span);
      const spare = " ".repeat(Math.max(0, itemAt(itemAt(widths, layout.id), position) - displayWidth(field)));
      const isText = fieldAt(layout, position++)?.type === FieldType.Text;
      // After a blank, `//` would start a comment.
      const colon = field.startsWith("//") ? " :" : " : ";
      yield { start: gapStart, end: span.start, text: padding + colon + (isText ? "" : spare) };
      padding = isText ? spare : "";
      gapStart = span.end;
    }
    // Once the line has colons, a closing quote or a last comma would become part of its last field.
    const record = { start: table.startOf(row), end: table.endOf(row) };
    if (position === 0 || afterFlagAndColon(source.text, record, layout) !== undefined) continue;
    const end = skipBlanksBack(source.text, gapStart, record.end);
    if (end > gapStart) yield { start: gapStart, end, text: "" };
  }
}

/** By layout, then by position. A very wide field pushes its own line out, and does not widen the column. */
function columnWidths({ source, table }: CaveSyntax, scanner: FieldScanner): number[][] {
  const widest = CAVE_CUTOFFS.alignedWidth.value;
  const widths = LAYOUTS.map((): number[] => []);
  for (let row = 0; row < table.count; row++) {
    const columns = itemAt(widths, table.layoutOf(row).id);
    let position = 0;
    for (const span of fieldsToAlign(scanner, table, row)) {
      const width = displayWidth(source.slice(span));
      columns[position] = Math.max(columns[position++] ?? 0, width > widest ? 0 : width);
    }
  }
  return widths;
}

function* fieldsToAlign(scanner: FieldScanner, table: RecordTable, row: number): Iterable<Span> {
  if (table.isBroken(row) || table.endOf(row) - table.startOf(row) > CAVE_CUTOFFS.alignedLineLength.value) return;
  const spans = fieldSpans(scanner, table, row);
  for (let position = 0; ; position++) {
    const span = spanAt(spans, position);
    if (span === undefined || span.start === span.end) return;
    yield span;
  }
}
