import { fstatSync } from "node:fs";
import { DocumentCache, Refusal } from "@lorecheck/core/host";
import { FolderWatch } from "./folder-watch.js";
import type { Input } from "./input.js";
import { note } from "./output.js";
import { statIfAny } from "./stat.js";

const CLEAR_SCREEN = "\x1b[2J\x1b[H";
const NO_PIPES = "`--watch` takes files and folders, not a pipe.";

/** One run of a command, in two steps. */
export interface Run {
  newInput(): Input;
  gather(input: Input): Promise<void>;
  report(input: Input, cache?: DocumentCache): Promise<void>;
}

/** Runs again whenever a file that the last run looked at changes, until the process is stopped. */
export async function watch(run: Run): Promise<never> {
  const cache = new DocumentCache();
  /** The latest; and while runs are refused, and so may have stopped early, the last whole one too. */
  let inputs: Input[] = [];
  let changed = (): void => undefined;
  const folderWatch = new FolderWatch(() => changed());
  const follow = (): string | undefined =>
    folderWatch.set(
      new Set(inputs.flatMap(({ folders }) => [...folders])),
      (path) => inputs.some((input) => input.dependsOn(path)) && !isOwnOutput(path),
    );

  for (let isFirst = true; ; isFirst = false) {
    const nextChange = new Promise<void>((resolve) => {
      changed = resolve;
    });
    if (process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    try {
      const input = run.newInput();
      inputs = [input, ...inputs.slice(-1)];
      await run.gather(input);
      if (input.hasStream) throw new Refusal("invalid", NO_PIPES);
      // A change while the files are being checked must not be missed.
      follow();
      await run.report(input, cache);
      inputs = [input];
    } catch (error) {
      // A wrong option will stay wrong, but a file may be half saved.
      if (!(error instanceof Refusal) || isFirst) {
        folderWatch.stop();
        throw error;
      }
      note(error.message);
    }
    const problem = follow();
    note(problem ?? `checked at ${new Date().toTimeString().slice(0, 8)}; watching for changes, until Ctrl+C`);
    await nextChange;
  }
}

/** A report that is written into a watched folder would set off the next run, and so on for ever. */
function isOwnOutput(path: string): boolean {
  const file = statIfAny(path);
  return [process.stdout, process.stderr].some(({ fd }) => {
    const { dev, ino } = fstatSync(fd);
    return file?.dev === dev && file.ino === ino;
  });
}
