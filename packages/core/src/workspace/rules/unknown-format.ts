import { inputAdvice } from "../../base/ways-out.js";
import { listed } from "../../base/words.js";
import { type FileRule, SOUND_FILE } from "./file-rule.js";

const FILE_NAME = /^[^\n]{1,200}\.\w{2,6}$/;

export const unknownFormat: FileRule<"unknown-format"> = {
  code: "text/unknown-format",
  severity: "error",
  summary: "The file is not in any format that Lorecheck reads.",
  explanation: `
    The content decides the format, never the file's name. If the file is too damaged to be recognised, name its format
    with the \`format\` option to learn what is wrong with it.

    In a folder or zip such files are listed as skipped, and are not an error.`,
  examples: { bad: "Dear diary,\nwe took a quiet road today.\n", good: SOUND_FILE },
  describe({ formats, looksLike }, { text }) {
    const anyOf = (field: "name" | "title"): string =>
      listed(
        formats.map((format) => format[field]),
        "or",
      );
    return {
      message: `this ${looksLike ? `looks like ${looksLike},` : "is"} not a ${anyOf("title")} file`,
      help: FILE_NAME.test(text)
        ? `this looks like a file's name: ${inputAdvice.giveFileItself}`
        : `if it is one, ${inputAdvice.nameFormat(anyOf("name"))}`,
      reason: looksLike ? `it is ${looksLike} that quotes game data` : "it is not game data",
    };
  },
};
