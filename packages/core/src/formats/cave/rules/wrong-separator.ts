import { itemAt } from "../../../base/item-at.js";
import type { Edit } from "../../../base/span.js";
import type { Rule } from "../../../contract/rule.js";
import type { Cave } from "../model/cave.js";
import { skipBlanksBack } from "../syntax/blanks.js";
import { type OtherSplit, splitOtherwise } from "../syntax/separators.js";
import { DAWN_WATCH } from "./shared/examples.js";
import { reportFixableFaults } from "./shared/faults.js";

export const wrongSeparator: Rule<Cave> = {
  code: "cave/wrong-separator",
  severity: "warning",
  summary: "A record's fields are separated by tabs, semicolons, commas or spaces, not colons.",
  explanation: `
    Files from the course's first term use spaces, and spreadsheets write tabs, commas or semicolons. Lorecheck reads
    such a line when it makes a whole record in exactly one way. A Java program that splits at colons finds a single
    field, and crashes.

    A party or artifact with single spaces that could as well be a note, such as "a 2 ton rock 5", is not read or
    changed.`,
  fix: "Puts colons between the fields.",
  examples: { bad: "p;1;Dawn Watch\n", good: DAWN_WATCH },
  check(cave, report) {
    const { text } = cave.source;
    reportFixableFaults(cave, "other-separator", report, (record) => {
      const { layout, start } = record;
      const split = splitOtherwise(text, record, layout);
      return {
        message: `this ${layout.kind}'s fields are separated by ${split?.separator ?? "other marks"}, not colons`,
        fix: split && { title: "separate the fields with colons", edits: colonEdits(text, start, split) },
      };
    });
  },
};

function colonEdits(text: string, flagStart: number, { pieces, end }: OtherSplit): Edit[] {
  const edits: Edit[] = [];
  let gapStart = flagStart + 1;
  for (let piece = 0; piece < pieces.length; piece += 2) {
    edits.push({ start: gapStart, end: itemAt(pieces, piece), text: " : " });
    gapStart = itemAt(pieces, piece + 1);
  }
  const leftoverEnd = skipBlanksBack(text, gapStart, end);
  if (leftoverEnd > gapStart) edits.push({ start: gapStart, end: leftoverEnd, text: "" });
  return edits;
}
