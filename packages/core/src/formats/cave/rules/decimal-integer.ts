import { lazyMap } from "../../../base/lazy.js";
import { type Edit, replace, type Span } from "../../../base/span.js";
import { clipped, counted } from "../../../base/words.js";
import type { Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import { numberIn } from "../syntax/numbers.js";
import { CAMP } from "./shared/examples.js";

export const decimalInteger: Rule<Cave> = {
  code: "cave/decimal-integer",
  severity: "warning",
  summary: "An integer is written as a decimal, such as 4.00.",
  explanation: `
    Lorecheck reads it as the integer, but Java's \`nextInt()\` throws an \`InputMismatchException\`. The course's own
    generator writes every job's time this way, which makes it the commonest cause of a crash. Fix the file, or read
    the field with \`nextDouble()\`.

    It is reported once for a file, with the count. To silence it, use \`// lorecheck-ignore-file\`.`,
  fix: "Writes each as a plain integer.",
  examples: { bad: `${CAMP}j : 51 : Keep Watch : 21 : 4.00\n`, good: `${CAMP}j : 51 : Keep Watch : 21 : 4\n` },
  check(cave, report) {
    const { source } = cave;
    const [first] = decimalsIn(cave);
    if (first === undefined) return;
    report(first, () => {
      const count = cave.syntax.faults.count("decimal-integer");
      const howMany = count > 1 ? ` (${counted(count, "such number")} in this file)` : "";
      const asInteger = (span: Span): Edit => replace(span, String(numberIn(source.slice(span))));
      return {
        message: `${clipped(source.slice(first))} stands where an integer belongs, so nextInt() crashes${howMany}`,
        fix: {
          title: count > 1 ? "write them as integers" : "write it as an integer",
          edits: lazyMap(decimalsIn(cave), asInteger),
        },
      };
    });
  },
};

function* decimalsIn({ syntax, table }: Cave): Iterable<Span> {
  for (const fault of syntax.faults.of("decimal-integer")) if (!table.isBroken(fault.row)) yield fault;
}
