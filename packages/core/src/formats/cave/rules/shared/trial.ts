// A guess at a broken line is suggested only if the parser can read the result.

import { Budget } from "../../../../base/budget.js";
import { Source } from "../../../../base/source.js";
import type { Edit } from "../../../../base/span.js";
import { CAVE_CUTOFFS } from "../../limits.js";
import type { CaveRecord } from "../../model/cave-record.js";
import { FieldScanner } from "../../syntax/field-scanner.js";
import { fieldSpans, spanAt } from "../../syntax/field-spans.js";
import type { Layout } from "../../syntax/layout.js";
import { parse } from "../../syntax/parse.js";

export interface TrialRecord {
  readonly layout: Layout;
  /** The index of its party or creature. */
  readonly reference: number;
  readonly fields: readonly string[];
}

/** The record in a line, if it is sound and has no field too many. */
export function tryReading(line: string): TrialRecord | undefined {
  if (line.length > CAVE_CUTOFFS.rewrittenLineLength.value) return undefined;
  const { source, table, faults } = parse(new Source("", line), new Budget());
  if (table.count !== 1 || table.isBroken(0) || faults.count("extra-fields") > 0) return undefined;
  const spans = fieldSpans(new FieldScanner(line), table, 0);
  const fields = Array.from({ length: spans.length / 2 }, (_, position) => spanAt(spans, position))
    .map((span) => (span ? source.slice(span) : ""))
    .filter((field) => field !== "");
  return { layout: table.layoutOf(0), reference: table.referenceOf(0), fields };
}

/** What a record would be after one edit, if it would be sound. */
export function tryEdit({ cave: { source }, start, end }: CaveRecord, edit: Edit): TrialRecord | undefined {
  return tryReading(source.text.slice(start, edit.start) + edit.text + source.text.slice(edit.end, end));
}
