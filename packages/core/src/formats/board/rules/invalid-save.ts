import type { Span } from "../../../base/span.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { jsonFaultInWords } from "../syntax/json-spans.js";
import { LAYOUT_MEMBERS } from "../syntax/save.js";
import { suggestReplacing } from "./shared/edits.js";
import { reportFaults } from "./shared/faults.js";
import type { SyntaxRule } from "./shared/kinds.js";
import { SAVE } from "./shared/samples.js";

function saveThat(problem: string): FindingDetails {
  return { message: `this saved game ${problem}` };
}

function trailingComma(comma: Span, parent: string, effect: string): FindingDetails {
  return {
    ...saveThat(`has a comma at the end of ${parent}, which JSettlers ${effect}`),
    suggestions: suggestReplacing(comma, "", `remove the comma at the end of ${parent}`),
  };
}

export const invalidSave: SyntaxRule = {
  code: "board/invalid-save",
  severity: "error",
  losesData: true,
  summary: "A saved game is not valid JSON, or has no board where one belongs.",
  explanation: `
    A \`.game.json\` file is JSON, with its board under \`boardInfo\`, as \`layout1\` (message 1014) or \`layout2\`
    (message 1084). Lorecheck reads nothing else in a saved game.

    JSettlers refuses a comma at the end of an object. It reads one at the end of a list as one more item, \`null\`,
    which a board's lists cannot hold.`,
  suggestion: "Removes a comma at the end of an object, or of one of the board's lists.",
  examples: { bad: SAVE.replace("0]", "0],"), good: SAVE },
  check: reportFaults({
    "invalid-json": ({ detail }) => saveThat(`is not valid JSON: ${jsonFaultInWords(detail)}`),
    "object-comma": (comma) => trailingComma(comma, "an object", "refuses"),
    "layout-list-comma": (comma) => trailingComma(comma, "a list of the board", "reads as a null"),
    "no-layout": () => saveThat("has no layout1 or layout2 under boardInfo"),
    "missing-member": ({ detail }) => saveThat(`has no ${LAYOUT_MEMBERS[detail]} in its layout`),
    "game-not-string": () => saveThat("has a game name that is not a string"),
    "encoding-not-integer": () => saveThat("has an encoding that is not an integer"),
    "parts-not-object": () => saveThat("has a layoutParts that is not an object"),
  }),
};
