import { lstatSync, realpathSync, type Stats, statSync } from "node:fs";
import { causeOf } from "./system-errors.js";

/** Nothing for a path that is gone, forbidden or a looping link. */
export function statIfAny(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  try {
    return stat(path);
  } catch (error) {
    causeOf(error);
    return undefined;
  }
}

/** What a link leads to; or else the path as it is, even if a folder on it is a link. */
export function followed(path: string): string {
  return statIfAny(path, lstatSync)?.isSymbolicLink() && statIfAny(path) ? realpathSync(path) : path;
}
