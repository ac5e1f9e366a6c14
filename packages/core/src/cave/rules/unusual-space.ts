import type { ModelRule } from "../../report/rule.js";
import type { Edit, Span } from "../../text/span.js";
import { codePointName } from "../../text/terminal.js";
import { counted } from "../../text/words.js";
import type { Cave } from "../model/cave.js";
import { hasUnusualBlank, UNUSUAL_BLANKS } from "../read/blanks.js";
import { DAWN_WATCH } from "./samples.js";

const NO_BREAK_SPACE = 0xa0;

export function blankName(code: number): string {
  return code === NO_BREAK_SPACE ? "no-break space" : `blank that Java does not know (${codePointName(code)})`;
}

export const unusualSpace: ModelRule<Cave> = {
  code: "cave/unusual-space",
  severity: "warning",
  summary: "The file holds blanks, such as no-break spaces, that Java does not take for white space.",
  explanation: `Text copied from a web page or a word processor is often padded with no-break spaces. They look like spaces, and Lorecheck reads them so, but Java's \`\\s\` and \`trim()\` do not. Beside a number they make \`nextInt()\` throw, in a type they stop it from matching, and before a flag they hide the whole record.

It is reported once for a file, with the count.`,
  fix: "Replaces each with an ordinary space.",
  examples: { bad: "p :\u00a01 : Dawn Watch\n", good: DAWN_WATCH },
  check(cave, report) {
    const { source } = cave;
    if (!hasUnusualBlank(source.text)) return;
    const { span, stopsReader } = worstPlace(cave);
    report(span, () => {
      let count = 0;
      let allNoBreak = true;
      for (const [run] of source.text.matchAll(UNUSUAL_BLANKS)) {
        count += run.length;
        allNoBreak &&= !/[^\xa0]/.test(run);
      }
      const what = counted(count, allNoBreak ? "no-break space" : "unusual blank");
      const example = codePointName(source.text.charCodeAt(span.start));
      const effect = stopsReader ? `; a Java reader stops at this one, on line ${source.lineAt(span.start)}` : "";
      return {
        message: `the file holds ${what} (${allNoBreak ? "" : "such as "}${example}), which Java does not take for white space${effect}`,
        help: "they usually come from copying text out of a web page",
        fix: { title: "replace them with ordinary spaces", edits: spaceEdits(source.text) },
      };
    });
  },
};

/** The run that stops a strict reader, or else the first in a record, or else the first of all. */
function worstPlace({ source: { text }, table, parsed: { strictStop } }: Cave): { span: Span; stopsReader: boolean } {
  const spanOf = ({ index, 0: run }: RegExpExecArray): Span => ({ start: index, end: index + run.length });
  const stop = strictStop?.blankOffset;
  let first: Span | undefined;
  let row = 0;
  for (const match of text.matchAll(UNUSUAL_BLANKS)) {
    const span = spanOf(match);
    first ??= span;
    while (row < table.count && table.end[row]! < span.end) row++;
    const wanted = stop === undefined ? row < table.count && span.end >= table.start[row]! : span.end > stop;
    if (wanted) return { span, stopsReader: stop !== undefined };
  }
  return { span: first!, stopsReader: false };
}

function* spaceEdits(text: string): Iterable<Edit> {
  for (const { index, 0: run } of text.matchAll(UNUSUAL_BLANKS)) {
    yield { start: index, end: index + run.length, text: " ".repeat(run.length) };
  }
}
