// Packs the extension, with the language server and the schema of lorecheck.json, as dist/lorecheck.vsix.

import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { NODE_BUNDLE } from "../../../scripts/node-bundle.js";

const folder = fileURLToPath(new URL("..", import.meta.url));
rmSync(`${folder}dist`, { recursive: true, force: true });

await build({
  ...NODE_BUNDLE,
  absWorkingDir: folder,
  entryPoints: { extension: "src/extension.ts", server: "../cli/src/lsp.ts" },
  outdir: "dist",
  // Both run on the Node inside VS Code. In 1.91 that is 20.9, and an extension cannot be an ES module.
  target: "node20.9",
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  external: ["vscode"],
});

// The core is TypeScript, which Node cannot import as it stands.
const { outputFiles } = await build({
  ...NODE_BUNDLE,
  stdin: { contents: 'export { lorecheckJsonSchema } from "@lorecheck/core/schemas";', resolveDir: folder },
  format: "esm",
  write: false,
});
const { lorecheckJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
// These two keywords are VS Code's own. Without them it would mark as errors what Lorecheck accepts.
const schema = { ...lorecheckJsonSchema(), allowComments: true, allowTrailingCommas: true };
writeFileSync(`${folder}dist/lorecheck.schema.json`, JSON.stringify(schema));

await createVSIX({
  cwd: folder,
  packagePath: `${folder}dist/lorecheck.vsix`,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
