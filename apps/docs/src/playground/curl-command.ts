import { type TextFile, urlOf } from "../lib/api.js";

/** A terminal takes a longer paste badly, and acts on control characters in one. */
const LONGEST_PASTE = 50_000;
const PLAIN_LINES = /^(?:[^\p{Cc}\ufeff]|[\t\n])*$/u;

function shellWord(text: string): string {
  return `'${text.replace(/\p{Cc}/gu, "?").replaceAll("'", `'\\''`)}'`;
}

/** A command that checks these files. One plain file is in the command itself; others are named, and must be downloaded. */
export function curlCommand(files: readonly TextFile[], origin: string): { command: string; isWhole: boolean } {
  const [only] = files.length === 1 ? files : [];
  const url = shellWord(origin + urlOf("check", { filename: only?.name }));
  if (only === undefined) return { command: `curl --data-binary @lorecheck.zip ${url}`, isWhole: false };
  if (only.text.length > LONGEST_PASTE || !PLAIN_LINES.test(only.text)) {
    return { command: `curl --data-binary ${shellWord(`@${only.name.replace(/.*\//, "")}`)} ${url}`, isWhole: false };
  }
  let marker = "END";
  while (only.text.includes(marker)) marker += "_";
  return {
    command: `curl --data-binary @- ${url} <<'${marker}'\n${only.text.replace(/\n$/, "")}\n${marker}\n`,
    isWhole: true,
  };
}
