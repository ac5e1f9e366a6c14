import type { Span } from "../../../../base/span.js";
import type { CaveRecord } from "../../model/cave-record.js";
import { findRecord } from "../../model/records.js";
import { Column, type Field, FieldType, ownerLayoutOf } from "../../syntax/layout.js";
import { withAsciiDigits } from "../../syntax/numbers.js";

const THREE_DECIMALS = /^[+-]?\d+[.,]\d{3}$/;

/** What `2,000` or `12.500` may mean, likeliest first. A fraction is left out where it cannot stand. */
export function readingsOfGrouped(record: CaveRecord, span: Span): string[] {
  const field = record.fieldOf(span);
  const written = withAsciiDigits(record.cave.source.slice(span));
  const grouped = written.replaceAll(written.includes(",") ? "," : ".", "");
  const decimal = Number(written.replace(",", "."));
  if (!THREE_DECIMALS.test(written) || (field.type === FieldType.Whole && !Number.isInteger(decimal))) return [grouped];
  const readings = [grouped, String(decimal)];
  return groupsThousands(record, field, written) ? readings : readings.reverse();
}

function groupsThousands(record: CaveRecord, field: Field, written: string): boolean {
  const { cave, layout } = record;
  if (field.column === Column.Reference) {
    const isDefined = (index: string): boolean => findRecord(cave, Number(index), ownerLayoutOf(layout)) !== undefined;
    return isDefined(written.replace(/[.,]/, "")) || !isDefined(written.replace(",", "."));
  }
  // An English Scanner reads a comma as grouping, but a file with decimal commas was not written for one.
  if (written.includes(",")) return field.type !== FieldType.Double || cave.syntax.faults.count("decimal-comma") === 0;
  // A program that prints one number with three decimals prints the others so too.
  const printsThreeDecimals = layout.fields.some(
    ({ name }) => name !== field.name && THREE_DECIMALS.test(record.text(name) ?? ""),
  );
  if (field.column === Column.Index) return !printsThreeDecimals;
  // Of the other integers, only a value often reaches the thousands. Among fractions, it is one more fraction.
  return field.name === "value" && !printsThreeDecimals && cave.syntax.faults.count("fractional") === 0;
}
