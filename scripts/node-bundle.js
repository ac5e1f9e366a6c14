/** The esbuild options of every bundle that is shipped to run on Node. */
export const NODE_BUNDLE = {
  bundle: true,
  platform: "node",
  // The CommonJS build of jsonc-parser hides its imports from bundlers.
  mainFields: ["module", "main"],
  // Most of the start-up goes to compiling the bundle.
  minify: true,
};
