import type { TextFile } from "./api.js";

const FOLDER = "../../../../examples/";
const TEXTS = import.meta.glob<string>("../../../../examples/*/*", { query: "?raw", import: "default", eager: true });

/** The path of each file in the project's `examples` folder. */
export const EXAMPLE_PATHS: readonly string[] = Object.keys(TEXTS).map((key) => key.slice(FOLDER.length));

/** Files from the project's `examples` folder, by their paths in it. */
export function exampleFiles(...paths: readonly string[]): TextFile[] {
  return paths.map((path) => {
    const text = TEXTS[FOLDER + path];
    if (text === undefined) throw new Error(`There is no example ${path}.`);
    return { name: path.slice(path.indexOf("/") + 1), text };
  });
}
