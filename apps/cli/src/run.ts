import {
  counted,
  type DocumentCache,
  type GivenOptions,
  type Operation,
  Refusal,
  splitFlags,
} from "@lorecheck/core/host";
import { EXIT } from "./exit-codes.js";
import { Input } from "./input.js";
import { note, terminalStyle, writeResult } from "./output.js";
import { Progress } from "./progress.js";
import { watch } from "./watch.js";
import { writeBack } from "./write-back.js";

/** Carries files and options to an operation, and its result to the terminal. */
export async function run(operation: Operation, paths: readonly string[], given: GivenOptions): Promise<void> {
  const [flags, options] = splitFlags(given);
  const progress = new Progress();
  const encoding = [options.encoding].flat().at(-1) as string | undefined;
  const newInput = (): Input => new Input(flags, { encoding, onFile: (name) => progress.show(`reading ${name}`) });

  async function report(input: Input, cache?: DocumentCache): Promise<void> {
    try {
      const rendered = operation.render(input.files, options, {
        skipped: input.skipped,
        configurations: input.configurations,
        cache,
        readListed: (lister, names) => input.readListed(lister, names),
        style: terminalStyle(),
        freshSeed: Math.floor(Math.random() * 2 ** 32),
        onFile: (name, position, total) => progress.show(`checking ${position} of ${total}: ${name}`),
      });
      progress.clear();
      const allWritten = !flags.write || writeBack(rendered.rewrites, input);
      // Text that went into the files is printed only in a form that was asked for.
      const prints = !flags.write || options.output !== undefined;
      if (prints) await writeResult(rendered, operation.verbatim ?? false);
      const { failed, incomplete, pickedSeed, notes = [] } = rendered.status(prints);
      if (pickedSeed !== undefined) note(`seed ${pickedSeed}`);
      for (const text of notes) note(text);
      process.exitCode = incomplete || !allWritten ? EXIT.couldNotRun : failed ? EXIT.failed : EXIT.ok;
    } finally {
      progress.clear();
    }
  }

  const gatherAll = (input: Input): Promise<void> => gather(input, paths).finally(() => progress.clear());
  if (flags.watch) return watch({ newInput, gather: gatherAll, report });
  const input = newInput();
  await gatherAll(input);
  await report(input);
}

async function gather(input: Input, paths: readonly string[]): Promise<void> {
  for (const path of new Set(paths)) await input.add(path);
  const { files, skipped } = input;
  const [onlyPath] = files.length === 0 && skipped.length === 1 ? skipped : [];
  if (onlyPath?.needed) throw new Refusal("invalid", `Cannot read ${onlyPath.name}: ${onlyPath.reason}.`);
  if (files.length === 0 && input.hasLeftOut) note("a .gitignore or an `exclude` left out every file");
  if (input.gitignoredData > 0) {
    const count = counted(input.gitignoredData, "possible data file");
    note(`.gitignore left out ${count}; \`--respect-gitignore false\` takes such files too`);
  }
}
