import { replace, type Span } from "../../../base/span.js";
import { clipped, quoted } from "../../../base/words.js";
import type { FindingDetails, Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { type Field, FieldType, type Layout, REQUIRED_NUMBER } from "../syntax/layout.js";
import { readNumber } from "../syntax/numbers.js";
import { CAMP } from "./shared/examples.js";
import { reportFaults } from "./shared/faults.js";
import { layoutHelp } from "./shared/layout-help.js";
import { guessesFor } from "./shared/number-guesses.js";
import { readingsOfGrouped } from "./shared/thousands.js";

export const invalidNumber: Rule<Cave> = {
  code: "cave/invalid-number",
  severity: "error",
  losesData: true,
  summary: "A field that must be a number cannot be read as one.",
  explanation: `
    The field holds text, a fraction where only a whole number makes sense (an index, a reference or a count), a
    negative time or count, or a number past 2^53. \`2,000\` is an error too, since it is two thousand in some countries
    and two in others, and so is \`2.000\` where an integer belongs.

    Text in a numeric field often means that a field is missing before it, or that a name holds a colon, which moves
    every later field along.`,
  suggestion:
    "Writes the likelier reading of `2,000` or `2.000`, and corrects a mistyped index to the one that other records " +
    "use. Where that makes the record readable, it changes a letter such as O to the digit, adds a missing colon, " +
    "replaces a colon in a name with a comma, removes a last semicolon, or writes a `#` or `/*` comment with `//`.",
  examples: { bad: `${CAMP}t : 31 : Gold : 21 : 12 : 2,000\n`, good: `${CAMP}t : 31 : Gold : 21 : 12 : 2000\n` },
  check(cave, report) {
    reportFaults(cave, "invalid-index", report, indexDetails);
    reportFaults(cave, "invalid-number", report, details);
  },
};

function indexDetails(record: CaveRecord, span: Span): FindingDetails {
  const { cave, layout, row } = record;
  const finding = details(record, span);
  const meant = cave.links.indexMeantFor(row);
  if (meant === undefined) return finding;
  const written = cave.source.slice(span);
  const title = `change the index ${clipped(written)} to ${meant}, so that references to ${meant} link here`;
  return {
    message: finding.message,
    help: `did you mean ${meant}? Other records refer to ${layout.kind} ${meant}`,
    // A word with no digit is more likely the next field, moved up because the index is missing.
    suggestions: /\d/.test(written) ? [{ title, edits: [replace(span, String(meant))] }] : [],
  };
}

function details(record: CaveRecord, span: Span): FindingDetails {
  const { cave, layout } = record;
  const field = record.fieldOf(span);
  const written = cave.source.slice(span);
  const value = clipped(written);
  const subject = field === REQUIRED_NUMBER ? "the number of artifacts needed" : `this ${layout.kind}'s ${field.name}`;
  const { problem = "not-a-number" } = readNumber(written, field);
  switch (problem) {
    case "not-a-number":
      return {
        message: `${subject} must be ${field.type === FieldType.Double ? "a number" : "an integer"}, but is ${quoted(written)}`,
        help: helpFor(layout, field, written),
        suggestions: guessesFor(record, span),
      };
    case "ambiguous-comma":
    case "ambiguous-dot": {
      const mark = problem === "ambiguous-dot" ? "dot" : "comma";
      const readings = readingsOfGrouped(record, span);
      const [likelier = "", other] = readings;
      return {
        message: `${subject} is ${value}, whose ${mark} could group thousands or mark a decimal`,
        help: `write ${clipped(likelier)}${other === undefined ? "" : `, or ${other} if that is what you mean`}`,
        suggestions: readings.map((reading) => ({
          title: `change the ${field.name} ${value} to ${clipped(reading)}`,
          edits: [replace(span, reading)],
        })),
      };
    }
    case "fraction":
      return { message: `${subject} must be a whole number, but is ${value}` };
    case "negative":
      return { message: `${subject} cannot be negative, but is ${value}` };
    case "too-large":
      return { message: `${subject} is ${value}, too large to be held exactly`, help: "keep numbers below 2^53" };
  }
}

function helpFor(layout: Layout, field: Field, written: string): string {
  if (/^[+-]?\d+,\d+$/.test(written)) return `write the ${field.name} as an integer, with no comma`;
  if (/^[\d.]+\/\//.test(written)) return "put the comment on a line of its own";
  if (/^[\d.]+[\s;]*(?:#(?!\d)|\/\*)/.test(written)) return "a comment starts with //, on a line of its own";
  if (/^[\d.]+[\s;]+\S/.test(written)) {
    return `a colon may be missing, or the number has a unit after it; ${layoutHelp(layout)}`;
  }
  if (/\d/.test(written)) return "write the number alone, in digits";
  return `a field may be missing before it, or a name may hold a colon; ${layoutHelp(layout)}`;
}
