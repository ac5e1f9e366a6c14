import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { COMMAND, interleaved, show } from "./measure.js";

/** Whole processes. It needs the built package. */
export function benchStartUp(): void {
  const corpus = process.env.LORECHECK_CORPUS;
  const cave = corpus ? join(corpus, "cave/real/32-dataZ08.txt") : "../../examples/cave/camp.txt";
  const running = (args: readonly string[]) => (): unknown => execFileSync(process.execPath, args);
  const [bare, version, check, library] = interleaved(
    running(["-e", "0"]),
    running([COMMAND, "--version"]),
    running([COMMAND, "check", cave]),
    running(["../../dist/core/index.js"]),
  );
  show("baseline: node -e 0", bare, "ms");
  show("lorecheck --version / baseline", version / bare, "times");
  show("lorecheck check of a cave / baseline", check / bare, "times", { most: 1.6 });
  show("importing the library / baseline", library / bare, "times");
}
