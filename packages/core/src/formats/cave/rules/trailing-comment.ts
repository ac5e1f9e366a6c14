import { insert, replace, type Span } from "../../../base/span.js";
import { quoted } from "../../../base/words.js";
import type { FindingDetails, Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { indentStart, skipBlanksBack, withPlainSpaces } from "../syntax/blanks.js";
import { FieldType } from "../syntax/layout.js";
import { CAMP } from "./shared/examples.js";
import { reportFixableFaults } from "./shared/faults.js";

export const trailingComment: Rule<Cave> = {
  code: "cave/trailing-comment",
  severity: "warning",
  summary: "A comment follows a record on the same line.",
  explanation: `
    The format has comments only as whole lines. Lorecheck reads the record without the comment, but a Java program
    takes it as part of the last field: it crashes on a number, and a name gets longer.

    After a name there is no safe fix, since the slashes may be part of it, as in \`Fish // Chips\`.`,
  fix: "Moves a comment that follows a number to a line of its own, above the record.",
  suggestion: "Moves a comment that follows a name in the same way.",
  examples: {
    bad: `${CAMP}j : 51 : Keep Watch : 21 : 4 // the early shift\n`,
    good: `${CAMP}// the early shift\nj : 51 : Keep Watch : 21 : 4\n`,
  },
  check: (cave, report) => reportFixableFaults(cave, "trailing-comment", report, details),
};

function details(record: CaveRecord, comment: Span): FindingDetails {
  const { cave, layout, start } = record;
  const { source } = cave;
  const recordEnd = skipBlanksBack(source.text, start, comment.start);
  const indent = withPlainSpaces(source.text.slice(indentStart(source.text, start), start));
  const move = {
    title: `move the comment ${quoted(source.slice(comment))} above the ${layout.kind}`,
    edits: [
      insert(start, source.slice(comment) + source.lineEnd + indent),
      replace({ start: recordEnd, end: comment.end }, ""),
    ],
  };
  const last = layout.fields.length - 1;
  const followsName = layout.fields[last]?.type === FieldType.Text && record.spanAt(last) !== undefined;
  if (!followsName) {
    return { message: "a Java program takes this comment as part of the last field", fix: move };
  }
  const keep = {
    title: "make it part of the name, by removing the space before //",
    edits: [replace({ start: recordEnd, end: comment.start }, "")],
  };
  return {
    message: `a Java program takes this as part of the ${layout.kind}'s name, but Lorecheck reads it as a comment`,
    help: "if it is a comment, move it to a line of its own; if it is part of the name, remove the space before //",
    suggestions: [move, keep],
  };
}
