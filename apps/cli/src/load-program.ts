// Compiling the command takes longer than checking a real file, so the build keeps what the engine compiled.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { Main } from "./main.js";

export interface Program {
  readonly main: Main;
  readonly script: Script;
  /** It suits one version of Node on one kind of machine. Anywhere else the bundle is compiled as usual. */
  readonly cache: string;
}

/** Loads a bundle that can run `command`. The build has made each a function of `require` and its own path. */
export function loadProgram(folder: string, require: NodeJS.Require, command: string | undefined): Program {
  // The two that are run most start sooner from the bundle that lacks the formats' own operations.
  const name = command === "check" || command === "fix" ? "common" : "all";
  const filename = join(folder, `program-${name}.js`);
  const cache = join(folder, `program-${name}-${process.version}-${process.platform}-${process.arch}.cache`);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  return { main: script.runInThisContext()(require, filename).main, script, cache };
}
