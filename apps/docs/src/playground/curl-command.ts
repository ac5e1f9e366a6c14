import { baseName } from "@lorecheck/core/paths";
import { urlOf } from "../lib/api.js";
import { isLocked, type OpenFile } from "./open-file.js";

/** Without the option, curl exits with 0 when the request is refused. */
const CURL = "curl --fail-with-body --data-binary";
/** A terminal takes a longer paste badly, and acts on control characters in one. */
const LONGEST_PASTE = 50_000;
const PLAIN_LINES = /^(?:[^\p{Cc}\ufeff]|[\t\n])*$/u;

export interface CurlCommand {
  readonly command: string;
  /** Whether the file is in the command itself. If not, the command names what Download saves. */
  readonly isWhole: boolean;
}

/** A command that checks these files. */
export function curlCommand(files: readonly OpenFile[], origin: string): CurlCommand {
  const [only] = files.length === 1 ? files : [];
  const url = shellWord(origin + urlOf("check", { filename: only?.name, encoding: only?.encoding }));
  if (only === undefined || !canBePasted(only)) {
    return { command: `${CURL} ${shellWord(`@./${downloadName(files)}`)} ${url}`, isWhole: false };
  }
  let marker = "END";
  while (only.text.includes(marker)) marker += "_";
  return { command: `${CURL} @- ${url} <<'${marker}'\n${only.text.replace(/\n$/, "")}\n${marker}\n`, isWhole: true };
}

export function downloadName(files: readonly OpenFile[]): string {
  const [only] = files.length === 1 ? files : [];
  return only ? baseName(only.name) : "lorecheck.zip";
}

/** A paste is UTF-8, so it cannot stand for other bytes. */
function canBePasted(file: OpenFile): boolean {
  return !isLocked(file) && !file.encoding && file.text.length <= LONGEST_PASTE && PLAIN_LINES.test(file.text);
}

function shellWord(text: string): string {
  return `'${text.replace(/\p{Cc}/gu, "?").replaceAll("'", `'\\''`)}'`;
}
