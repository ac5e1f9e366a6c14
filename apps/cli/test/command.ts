import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const COMMAND = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));
export const EXAMPLES = fileURLToPath(new URL("../../../examples", import.meta.url));

export function lorecheck(line, { cwd = EXAMPLES, command = COMMAND, ...options } = {}) {
  const words = [command, ...line.split(" ").filter(Boolean)];
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8", ...options });
}

/** A concurrent test must give the `onTestFinished` of its own context. */
export function folderWith(files, whenFinished = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "lorecheck-"));
  whenFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
