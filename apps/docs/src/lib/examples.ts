import type { TextFile } from "./api.js";

const TEXTS = import.meta.glob<string>("../../../../examples/*/*", { query: "?raw", import: "default", eager: true });

/** Files from the project's `examples` folder, by their paths in it. */
export function exampleFiles(...paths: readonly string[]): TextFile[] {
  return paths.map((path) => {
    const text = TEXTS[`../../../../examples/${path}`];
    if (text === undefined) throw new Error(`There is no example ${path}.`);
    return { name: path.slice(path.indexOf("/") + 1), text };
  });
}
