// Compiling the command takes longer than checking a real file, so the build keeps what the engine compiled.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "./main.js";

/** A cache suits one version of Node on one kind of machine. Anywhere else the command is compiled as usual. */
export function codeCacheIn(folder: string): string {
  return join(folder, `program-${process.version}-${process.platform}-${process.arch}.cache`);
}

/** Loads the bundle of `main.ts`, which the build has made a function of `require` and its own path. */
export function loadProgram(folder: string, require: NodeJS.Require): { script: Script; main: typeof main } {
  const [filename, cache] = [join(folder, "program.js"), codeCacheIn(folder)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  return { script, main: script.runInThisContext()(require, filename).main };
}
