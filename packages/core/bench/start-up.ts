import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { courseLikeCave } from "./caves.js";
import { COMMAND, interleaved, SPLITTING, show } from "./measure.js";

/** Whole processes. It needs the built package. */
export function benchStartUp(): void {
  const corpus = process.env.LORECHECK_CORPUS;
  const cave = corpus ? join(corpus, "cave/real/32-dataZ08.txt") : "../../examples/cave/camp.txt";
  const running = (args: readonly string[]) => (): unknown => execFileSync(process.execPath, args);
  const folder = mkdtempSync(join(tmpdir(), "lorecheck-"));
  const large = join(folder, "cave.txt");
  writeFileSync(large, courseLikeCave(10e6));
  const [bare, version, check, library, splitLarge, checkLarge] = interleaved(
    running(["-e", "0"]),
    running([COMMAND, "--version"]),
    running([COMMAND, "check", cave]),
    running(["../../dist/core/index.js"]),
    running(["-e", SPLITTING, large]),
    running([COMMAND, "check", large]),
  );
  rmSync(folder, { recursive: true });
  show("baseline: node -e 0", bare, "ms");
  show("lorecheck --version / baseline", version / bare, "times");
  show("lorecheck check of a cave / baseline", check / bare, "times", { most: 1.6 });
  show("importing the library / baseline", library / bare, "times");
  show("check of 10 MB / splitting it, each less its start-up", (checkLarge - check) / (splitLarge - bare), "times", {
    most: 1.3,
  });
}
