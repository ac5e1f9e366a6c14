#!/usr/bin/env node
import { join } from "node:path";
import { loadProgram } from "./load-program.js";

const args = process.argv.slice(2);
const [command] = args;
loadProgram(__dirname, require, command)
  .main(args, () => require(join(__dirname, "lsp.js")))
  .then(() => {
    // Left to itself, Node would first collect garbage and wait for its compiler. A pending write is an active resource.
    if (command !== "lsp" && process.getActiveResourcesInfo().length === 0) process.exit();
  });
