#!/usr/bin/env node
import { join } from "node:path";
import { loadProgram } from "./load-program.js";

loadProgram(__dirname, require).main(process.argv.slice(2), () => require(join(__dirname, "lsp.js")));
