import { stringify } from "csv-stringify/browser/esm/sync";

const ROWS_AT_A_TIME = 256;

export type CsvCell = string | number | boolean | null;

/** CSV in chunks. Strings that a spreadsheet would run as formulas are defused; numbers stay numbers. */
export function* csvChunks(headings: readonly string[], rows: Iterable<readonly CsvCell[]>): Iterable<string> {
  let batch: (readonly CsvCell[])[] = [headings];
  const flush = (): string =>
    stringify(batch, { escape_formulas: true, quoted_match: /\r/, cast: { boolean: String } });
  for (const row of rows) {
    if (batch.push(row) < ROWS_AT_A_TIME) continue;
    yield flush();
    batch = [];
  }
  yield flush();
}
