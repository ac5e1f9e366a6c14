// Builds what the `lorecheck` package ships: the command and its language server as one file each, and the core as
// JavaScript with declarations.

import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { NODE_BUNDLE } from "./node-bundle.js";

const manifest = (folder) => JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url), "utf8"));
// The core ships unbundled, so the package must depend on just what the core does.
deepStrictEqual(manifest(".").dependencies, manifest("packages/core").dependencies);

const root = fileURLToPath(new URL("..", import.meta.url));
rmSync(`${root}dist`, { recursive: true, force: true });

await build({
  ...NODE_BUNDLE,
  absWorkingDir: root,
  entryPoints: { cli: "apps/cli/src/main.ts", lsp: "apps/cli/src/lsp.ts" },
  outdir: "dist",
  target: "node20",
  format: "esm",
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});

const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
execFileSync(process.execPath, [tsc, "-p", "packages/core/tsconfig.build.json"], { cwd: root, stdio: "inherit" });
