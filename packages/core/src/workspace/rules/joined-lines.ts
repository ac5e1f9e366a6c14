import { inputAdvice } from "../../base/ways-out.js";
import type { FileRule } from "./file-rule.js";

const LINES = ["SEED", "\tA <KIND> road", "KIND", "\tquiet"];

export const joinedLines: FileRule<"joined-lines"> = {
  code: "text/joined-lines",
  severity: "error",
  summary: "The file's lines have been run together into one.",
  explanation: `
    \`curl -d @file\` strips every line end before it sends a file. Use \`curl --data-binary @file\`, which sends the
    bytes as they are.`,
  examples: { bad: LINES.join(""), good: `${LINES.join("\n")}\n` },
  describe: () => ({
    message: "the whole file is one line: its lines seem to have been joined",
    help: inputAdvice.restoreLineEnds,
    reason: "its lines have been joined into one",
  }),
};
