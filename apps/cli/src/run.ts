import { randomInt } from "node:crypto";
import { checkOperation, fixOperation, type GivenOptions, type Operation } from "@lorecheck/core/doors";
import { EXIT } from "./exit-codes.js";
import { readPaths, withListedFiles } from "./input.js";
import { note, terminalStyle, writeResult } from "./output.js";
import { Progress } from "./progress.js";
import { writeFixes } from "./write-fixes.js";

/** Carries files and options to an operation, and its result to the terminal. */
export async function run(
  operation: Operation,
  paths: readonly string[],
  { write, ...given }: GivenOptions,
): Promise<void> {
  const options: GivenOptions = operation === checkOperation ? { failOn: "error", ...given } : given;
  const progress = new Progress();
  try {
    const named = await readPaths(paths, (name) => progress.show(`reading ${name}`));
    // `fix` mends each file by itself, and must touch none that was not asked for.
    const files =
      operation.reads === "files" && operation !== fixOperation ? await withListedFiles(named, options) : named;
    if (write === "true") {
      progress.clear();
      await writeFixes(paths, files, options);
      // The mended text is in the files now, so it is printed only in a form that was asked for.
      if (options.output === undefined) return;
    }
    const rendered = operation.render(files, options, {
      style: terminalStyle(),
      freshSeed: randomInt(2 ** 32),
      onFile: (name, position, total) => progress.show(`checking ${position} of ${total}: ${name}`),
    });
    progress.clear();
    await writeResult(rendered, operation.verbatim ?? false);
    const { failed = false, pickedSeed, notes = [] } = write === "true" ? {} : rendered.status();
    if (pickedSeed !== undefined) note(`seed ${pickedSeed}`);
    for (const text of notes) note(text);
    process.exitCode = failed ? EXIT.failed : EXIT.ok;
  } finally {
    progress.clear();
  }
}
