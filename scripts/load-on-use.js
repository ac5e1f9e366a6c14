/**
 * An esbuild plugin that puts off running a module until one of its exports is read. It suits a library that is slow to
 * start and seldom needed. `exportsByModule` lists what is used of each, so that the rest is still left out.
 */
export function loadOnUse(exportsByModule) {
  const modules = Object.keys(exportsByModule);
  return {
    name: "load-on-use",
    setup(build) {
      const resolveDir = build.initialOptions.absWorkingDir;
      build.onResolve({ filter: new RegExp(`^(?:${modules.join("|")})$`) }, ({ path, namespace }) => {
        if (namespace === "used-exports") return undefined;
        return { path, namespace: namespace === "getters" ? "used-exports" : "getters" };
      });
      build.onLoad({ filter: /./, namespace: "getters" }, ({ path }) => {
        const getters = exportsByModule[path].map((name) => `get ${name}() { return require("${path}").${name}; }`);
        return { contents: `module.exports = { ${getters.join(", ")} };` };
      });
      build.onLoad({ filter: /./, namespace: "used-exports" }, ({ path }) => ({
        contents: `export { ${exportsByModule[path].join(", ")} } from "${path}";`,
        resolveDir,
      }));
    },
  };
}
