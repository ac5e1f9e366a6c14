import { quoted } from "../../../base/words.js";
import type { FileSet } from "../model/file-set.js";
import type { DataFile } from "../syntax/records.js";
import { type EntryRule, entryFaultsOf } from "./shared/entry-faults.js";
import { menu, TEMPLATE, WORDS } from "./shared/samples.js";

export const incompleteEntry: EntryRule<"incomplete-entry"> = {
  code: "sanctum/incomplete-entry",
  severity: "error",
  summary: "A generator has no files, no tables, no templates or no words, so it cannot run.",
  explanation: `
    A configuration's entry must list a file. If it lists vocabulary files, they need at least one template and one
    word between them.

    A file that no configuration lists is a generator by itself. A seed file gets this error when it has no table to
    start from. A vocabulary gets it when none of its templates, or none of its words, can be read, as when their heading
    is misspelled. One that simply has no lines for one of the two is a fragment, which is not an error.`,
  examples: {
    bad: { "menu.txt": menu("POND", "words.txt"), "words.txt": WORDS },
    good: { "menu.txt": menu("POND", "shapes.txt", "words.txt"), "shapes.txt": TEMPLATE, "words.txt": WORDS },
  },
  describe: ({ lacks }, { key }) => ({
    message: `the entry ${quoted(key.name)} has no ${lacks}`,
    help: lacks === "files" ? "list its files under its key, each after two tabs" : `list a file that has ${lacks}`,
  }),
  check(model, report) {
    for (const [fault, entry] of entryFaultsOf(model, "incomplete-entry")) {
      report(fault.lacks === "files" ? entry.key : entry, () => incompleteEntry.describe(fault, entry, model.set));
    }
    for (const file of model.unlistedFiles) {
      const lacking = lackOf(file, model.set);
      if (lacking === undefined) continue;
      report({ source: file.source, start: 0, end: 0 }, () => ({
        message: `this file cannot run, because no ${lacking} in it can be read`,
        help: "correct the headings and lines that the other findings point to",
      }));
    }
  },
};

/** What a file needs if it is to run alone. */
function lackOf(file: DataFile, set: FileSet): string | undefined {
  if (file.kind === "seed") {
    const body = set.bodyOf([file]);
    return body.kind === "seed" && body.defaultEntry === undefined && !file.hasUnevenIndents ? "table" : undefined;
  }
  if (file.isFragment) return undefined;
  if (file.templates.length === 0) return "template";
  return file.words.length === 0 ? "word" : undefined;
}
