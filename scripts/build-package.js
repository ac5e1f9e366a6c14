// Builds what the `lorecheck` package ships: the command with its code caches, the language server, and the library with
// its declarations.

import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadOnUse } from "./load-on-use.js";
import { NODE_BUNDLE } from "./node-bundle.js";

const manifest = (folder) => JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url), "utf8"));
// The library imports its dependencies, so the package must depend on just what the core does.
deepStrictEqual(manifest(".").dependencies, manifest("packages/core").dependencies);

const root = fileURLToPath(new URL("..", import.meta.url));
rmSync(`${root}dist`, { recursive: true, force: true });

const common = { ...NODE_BUNDLE, absWorkingDir: root, target: "node20", outdir: "dist" };

// Node starts a CommonJS file sooner than a module.
await build({ ...common, entryPoints: ["apps/cli/src/cli.ts", "apps/cli/src/lsp.ts"], format: "cjs" });
writeFileSync(`${root}dist/package.json`, '{ "type": "commonjs" }\n');
const programs = await build({
  ...common,
  entryPoints: { "program-common": "apps/cli/src/bundles/common.ts", "program-all": "apps/cli/src/bundles/all.ts" },
  write: false,
  format: "iife",
  globalName: "program",
  banner: { js: '(function (require, filename) { "use strict";' },
  footer: { js: "return program; })" },
  define: { "import.meta.url": "filename" },
  plugins: [
    loadOnUse({
      fflate: ["Gunzip", "Inflate"],
      "crc-32": ["buf", "str"],
      "csv-stringify/browser/esm/sync": ["stringify"],
      "node:child_process": ["spawn"],
    }),
  ],
});
// ASCII is read without decoding. esbuild escapes the rest, except in regular expressions and tagged templates.
// An escape changes the value of `String.raw` text, so such text must be ASCII or go into a regular expression.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
for (const { path, text } of programs.outputFiles) writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escaped));
const cacheWriter = await build({ ...common, entryPoints: ["apps/cli/src/write-code-cache.ts"], write: false });
execFileSync(process.execPath, ["--input-type=commonjs"], { cwd: root, input: cacheWriter.outputFiles[0].text });

// Loading its hundreds of modules one by one would take longer than most calls.
await build({
  absWorkingDir: root,
  entryPoints: ["packages/core/src/index.ts", "packages/core/src/sanctum.ts"],
  outdir: "dist/core",
  bundle: true,
  splitting: true,
  // This puts constants into the loops that use them, and keeps names and lines readable.
  minifySyntax: true,
  // Zod alone is bundled: little of it is used, and all of it is slow to load.
  external: Object.keys(manifest(".").dependencies).filter((name) => name !== "zod"),
  format: "esm",
  target: "es2023",
});
writeFileSync(`${root}dist/core/package.json`, '{ "type": "module" }\n');

const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
execFileSync(process.execPath, [tsc, "-p", "packages/core/tsconfig.build.json"], { cwd: root, stdio: "inherit" });
