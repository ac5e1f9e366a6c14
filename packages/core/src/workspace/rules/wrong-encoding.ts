import { inputAdvice } from "../../base/ways-out.js";
import { type FileRule, SOUND_FILE } from "./file-rule.js";

export const wrongEncoding: FileRule<"wrong-encoding"> = {
  code: "text/wrong-encoding",
  severity: "warning",
  summary: "The `encoding` option names another encoding for a file that is UTF-8.",
  explanation: `
    Read as Windows-1252, the UTF-8 for "café" comes out as "cafÃ©". This happens when one \`encoding\` is given for a
    folder whose files were saved in different ways, or when lines were pasted from one such file into another.

    Leave the option out for this file, or set it only for the others in \`lorecheck.json\`. \`fix\` leaves this file
    alone, since it would write the garbled letters back.`,
  examples: { bad: `${SOUND_FILE}\tA café\n`, good: `${SOUND_FILE}\tA tavern\n`, encoding: "windows-1252" },
  describe(_fault, { text, encoding, decoding: { utf8Line }, lines }) {
    if (utf8Line !== undefined) {
      const mix = `line ${utf8Line} is UTF-8, but other lines are not`;
      return {
        at: lines.span(utf8Line),
        message: `${mix}, so reading the file as ${encoding} garbles this one`,
        help: "open the file as UTF-8 in an editor, and type the letters that look wrong again",
        reason: mix,
      };
    }
    const start = Math.max(0, text.search(/\P{ASCII}/u));
    return {
      at: { start, end: start + 1 },
      message: `this file is UTF-8, so reading it as ${encoding} garbles its accents and other letters`,
      help: inputAdvice.dropEncoding,
      reason: `it is UTF-8, not ${encoding}; ${inputAdvice.dropEncoding}`,
    };
  },
};
