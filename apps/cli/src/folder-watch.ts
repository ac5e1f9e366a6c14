import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { causeOf } from "./system-errors.js";

/** Editors save in several steps, and tools write many files at once. */
const SETTLE_MS = 40;

/** Tells when an entry of some folders changes. Folders are watched, since saving often replaces a file. */
export class FolderWatch {
  private readonly onChange: () => void;
  private readonly watchers = new Map<string, FSWatcher>();
  private matters: (path: string) => boolean = () => true;
  private timer: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Watches just these from now on. Gives why one of them cannot be watched, if so. */
  set(folders: ReadonlySet<string>, matters: (path: string) => boolean): string | undefined {
    this.matters = matters;
    // A folder that was deleted and made again needs a new watcher, so each is started before its old one is ended.
    const old = [...this.watchers.values()];
    this.watchers.clear();
    let problem: string | undefined;
    for (const folder of folders) {
      try {
        const watcher = watch(folder, (_, entry) => this.notice(folder, entry));
        this.watchers.set(
          folder,
          watcher.on("error", () => this.notice(folder, null)),
        );
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") problem ??= `cannot watch ${folder}: ${causeOf(error)}`;
      }
    }
    for (const watcher of old) watcher.close();
    return problem;
  }

  stop(): void {
    this.set(new Set(), () => false);
  }

  private notice(folder: string, entry: string | null): void {
    if (entry !== null && !this.matters(join(folder, entry))) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, SETTLE_MS);
  }
}
