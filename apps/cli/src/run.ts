import { checkOperation, type GivenOptions, type Operation } from "@lorecheck/core/doors";
import { EXIT } from "./exit-codes.js";
import { readPaths } from "./input.js";
import { note, terminalStyle, writeResult } from "./output.js";
import { writeFixes } from "./write-fixes.js";

/** Carries files and options to an operation, and its result to the terminal. */
export async function run(
  operation: Operation,
  paths: readonly string[],
  { write, ...given }: GivenOptions,
): Promise<void> {
  const options: GivenOptions = operation === checkOperation ? { failOn: "error", ...given } : given;
  const files = await readPaths(paths);
  if (write) {
    const notes = await writeFixes(paths, files, options);
    for (const text of notes) note(text);
    // The mended text is in the files now, so it is printed only in a form that was asked for.
    if (options.output === undefined) return;
  }
  const rendered = operation.render(files, options, { style: terminalStyle() });
  await writeResult(rendered, operation.verbatim ?? false);
  const { failed = false, omitted = 0, notes = [] } = write ? {} : rendered.status();
  for (const text of notes) note(text);
  process.exitCode = failed || omitted > 0 ? EXIT.failed : EXIT.ok;
}
