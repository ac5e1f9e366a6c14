import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path in an environment variable, or else of the first of `names` that is on PATH. */
export function findBrowser(variable, names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] || onPath.find((it) => existsSync(it));
  if (!path) throw new Error(`These tests need \`${names[0]}\` on PATH, or a browser's path in ${variable}.`);
  return path;
}
