#!/usr/bin/env node
import { join } from "node:path";
import { loadProgram } from "./load-program.js";

const args = process.argv.slice(2);
loadProgram(__dirname, require, args[0]).main(args, () => require(join(__dirname, "lsp.js")));
