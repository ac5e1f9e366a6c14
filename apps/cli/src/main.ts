import { Refusal } from "@lorecheck/core";
import { CommanderError } from "commander";
import { EXIT } from "./exit-codes.js";
import { note } from "./output.js";
import { runProgram } from "./program.js";

/** Runs the command, and sets the exit code. `serveEditors` starts the language server. */
export async function main(args: readonly string[], serveEditors: () => void): Promise<void> {
  // A closed pipe is no error, and with standard error closed there is nowhere to report one.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  try {
    await runProgram(args, serveEditors);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.couldNotRun;
    } else {
      note(error instanceof Refusal ? error.message : `could not finish: ${String(error)}`);
      process.exitCode = EXIT.couldNotRun;
    }
  }
}
