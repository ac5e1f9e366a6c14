import { createReadStream, type Dirent, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  CONFIGURATION_NAME,
  type CommandFlags,
  type Configurations,
  DEFAULT_FILE_NAME,
  FORMATS,
  type InputFile,
  isDataName,
  type SkippedFile,
} from "@lorecheck/core/host";
import { ConfigurationFinder, corePath } from "./configuration-finder.js";
import { Gitignores } from "./gitignore.js";
import { expandPattern } from "./patterns.js";
import { readFoundFile, readNamedFile, readStream } from "./read-file.js";
import { followed } from "./stat.js";
import { causeOf } from "./system-errors.js";

const STANDARD_INPUT = "-";
const NEVER_ENTERED = /^(\.|node_modules$|__MACOSX$)/;

type Role = Pick<InputFile, "incidental" | "listed" | "excluded">;

export interface InputOptions {
  readonly encoding?: string | undefined;
  /** Is told of each file as it is read. */
  onFile?(name: string): void;
  /** Is told of a configuration that cannot be used, which is then left out. Without this, it is refused. */
  onBadConfiguration?(message: string): void;
  /** Which entries of a folder to look at. Without this, all are. */
  takes?(name: string, isFolder: boolean): boolean;
}

/** Gathers files, folders and standard input, with the configurations around them. Each file is read once. */
export class Input {
  /** Whether something was read that is no file on a disk. */
  hasStream = false;
  /** How many files with the names of data files a `.gitignore` kept out. */
  gitignoredData = 0;
  private readonly flags: CommandFlags;
  private readonly options: InputOptions;
  private readonly finder: ConfigurationFinder;
  /** By `corePath`. */
  private readonly found = new Map<string, InputFile | SkippedFile>();
  private readonly walked = new Set<string>();
  /** Those, and the folders in which patterns were matched or listed files looked for. */
  private readonly browsed = new Set<string>();
  private readonly leftOut = new Set<string>();
  /** The paths that were given, what they link to, and every folder above those. */
  private readonly onTheWay = new Set<string>();

  constructor(flags: CommandFlags, options: InputOptions) {
    this.flags = flags;
    this.options = options;
    this.finder = new ConfigurationFinder(flags, options.onBadConfiguration);
  }

  /** Whether a `.gitignore` or an `exclude` kept something out. */
  get hasLeftOut(): boolean {
    return this.leftOut.size > 0;
  }

  get files(): InputFile[] {
    return [...this.found.values()].filter((file) => "content" in file);
  }

  get skipped(): SkippedFile[] {
    return [...this.found.values()].filter((file) => "reason" in file);
  }

  get configurations(): Configurations {
    return this.finder.configurations;
  }

  /** The folders in which a change could give another input. */
  get folders(): Set<string> {
    const files = [...this.found.keys(), ...this.finder.candidates, ...this.onTheWay];
    return new Set([...this.browsed, ...files.map((path) => corePath(dirname(path)))]);
  }

  has(name: string): boolean {
    return this.found.has(corePath(name));
  }

  /** Whether a change to this entry of one of `folders` could give another input. */
  dependsOn(name: string): boolean {
    const path = corePath(name);
    if ([this.found, this.finder.candidates, this.browsed, this.onTheWay].some((it) => it.has(path))) return true;
    const isHidden = NEVER_ENTERED.test(basename(path)) && basename(path) !== ".gitignore";
    return this.browsed.has(corePath(dirname(path))) && !isHidden && !this.leftOut.has(path);
  }

  /** Takes a file as an editor has it, in place of what is on the disk. */
  addText(name: string, content: string): void {
    const path = corePath(name);
    this.finder.search(dirname(name));
    this.found.set(path, { name, path, content, excluded: this.configurations.excludes(path) });
  }

  /** Takes a folder without its subfolders; with `takesLeftOut`, whatever `exclude` and `.gitignore` say. */
  addFilesIn(folder: string, takesLeftOut: boolean): void {
    if (this.walked.has(corePath(folder))) return;
    this.addFolder(folder, takesLeftOut ? undefined : Gitignores.above(folder), !takesLeftOut, false);
  }

  /** Takes a path or a pattern. What a pattern matches was not named by anyone, so `exclude` holds for it. */
  async add(given: string): Promise<void> {
    const matches = await expandPattern(given);
    if (matches.length === 0) return this.addPath(given);
    for (const path of matches) {
      this.finder.search(dirname(path));
      this.browsed.add(corePath(dirname(path)));
      if (this.configurations.excludes(corePath(path, path.endsWith("/")))) this.leftOut.add(corePath(path));
      else await this.addPath(path);
    }
  }

