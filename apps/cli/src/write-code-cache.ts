// A step of the build. It checks the examples, so that the code for a check is compiled, and saves that code.

import { writeFileSync } from "node:fs";
import { codeCacheIn, loadProgram } from "./load-program.js";

const { script, main } = loadProgram("dist", require);
main(["check", "examples"], () => undefined).then(() => {
  writeFileSync(codeCacheIn("dist"), script.createCachedData());
  // The examples have errors.
  process.exitCode = 0;
});
