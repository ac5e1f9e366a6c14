import { basename, dirname, extname, isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CUTOFFS, type OpenText, type Surroundings } from "@lorecheck/core/editor";
import { CONFIGURATION_NAME, FORMATS, type InputFile, isDataName, START_BYTES, splitFlags } from "@lorecheck/core/host";
import type { ServerHost } from "@lorecheck/language-server";
import { corePath } from "./configuration-finder.js";
import { FolderWatch } from "./folder-watch.js";
import { Input } from "./input.js";
import { followed, statIfAny } from "./stat.js";

/** Only in these does one file bear on another. */
const LINKED_FORMATS = FORMATS.filter(({ group }) => group !== undefined);
const [DEFAULT_FLAGS] = splitFlags({});

/** Gives the language server the files around the open ones, as `check` would find them in the editor's folders. */
export class DiskHost implements ServerHost {
  private folderWatch: FolderWatch | undefined;

  pathOf(uri: string): string {
    try {
      return corePath(followed(fileURLToPath(uri)));
    } catch {
      // It has no path on this machine, and is treated like a file that was never saved.
      return uri;
    }
  }

  uriOf(path: string): string {
    return pathToFileURL(path).href;
  }

  watch(onChange: () => void): void {
    this.folderWatch = new FolderWatch(onChange);
  }

  read(opened: readonly OpenText[], takesLeftOut: boolean, roots: readonly string[]): Surroundings {
    const problems: string[] = [];
    let entriesLeft: number = CUTOFFS.editorFolderEntries.value;
    const saved = opened.filter(({ path }) => isAbsolute(path));
    const linked = saved.filter(({ reach }) => reach === "project").map(({ path }) => path);
    const unknown = saved.filter(({ path, reach }) => reach === "folder" && isDataName(path, LINKED_FORMATS));
    const nearest = new Set(linked.map((path) => corePath(dirname(path))));
    const input = new Input(DEFAULT_FLAGS, {
      onBadConfiguration: (message) => problems.push(message),
      takes: (name, isFolder) =>
        entriesLeft-- > 0 && (isFolder || mayBeLinked(name, nearest.has(corePath(dirname(name))))),
    });
    for (const { path, text } of saved) input.addText(path, text);
    // The nearest come first, in case a project is too large to go through.
    for (const folder of nearest) input.addFilesIn(folder, takesLeftOut);
    for (const { path } of unknown) input.addFilesIn(dirname(path), false);
    for (const root of roots) if (linked.some((path) => isWithin(root, path))) input.addNamedFolder(root);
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
    // The name of a file with no path must not be one that a configuration lists.
    const unsaved = opened.filter(({ path }) => !isAbsolute(path));
    return {
      files: [
        ...input.files.map(renamed).sort((a, b) => (a.name < b.name ? -1 : 1)),
        ...unsaved.map(({ path, text }) => ({ name: `${basename(path)} (unsaved)`, path, content: text })),
      ],
      configurations: input.configurations,
      readListed: (lister, names) => input.readListed(paths.get(lister) ?? "", names).map(renamed),
      problems,
      isCutShort: entriesLeft < 0,
    };
  }
}

function isWithin(folder: string, path: string): boolean {
  return isAbsolute(folder) && path.startsWith(corePath(folder, true));
}

/** Beside an open file, a small one counts whatever its name. */
function mayBeLinked(path: string, isNear: boolean): boolean {
  const hasDataName = isDataName(path, LINKED_FORMATS);
  if (!hasDataName && !isNear) return false;
  return (statIfAny(path)?.size ?? 0) <= (hasDataName ? CUTOFFS.editorNeighbourBytes.value : START_BYTES);
}

/** A build writes many files, and none of them need be looked at. A name with no ending may be a folder's. */
function mayMatter(path: string): boolean {
  return extname(path) === "" || basename(path) === CONFIGURATION_NAME || isDataName(path, LINKED_FORMATS);
}
