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
