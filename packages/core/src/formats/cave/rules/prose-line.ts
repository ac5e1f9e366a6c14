import { insert, type Span } from "../../../base/span.js";
import { quoted, withArticle } from "../../../base/words.js";
import type { FindingDetails, Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import { linesWithContent, withoutComment } from "../syntax/comments.js";
import { type Layout, layoutOfFlag } from "../syntax/layout.js";
import { sampleOf } from "../syntax/mistyped.js";
import { countNumbers } from "../syntax/numbers.js";
import { DAWN_WATCH } from "./shared/examples.js";
import { layoutHelp } from "./shared/layout-help.js";

const DATES_AND_TIMES = /\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b|\b\d\d?:\d\d(?::\d\d)?\b(?!\s*:)/g;
const NUMERIC_FIELD = /[:;|\t]\s*[+-]?\d[\d.]*\s*(?:[:;|\t]|$)/;
/** A sentence seldom has this many numbers, and a creature, a treasure or a job has at least as many. */
const NUMBERS_IN_A_RECORD = 3;

export const proseLine: Rule<Cave> = {
  code: "cave/prose-line",
  severity: "warning",
  summary: "A line starts with a flag letter, but is not a record.",
  explanation: `
    Lorecheck ignores the line. A Java program looks only at its first character, so it takes "cave by Robin" for a
    creature, and crashes.

    If the line is a note, start it with \`//\`.`,
  suggestion: "Makes the line a comment, unless it has the numbers or the first word of a record that went wrong.",
  examples: { bad: `cave by Robin\n${DAWN_WATCH}`, good: `// cave by Robin\n${DAWN_WATCH}` },
  check({ syntax, source: { text } }, report) {
    for (const stretch of syntax.notes) {
      for (const line of linesWithContent(text, stretch)) {
        const layout = layoutOfFlag(text.charCodeAt(line.start));
        if (layout && text[line.start] === layout.flag) report(line, () => details(text, line, layout));
      }
    }
  },
};

function details(text: string, line: Span, layout: Layout): FindingDetails {
  const words = withoutComment(sampleOf(text, line)).trimEnd();
  const comment = { title: `make ${quoted(words)} a comment`, edits: [insert(line.start, "// ")] };
  return {
    message: `this text starts with "${layout.flag}", so a Java program takes it for ${withArticle(layout.kind)}`,
    help: `if it is a note, start it with //; ${layoutHelp(layout)}`,
    suggestions: mayBeRecord(words, layout) ? [] : [comment],
  };
}

/** A comment would hide such a line, and its data would be lost with no finding. */
function mayBeRecord(line: string, layout: Layout): boolean {
  const words = line.replace(DATES_AND_TIMES, "");
  if (NUMERIC_FIELD.test(words) || countNumbers(words) >= NUMBERS_IN_A_RECORD) return true;
  const [, first = "", rest = ""] = /^(\p{L}+)(.*)/su.exec(words) ?? [];
  if (first !== layout.flag && first !== layout.kind) return false;
  // Only `a` is also an English word.
  return /^\W*\d|^\s*[:;,|\t]\s*\S/.test(rest) || (first.length === 1 && first !== "a" && rest !== "");
}
