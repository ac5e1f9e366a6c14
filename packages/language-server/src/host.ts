import { type OpenText, openFilesAlone, type Surroundings } from "@lorecheck/core/editor";

/** What the place that the server runs in knows of files. */
export interface ServerHost {
  /** A file's path, as the core matches it. */
  pathOf(uri: string): string;
  /** For a file that is not open. */
  uriOf(path: string): string;
  /** `roots` are the paths of the folders that the editor has open. */
  read(opened: readonly OpenText[], takesLeftOut: boolean, roots: readonly string[]): Surroundings;
  /** Calls back whenever something that the latest `read` looked at has changed. */
  watch?(onChange: () => void): void;
  /** The address of a rule's page, where there is a manual to link to. */
  ruleUrl?(code: string): string;
}

/** For a place with no file system, such as a web page. */
export const NO_FILE_SYSTEM: ServerHost = {
  pathOf: (uri) => uri.replace(/(?:%[\da-f]{2})+/gi, decodeURIComponent),
  uriOf: (path) => path,
  read: openFilesAlone,
};
