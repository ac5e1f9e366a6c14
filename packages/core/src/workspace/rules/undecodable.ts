import { inputAdvice } from "../../base/ways-out.js";
import { type FileRule, SOUND_FILE } from "./file-rule.js";

export const undecodable: FileRule<"undecodable"> = {
  code: "text/undecodable",
  severity: "error",
  summary: "Some bytes are not text in the encoding that was used.",
  explanation: `
    Lorecheck reads a file as UTF-8, unless it starts with a byte order mark or the \`encoding\` option names another
    encoding. It never guesses, since a wrong guess would change names without a word.

    Save the file as UTF-8, or name its encoding: \`windows-1252\` for "ANSI" on Western Windows, \`macintosh\` for old
    Macs, \`utf-16le\` for "Unicode" without a byte order mark. The rest of the file is still checked, but \`fix\` and
    the other operations refuse it, because their results would lose the bytes that could not be read.`,
  examples: { bad: `${SOUND_FILE}\tA caf\ufffd\n`, good: `${SOUND_FILE}\tA café\n` },
  describe({ offset, isBinary, isData }, source) {
    const line = source.lineAt(offset);
    const at = { start: offset, end: offset + 1 };
    if (isBinary) {
      const holds = `line ${line} holds a NUL or other bytes that are not text`;
      return {
        at,
        message: `${holds}: the file may be binary, or UTF-16 with no byte order mark`,
        help: `give a plain text file; for UTF-16, ${inputAdvice.nameUtf16}`,
        reason: isData ? `${holds}; for UTF-16, ${inputAdvice.nameUtf16}` : "it is not text",
      };
    }
    return {
      at,
      message: `line ${line} holds bytes that are not text in this encoding (${source.encoding})`,
      help: `save the file as UTF-8, or ${inputAdvice.nameEncoding} (windows-1252 is the likeliest)`,
      reason: isData ? `line ${line} is not ${source.encoding}; ${inputAdvice.nameEncoding}` : "it is not game data",
    };
  },
};
