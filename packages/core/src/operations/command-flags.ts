// Options that only the command has, since they are about a file system. They are here for its reference page too.

import type { Operation } from "./operation.js";
import { list, text, toggle } from "./option.js";
import { type GivenOptions, type OptionShape, type OptionValues, parseOptions } from "./options.js";

const FLAGS = {
  config: text().optional().describe("Use this file for every path, in place of each one's nearest lorecheck.json."),
  stdinFilename: text().optional().describe("The name to give standard input, which also picks its configuration."),
  exclude: list(text()).describe("Patterns to leave out of folders and zips, in place of the configuration's."),
  respectGitignore: toggle(true).describe("Leave out of folders what .gitignore files do."),
  write: toggle().describe("Replace the files, and do not print them."),
  watch: toggle().describe("Check again whenever a file changes, until stopped."),
};

export type CommandFlags = OptionValues<typeof FLAGS>;

export function commandFlagsOf({ name, reads, canRewrite }: Operation): OptionShape {
  const { config, stdinFilename, exclude, respectGitignore, write, watch } = FLAGS;
  return {
    ...(canRewrite && { write }),
    ...(reads !== "nothing" && { config, stdinFilename }),
    ...(reads === "files" && { exclude, respectGitignore }),
    ...(name === "check" && { watch }),
  };
}

/** Takes the command's own flags out of what was typed, and leaves the operation's options. */
export function splitFlags(given: GivenOptions): [CommandFlags, GivenOptions] {
  const those = (areFlags: boolean): GivenOptions =>
    Object.fromEntries(Object.entries(given).filter(([name]) => Object.hasOwn(FLAGS, name) === areFlags));
  return [parseOptions(FLAGS, those(true)), those(false)];
}
