import { quoted } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { withoutComment } from "../syntax/lines.js";
import { lineOf, textOf, type VocabularyFile } from "../syntax/records.js";
import { replacement } from "./shared/edits.js";
import { type FaultInFile, faultsOf, memoised, type SanctumRule } from "./shared/rule.js";
import { TEMPLATE, WORDS } from "./shared/samples.js";

export const invalidMask: SanctumRule = {
  code: "sanctum/invalid-mask",
  severity: "error",
  losesData: true,
  summary: "A template's mask is not a number, so the template is left out.",
  explanation: `
    A template is two lines. The first lists masks, with commas between them, and the second is its text. If a text
    line is found where masks should be, a line is missing above it, and every pair from there on is read wrongly.`,
  suggestion: `Corrects a missing, mistyped or extra comma, or a space inside a number, if that gives one mask for \
each comma of the text line and the file already uses those masks.`,
  examples: { bad: `${TEMPLATE}1 2\nA , ,\n${WORDS}`, good: `${TEMPLATE}1,2\nA , ,\n${WORDS}` },
  check(model, report) {
    const masksIn = memoised(usedMasks);
    for (const file of model.filesOfKind("vocabulary")) {
      for (const mask of faultsOf([file], "invalid-mask")) report(mask, () => describe(mask, masksIn(file)));
    }
    for (const line of faultsOf(model.files, "templates-out-of-step")) {
      report(line, () => ({
        message: "this is a text line, but a mask line should be here, so the templates from here on are left out",
        help: "lines are paired by position: look above for one that is missing, or one too many",
      }));
    }
  },
};

function usedMasks({ templates, words }: VocabularyFile): Set<number> {
  return new Set(templates.flatMap(({ masks }) => masks).concat(words.map(({ mask }) => mask)));
}

function describe(mask: FaultInFile, used: ReadonlySet<number>): FindingDetails {
  const { source, detail: slotCount } = mask;
  const wholeLine = source.lines.span(lineOf(mask));
  const span = withoutComment(source.text, wholeLine);
  const line = source.slice(span);
  const problem = textOf(mask) === "" ? "a mask is missing here" : `${quoted(textOf(mask))} is not a mask`;
  const meant = readingsOf(line)
    .find((masks) => masks.length === slotCount && masks.every((it) => used.has(Number(it))))
    ?.join(",");
  return {
    message: `${problem}, so this template is never used`,
    help: /\d/.test(line)
      ? "write whole numbers, with one comma between them"
      : "this looks like a template's text: a line may be missing above it",
    suggestions: meant ? [replacement(`change the masks ${quoted(line)} to ${quoted(meant)}`, span, meant)] : [],
  };
}

/** A space between digits may be a lost comma, or a slip inside a number. The two give different numbers of masks. */
function readingsOf(line: string): string[][] {
  if (/[^\d\s,.;]/.test(line)) return [];
  return [line, line.replace(/\s/g, "")].map((reading) => reading.match(/\d+/g) ?? []);
}
