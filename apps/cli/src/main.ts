import { type Operation, Refusal } from "@lorecheck/core/host";
import { CommanderError } from "commander";
import { EXIT } from "./exit-codes.js";
import { note } from "./output.js";
import { runProgram } from "./program.js";

/** Runs the command, and sets the exit code. `serveEditors` starts the language server. */
export type Main = (args: readonly string[], serveEditors: () => void) => Promise<void>;

export function mainWith(operations: readonly Operation[]): Main {
  return (args, serveEditors) => withExitCode(() => runProgram(operations, args, serveEditors));
}

async function withExitCode(run: () => Promise<void>): Promise<void> {
  // A closed pipe is no error, and with standard error closed there is nowhere to report one.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  try {
    await run();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.couldNotRun;
    } else {
      note(error instanceof Refusal ? error.message : `could not finish: ${String(error)}`);
      process.exitCode = EXIT.couldNotRun;
    }
  }
}
