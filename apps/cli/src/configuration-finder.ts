import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { CONFIGURATION_NAME, type CommandFlags, Configurations, type InputFile, Refusal } from "@lorecheck/core/host";
import { causeOf } from "./system-errors.js";

/** A path as the core matches it: absolute, with forward slashes, and one at the end of a folder's. */
export function corePath(path: string, isFolder = false): string {
  const absolute = resolve(path).replaceAll(sep, "/");
  return isFolder && !absolute.endsWith("/") ? `${absolute}/` : absolute;
}

/** Finds the `lorecheck.json` files that apply to the paths of a run. */
export class ConfigurationFinder {
  readonly configurations: Configurations;
  /** Where one was looked for, as `corePath` gives it. */
  readonly candidates: Set<string> = new Set();
  private readonly isChosen: boolean;
  private readonly onBad: ((message: string) => void) | undefined;

  constructor({ config, exclude }: CommandFlags, onBad?: (message: string) => void) {
    this.isChosen = config !== undefined;
    this.onBad = onBad;
    if (config !== undefined) this.candidates.add(corePath(config));
    this.configurations = new Configurations(undefined, {
      folder: corePath(".", true),
      file: config === undefined ? undefined : readConfiguration(config),
      exclude: exclude.length > 0 ? exclude : undefined,
    });
  }

  /** Loads the one in this folder, or else the nearest above it. */
  search(start: string): void {
    for (let folder = resolve(start); !this.isChosen; folder = dirname(folder)) {
      const path = corePath(join(folder, CONFIGURATION_NAME));
      if (this.candidates.has(path)) return;
      this.candidates.add(path);
      if (existsSync(path) && statSync(path).isFile()) {
        this.load(relative(".", path));
        return;
      }
    }
  }

  private load(name: string): void {
    try {
      this.configurations.add(readConfiguration(name));
    } catch (error) {
      if (!(error instanceof Refusal && this.onBad)) throw error;
      this.onBad(error.message);
    }
  }
}

/** Running on without it would give other results than the user asked for. */
function readConfiguration(name: string): InputFile {
  try {
    return { name, path: corePath(name), content: readFileSync(name) };
  } catch (error) {
    throw new Refusal("invalid", `Cannot read ${name}: ${causeOf(error)}.`);
  }
}
