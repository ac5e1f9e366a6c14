import { defineRule, type FindingDetails } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { insert, replace, type Span } from "../../text/span.js";
import { skipBlanksBack } from "../read/blanks.js";
import { DAWN_WATCH } from "./samples.js";

export const trailingComment = defineRule({
  code: "cave/trailing-comment",
  severity: "warning",
  summary: "A comment follows a record on the same line.",
  explanation: `The format has comments only as whole lines. Lorecheck reads the record without the comment, but a Java reader takes it as part of the last field: a number then throws, and a name silently grows.`,
  fix: "Moves the comment to a line of its own, above the record.",
  examples: { bad: "p : 1 : Dawn Watch // the early shift\n", good: `// the early shift\n${DAWN_WATCH}` },

  details(source: Source, recordStart: number, comment: Span): FindingDetails {
    const recordEnd = skipBlanksBack(source.text, recordStart, comment.start);
    const lineStart = recordStart - source.lines.position(recordStart).column + 1;
    const indent = source.text.slice(lineStart, recordStart);
    return {
      message: "a Java reader takes this comment as part of the last field",
      fix: {
        title: "move the comment above the record",
        edits: [
          insert(recordStart, source.slice(comment) + source.lineEnd + indent),
          replace({ start: recordEnd, end: comment.end }, ""),
        ],
      },
    };
  },
});