  private async addPath(path: string): Promise<void> {
    if (path === STANDARD_INPUT) return this.addStream(this.flags.stdinFilename ?? DEFAULT_FILE_NAME, process.stdin);
    for (const end of [path, followed(path)]) {
      for (let step = corePath(end); !this.onTheWay.has(step); step = corePath(dirname(step))) this.onTheWay.add(step);
    }
    try {
      const info = statSync(path);
      this.finder.search(info.isDirectory() ? path : dirname(path));
      if (info.isDirectory()) this.addNamedFolder(path);
      else if (!info.isFile()) await this.addStream(path, createReadStream(path));
      else if (basename(path) !== CONFIGURATION_NAME) this.keep(path, readNamedFile(path, info.size), {});
    } catch (error) {
      this.fail(path, error);
    }
  }

  /** Reads the files that another lists, from its own folder. No link is followed, so none lies outside it. */
  readListed(lister: string, names: readonly string[]): (InputFile | SkippedFile)[] {
    if (names.length === 0 || lister === DEFAULT_FILE_NAME || !this.has(lister)) return [];
    const wanted = new Set(names.map((name) => name.toLowerCase()));
    const folder = dirname(lister);
    this.browsed.add(corePath(folder));
    return this.entriesOf(folder)
      .filter((entry) => entry.isFile() && wanted.has(entry.name.toLowerCase()))
      .map((entry) => join(folder, entry.name))
      .filter((name) => !this.has(name))
      .flatMap((name) => {
        // If its folder was walked and it was not found, then it was left out on purpose.
        const excluded = this.walked.has(corePath(folder)) || this.configurations.excludes(corePath(name));
        this.addFound(name, { incidental: true, listed: true, excluded });
        return this.found.get(corePath(name)) ?? [];
      });
  }

  /** Asking for a folder by name overrules its own exclusion. */
  addNamedFolder(folder: string): void {
    const obeysExclude = !this.configurations.excludes(corePath(folder, true));
    this.addFolder(folder, this.flags.respectGitignore ? Gitignores.above(folder) : undefined, obeysExclude);
  }

  private addFolder(folder: string, above: Gitignores | undefined, obeysExclude: boolean, isDeep = true): void {
    const gitignores = above?.entering(folder);
    this.finder.search(folder);
    this.walked.add(corePath(folder));
    this.browsed.add(corePath(folder));
    for (const entry of this.entriesOf(folder)) {
      const name = join(folder, entry.name);
      const path = corePath(name, entry.isDirectory());
      if (NEVER_ENTERED.test(entry.name) || entry.name === CONFIGURATION_NAME || this.found.has(path)) continue;
      if ((entry.isDirectory() && !isDeep) || this.options.takes?.(name, entry.isDirectory()) === false) continue;
      if (obeysExclude && this.configurations.excludes(path)) this.leftOut.add(corePath(name));
      else if (gitignores?.ignores(path)) this.noteGitignored(name, entry);
      else if (entry.isDirectory()) this.addFolder(name, gitignores, obeysExclude);
      else if (entry.isFile()) this.addFound(name, { incidental: true });
      else if (entry.isSymbolicLink()) this.skip(name, "a link is followed only when it is given by name", false);
      else this.skip(name, "it is not an ordinary file", false);
    }
  }

  private noteGitignored(name: string, entry: Dirent): void {
    this.leftOut.add(corePath(name));
    if (entry.isFile() && isDataName(entry.name, FORMATS)) this.gitignoredData++;
  }

  private addFound(name: string, role: Role): void {
    try {
      const encoding = this.options.encoding ?? this.configurations.settingsFor(corePath(name)).encoding;
      this.keep(name, readFoundFile(name, encoding), role);
    } catch (error) {
      this.fail(name, error);
    }
  }

  private async addStream(name: string, stream: AsyncIterable<Uint8Array>): Promise<void> {
    this.hasStream = true;
    this.finder.search(dirname(name));
    this.keep(name, await readStream(stream), {});
  }

  private entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      this.fail(folder, error);
      return [];
    }
  }

  private keep(name: string, read: Uint8Array | SkippedFile, role: Role): void {
    const path = corePath(name);
    this.options.onFile?.(name);
    this.found.set(path, read instanceof Uint8Array ? { name, path, content: read, excluded: false, ...role } : read);
  }

  private fail(name: string, error: unknown): void {
    // Node reads such a name with U+FFFD in it, and then cannot find it again.
    const isMisread = name.includes("\ufffd") && (error as NodeJS.ErrnoException).code === "ENOENT";
    this.skip(name, isMisread ? "its name is not UTF-8, so it must be renamed" : causeOf(error), true);
  }

  private skip(name: string, reason: string, needed: boolean): void {
    this.found.set(corePath(name), { name, reason, needed });
  }
}
