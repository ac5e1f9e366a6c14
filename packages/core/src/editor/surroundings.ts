import { Refusal } from "../base/refusal.js";
import { Configurations, isLorecheckJson } from "../files/configuration/configurations.js";
import type { InputFile } from "../files/input-file.js";
import type { FileHost } from "../workspace/open-workspace.js";

/** A file as an editor has it, saved or not. */
export interface OpenText {
  readonly path: string;
  readonly text: string;
  /** Where other files may bear on it: nowhere for a format whose files stand alone; beside it, if it has no format. */
  readonly reach: "none" | "folder" | "project";
}

/** The open files, with their `path` and their text as `content`, and all that bears on them. */
export interface Surroundings extends Pick<FileHost, "readListed"> {
  readonly files: readonly InputFile[];
  readonly configurations: Configurations;
  /** Why a configuration was left out, in sentences. */
  readonly problems: readonly string[];
  /** Set when a project was too large to look through. */
  readonly isCutShort?: boolean;
}

/** With `takesLeftOut`, it also reads the files beside the open ones that `check` would leave out. */
export type ReadSurroundings = (opened: readonly OpenText[], takesLeftOut: boolean) => Surroundings;

/** For an editor with no file system, where the open files are all that there is. */
export function openFilesAlone(opened: readonly OpenText[]): Surroundings {
  const given = opened.map(({ path, text }) => ({ name: path.replace(/^\w+:\/*/, ""), path, content: text }));
  const configurations = new Configurations();
  const problems: string[] = [];
  for (const file of given.filter(isLorecheckJson)) {
    try {
      configurations.add(file);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  return { files: given.filter((file) => !isLorecheckJson(file)), configurations, problems };
}
