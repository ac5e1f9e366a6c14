import { statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { InputFile } from "@lorecheck/core";
import { CUTOFFS, type OpenText, type Surroundings } from "@lorecheck/core/editor";
import { CONFIGURATION_NAME, FORMATS, isDataName, splitFlags } from "@lorecheck/core/host";
import type { ServerHost } from "@lorecheck/language-server";
import { corePath } from "./configuration-finder.js";
import { FolderWatch } from "./folder-watch.js";
import { Input } from "./input.js";

/** Only in these does one file bear on another. */
const LINKED_FORMATS = FORMATS.filter(({ group }) => group !== undefined);
const [DEFAULT_FLAGS] = splitFlags({});

/** Gives the language server the files around the open ones, as `check` would find them in the editor's folders. */
export class DiskHost implements ServerHost {
  private folderWatch: FolderWatch | undefined;

  pathOf(uri: string): string {
    // A file on another machine has no path here, and is treated like one that was never saved.
    return /^file:\/\/\//.test(uri) || (process.platform === "win32" && uri.startsWith("file:"))
      ? corePath(fileURLToPath(uri))
      : uri;
  }

  uriOf(path: string): string {
    return pathToFileURL(path).href;
  }

  watch(onChange: () => void): void {
    this.folderWatch = new FolderWatch(onChange);
  }

  read(opened: readonly OpenText[], roots: readonly string[]): Surroundings {
    const problems: string[] = [];
    let entriesLeft: number = CUTOFFS.editorFolderEntries.value;
    const input = new Input(DEFAULT_FLAGS, {
      onBadConfiguration: (message) => problems.push(message),
      takes: (name, isFolder) => entriesLeft-- > 0 && (isFolder || mayBeLinked(name)),
    });
    const saved = opened.filter(({ path }) => isAbsolute(path));
    for (const { path, text } of saved) input.addText(path, text);
    // JSON is open in most projects, and no other file bears on it.
    const linked = saved.filter(({ path }) => extname(path) !== ".json");
    // The nearest come first, in case a project is too large to go through.
    for (const { path } of linked) input.addFilesIn(dirname(path));
    for (const root of roots) if (linked.some(({ path }) => isWithin(root, path))) input.addNamedFolder(root);
    this.folderWatch?.set(input.folders, (path) => input.dependsOn(path) && (input.has(path) || mayMatter(path)));

    // Findings name files as `check` does when it is run in the editor's folder.
    const prefix = roots.length === 1 ? corePath(roots[0] ?? "", true) : undefined;
    const paths = new Map<string, string>();
    const renamed = <File extends Pick<InputFile, "name">>(file: File): File => {
      const path = corePath(file.name);
      const name = prefix && path.startsWith(prefix) ? path.slice(prefix.length) : path;
      paths.set(name, path);
      return { ...file, name };
    };
    const unsaved = opened.filter(({ path }) => !isAbsolute(path));
    return {
      files: [
        ...input.files.map(renamed).sort((a, b) => (a.name < b.name ? -1 : 1)),
        ...unsaved.map(({ path, text }) => ({ name: basename(path), path, content: text })),
      ],
      configurations: input.configurations,
      readListed: (lister, names) => input.readListed(paths.get(lister) ?? "", names).map(renamed),
      problems,
    };
  }
}

function isWithin(folder: string, path: string): boolean {
  return isAbsolute(folder) && path.startsWith(corePath(folder, true));
}

function mayBeLinked(path: string): boolean {
  if (!isDataName(path, LINKED_FORMATS)) return false;
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) <= CUTOFFS.editorNeighbourBytes.value;
}

/** A build writes many files, and none of them need be looked at. A name with no ending may be a folder's. */
function mayMatter(path: string): boolean {
  return extname(path) === "" || basename(path) === CONFIGURATION_NAME || isDataName(path, LINKED_FORMATS);
}
