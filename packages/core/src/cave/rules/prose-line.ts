import { defineRule, type FindingDetails } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { insert, type Span } from "../../text/span.js";
import { withArticle } from "../../text/words.js";
import type { Layout } from "../model/layout.js";
import { startsLikeRecord } from "../read/separators.js";
import { layoutHelp } from "./missing-field.js";
import { DAWN_WATCH } from "./samples.js";
import { unknownFlag } from "./unknown-flag.js";

export const proseLine = defineRule({
  code: "cave/prose-line",
  severity: "warning",
  summary: "A line starts with a flag letter, but is no record.",
  explanation: `Lorecheck ignores the line. A Java reader looks only at its first character, takes "cave by Robin" for a creature, and throws.

A line that begins like a record but cannot be split into one, such as a creature with spaces for separators and a name of two words, is reported here too. It is left for you to mend, since making it a comment would hide a lost record.`,
  fix: "Turns the line into a comment.",
  examples: { bad: `cave by Robin\n${DAWN_WATCH}`, good: `// cave by Robin\n${DAWN_WATCH}` },

  details(source: Source, line: Span, layout: Layout): FindingDetails {
    const text = source.slice(line);
    if (startsLikeRecord(text.slice(1)) || unknownFlag.flagOf(text) !== undefined) {
      return {
        message: `this line is not read: it starts like ${withArticle(layout.kind)}, but cannot be split into its fields`,
        help: layoutHelp(layout),
      };
    }
    return {
      message: `this text starts with "${layout.flag}", so a Java reader takes it for ${withArticle(layout.kind)}`,
      fix: { title: "make the line a comment", edits: [insert(line.start, "// ")] },
    };
  },
});
