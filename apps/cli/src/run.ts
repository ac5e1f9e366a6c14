import { checkOperation, type GivenOptions, type Operation } from "@lorecheck/core/doors";
import { EXIT } from "./exit-codes.js";
import { readPaths } from "./input.js";
import { note, terminalStyle, writeResult } from "./output.js";

/** Carries files and options to an operation, and its result to the terminal. */
export async function run(operation: Operation, paths: readonly string[], given: GivenOptions): Promise<void> {
  const options = operation === checkOperation ? { failOn: "error", ...given } : given;
  const rendered = operation.render(await readPaths(paths), options, { style: terminalStyle() });
  await writeResult(rendered);
  const { failed = false, omitted = 0, notes = [] } = rendered.status();
  for (const text of notes) note(text);
  process.exitCode = failed || omitted > 0 ? EXIT.failed : EXIT.ok;
}
