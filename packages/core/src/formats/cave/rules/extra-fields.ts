import { replace, type Span } from "../../../base/span.js";
import { counted, quoted } from "../../../base/words.js";
import type { Fix, Rule } from "../../../contract/rule.js";
import { CAVE_CUTOFFS } from "../limits.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { FieldType } from "../syntax/layout.js";
import { reportFaults } from "./shared/faults.js";
import { layoutHelp } from "./shared/layout-help.js";

export const extraFields: Rule<Cave> = {
  code: "cave/extra-fields",
  severity: "warning",
  summary: "A record has more fields than its kind takes.",
  explanation: `
    The extra fields are not read. The usual cause is a colon inside a name: the format has no way to escape one, so
    the name is cut short there. Use a comma or a dash in its place.`,
  suggestion: "Makes words after a name part of it, with a comma in place of the colon.",
  examples: { bad: "p : 1 : Dawn Watch: Second Shift\n", good: "p : 1 : Dawn Watch, Second Shift\n" },
  check(cave, report) {
    reportFaults(cave, "extra-fields", report, (record, extra) => {
      const { layout } = record;
      let count = 0;
      for (const _ of cave.source.slice(extra).matchAll(/[^:\s][^:]*/g)) count++;
      const message = `this ${layout.kind} has ${counted(count, "field")} too many, which will not be read`;
      if (layout.fields.at(-1)?.type !== FieldType.Text) return { message, help: layoutHelp(layout) };
      const help = `a name cannot hold a colon; ${layoutHelp(layout)}`;
      return { message, help, suggestions: longerName(record, extra) };
    });
  },
};

function longerName(record: CaveRecord, extra: Span): Fix[] {
  const whole = { start: record.span("name").start, end: extra.end };
  if (record.broken || whole.end - whole.start > CAVE_CUTOFFS.rewrittenLineLength.value) return [];
  const parts = record.cave.source.slice(whole).split(":");
  // A number is more likely a field that the author added, and slashes could turn into a comment.
  if (!parts.slice(1).every((part) => /\p{L}/u.test(part) && !part.includes("//"))) return [];
  const name = parts.map((part) => part.trim()).join(", ");
  return [{ title: `change the name to ${quoted(name)}, since it cannot hold a colon`, edits: [replace(whole, name)] }];
}
