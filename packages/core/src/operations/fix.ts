import { Refusal } from "../base/refusal.js";
import { quoted } from "../base/words.js";
import type { Format } from "../contract/format.js";
import { hidesData, identify } from "../files/identify.js";
import { isDataName, type SkippedFile } from "../files/skipped.js";
import { applyFixes, type FixRequest } from "../workspace/apply-fixes.js";
import type { Document, FileId } from "../workspace/document.js";
import { describeFault } from "../workspace/rules/index.js";
import type { Workspace } from "../workspace/workspace.js";
import { defineOperation, type ResultOf, type RunContext } from "./define.js";
import { type FixRun, fixedText, fixesAsDiff, fixResult, fixStatus, rewritesOf } from "./fix-outputs.js";
import { refusalFor } from "./given-files.js";
import { checkNames, lintOptions } from "./lint-options.js";
import { toggle } from "./option.js";
import type { FixResult } from "./results.js";

export function defineFix(formats: readonly Format[]) {
  return defineOperation({
    name: "fix",
    summary: "Fix every finding that has one safe reading, and keep all else as it is.",
    reads: "files",
    verbatim: true,
    reportsSkipped: true,
    examples: ["fix cave/muddle.txt --output diff", "fix cave/muddle.txt --unsafe --align"],
    formats,
    options: {
      ...lintOptions(formats),
      unsafe: toggle().describe("Also apply each finding's first suggestion, which may be a guess, and list each."),
      align: toggle().describe("Also line up the columns of records, in formats that have columns."),
    },
    run: (workspace, options, _budget, context) => fixFiles(workspace, options, context),
    result: (run): ResultOf<FixResult> => fixResult(run),
    outputs: { text: fixedText, diff: fixesAsDiff, json: "result" },
    rewrites: rewritesOf,
    status: fixStatus,
  });
}

function fixFiles(workspace: Workspace, options: Omit<FixRequest, "editable">, context: RunContext): FixRun {
  checkNames(workspace.formats, options, context.configurations);
  const skipped = [...context.skipped];
  const { editable, firstRefusal } = chooseFiles(workspace, skipped);
  let refusal = firstRefusal;
  const linted = applyFixes(workspace, { ...options, editable });
  const files = [...editable].flatMap((id) => linted.get(id) ?? []);
  for (const { original } of files.filter(({ remarks }) => remarks.holdsNoData)) {
    const reason = "none of its lines can be read as game data";
    skipped.push({ name: original.name, reason, needed: !original.incidental });
    if (!original.incidental) refusal ??= new Refusal("invalid", `Cannot fix ${quoted(original.name)}: ${reason}.`);
  }
  const fixable = files.filter(({ remarks }) => !remarks.holdsNoData);
  if (fixable.length === 0 && refusal) throw refusal;
  const errorsLeft = [...linted.values()].reduce((sum, file) => sum + file.errorsLeft, 0);
  return { files: fixable, skipped, errorsLeft };
}

/** Adds those that are left alone to `skipped`. The refusal is for when no file at all can be fixed. */
function chooseFiles(
  { documents, formats }: Workspace,
  skipped: SkippedFile[],
): { editable: Set<FileId>; firstRefusal: Refusal | undefined } {
  const editable = new Set<FileId>();
  let firstRefusal: Refusal | undefined;
  for (const document of documents) {
    const { id, source, fault } = document;
    if (source.origin.listed || source.origin.excluded) continue;
    if (fault && !source.incidental) {
      // One encoding serves all the files, so a wrong one for a file that was asked for puts the whole run in doubt.
      if (fault.kind === "undecodable") throw refusalFor(source, fault);
      firstRefusal ??= refusalFor(source, fault);
    }
    const skip = whySkipped(document, formats);
    if (skip) skipped.push({ name: source.name, ...skip });
    else editable.add(id);
  }
  return { editable, firstRefusal };
}

/** A file that was not asked for by name is fixed only if its name and its content both say that it is game data. */
function whySkipped(document: Document, formats: readonly Format[]): Omit<SkippedFile, "name"> | undefined {
  const { source, format, fault, settings } = document;
  if (source.incidental && format) {
    if (settings.format !== undefined && identify(source, formats).format !== format) {
      return { reason: `it does not look like a ${format.title} file; give it by name`, needed: false };
    }
    if (settings.format === undefined && format.isUnmistakable?.(source.text) === false) {
      return { reason: `too little of it is plainly ${format.title} data; give it by name`, needed: false };
    }
    if (!isDataName(source.name, [format])) {
      return { reason: "it is not named like a data file; give it by name", needed: false };
    }
  }
  if (fault === undefined) return undefined;
  const needed = format !== undefined || !source.incidental || hidesData(fault);
  return { reason: describeFault(fault, source).reason, needed };
}
