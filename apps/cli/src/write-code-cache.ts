// A step of the build. It runs commands on the examples, so that their code is compiled, and saves that code.

import { writeFileSync } from "node:fs";
import { EXIT } from "./exit-codes.js";
import { loadProgram } from "./load-program.js";

async function saveCodeOf(commands: readonly (readonly string[])[]): Promise<void> {
  const { main, script, cache } = loadProgram("dist", require, commands[0]?.[0]);
  for (const args of commands) {
    await main(args, () => undefined);
    if (process.exitCode === EXIT.couldNotRun) throw new Error(`The bundle cannot run \`${args.join(" ")}\`.`);
  }
  writeFileSync(cache, script.createCachedData());
  // The examples have errors.
  process.exitCode = 0;
}

saveCodeOf([["check", "examples"]]).then(() =>
  saveCodeOf([
    ["cave", "schedule", "examples/cave/camp.txt"],
    ["sanctum", "generate", "examples/sanctum/omens.txt", "--seed", "1"],
    ["board", "draw", "examples/board/twin-isles.txt"],
  ]),
);
