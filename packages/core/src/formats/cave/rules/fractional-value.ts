import { replace } from "../../../base/span.js";
import { clipped } from "../../../base/words.js";
import type { Fix, Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import { numberIn } from "../syntax/numbers.js";
import { DAWN_WATCH, WREN } from "./shared/examples.js";
import { reportFaults } from "./shared/faults.js";

const MAY_GROUP_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const ADVICE = "round it, or have your program read this field with nextDouble()";

export const fractionalValue: Rule<Cave> = {
  code: "cave/fractional-value",
  severity: "warning",
  summary: "Empathy, fear, capacity, value or time has a fraction.",
  explanation: `
    The format makes these integers, and Java's \`nextInt()\` crashes on a fraction. Lorecheck keeps the number as
    written. Round it, or read the field with \`nextDouble()\`.`,
  suggestion:
    "Rounds to the nearest integer other than 0. " +
    "For `2.125`, a second suggestion takes the dot to group thousands.",
  examples: { bad: `${DAWN_WATCH}c : 21 : Elf : Wren : 1 : 7.4 : 3 : 40\n`, good: DAWN_WATCH + WREN },
  check(cave, report) {
    reportFaults(cave, "fractional", report, (record, span) => {
      const { name } = record.fieldOf(span);
      const written = cave.source.slice(span);
      const grouped = MAY_GROUP_THOUSANDS.test(written) ? written.replace(".", "") : undefined;
      const change = (verb: string, integer: string): Fix => ({
        title: `${verb} the ${name} ${clipped(written)} to ${integer}`,
        edits: [replace(span, integer)],
      });
      const suggestions = [change("round", String(rounded(numberIn(written))))];
      if (grouped) suggestions.push(change("change", grouped));
      return {
        message: `the ${name} should be an integer, but is ${clipped(written)}`,
        help: grouped ? `if the dot groups thousands, write ${grouped}; if not, ${ADVICE}` : ADVICE,
        // On a broken line, the number may have moved here from another field.
        suggestions: record.broken ? [] : suggestions,
      };
    });
  },
};

/** A job that takes a little time must not come to take none. */
function rounded(value: number): number {
  return Math.round(value) || Math.sign(value);
}
