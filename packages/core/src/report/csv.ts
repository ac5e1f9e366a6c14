import { stringify } from "csv-stringify/browser/esm/sync";

const CHARACTERS_AT_A_TIME = 16_384;

export type CsvCell = string | number | boolean | null;

/** CSV in chunks. Strings that a spreadsheet would run as formulas are defused; numbers stay numbers. */
export function* csvChunks(headings: readonly string[], rows: Iterable<readonly CsvCell[]>): Iterable<string> {
  let batch: (readonly CsvCell[])[] = [headings];
  let length = 0;
  const flush = (): string =>
    stringify(batch, { escape_formulas: true, quoted_match: /\r/, cast: { boolean: String } });
  for (const row of rows) {
    batch.push(row);
    for (const cell of row) length += typeof cell === "string" ? cell.length + 1 : 1;
    if (length < CHARACTERS_AT_A_TIME) continue;
    yield flush();
    batch = [];
    length = 0;
  }
  yield flush();
}
