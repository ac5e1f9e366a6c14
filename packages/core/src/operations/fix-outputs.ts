import { lazyMap, type Streamed } from "../base/lazy.js";
import { Refusal } from "../base/refusal.js";
import type { Source } from "../base/source.js";
import { counted } from "../base/words.js";
import { encodeSingleByte } from "../files/encode.js";
import type { SkippedFile } from "../files/skipped.js";
import { unifiedDiff } from "../report/diff.js";
import { skippedByReason } from "../report/skipped.js";
import type { FixedFile } from "../workspace/apply-fixes.js";
import type { Rewrite, Status } from "./operation.js";
import type { FixResult } from "./results.js";

const OUTSIDE_PATH = /^(?:[/\\]|[a-z]:)|(?:^|[/\\])\.\.[/\\]/i;

export interface FixRun {
  readonly files: readonly FixedFile[];
  readonly skipped: readonly SkippedFile[];
  /** In the whole set, as `check` counts them. */
  readonly errorsLeft: number;
}

export function fixResult({ files, skipped }: FixRun): Streamed<FixResult> {
  return {
    version: 1,
    files: files.map((file) => {
      const { source, changed, fixed, changes, errorsLeft } = file;
      const caveat = caveatOn(file);
      return {
        name: source.name,
        text: asSaved(source),
        changed,
        fixed,
        changes,
        errorsLeft,
        ...(caveat && { caveat }),
      };
    }),
    skippedFiles: skipped,
  };
}

export function* fixedText({ files, skipped }: FixRun): Iterable<string> {
  const [file, ...others] = files;
  if (file === undefined) throw new Refusal("invalid", ["There is no file to fix", ...skipNotes(skipped)].join("; "));
  if (others.length > 0) {
    const wayOut = "Set `output` to diff or json or, in the command, use `--write`.";
    throw new Refusal("invalid", `There are ${files.length} files to fix, and only one can be printed. ${wayOut}`);
  }
  yield asSaved(file.source);
}

export function* fixesAsDiff({ files }: FixRun): Iterable<string> {
  for (const { original, source, unchanged } of files.filter(({ changed }) => changed)) {
    const [markBefore, markAfter] = [markOf(original).length, markOf(source).length];
    // A mark that stays is as unchanged as the text behind it.
    const stretches = lazyMap(unchanged, ({ before, after, length }) =>
      before + after === 0 && markBefore === markAfter
        ? { before, after, length: length + markBefore }
        : { before: before + markBefore, after: after + markAfter, length },
    );
    yield* unifiedDiff(source.name, { before: asSaved(original), after: asSaved(source), unchanged: stretches });
  }
}

export function rewritesOf({ files }: FixRun): Rewrite[] {
  return files.filter(({ changed }) => changed).map(rewriteOf);
}

function rewriteOf({ original, source, settings, fixed }: FixedFile): Rewrite {
  const { name, encoding } = original;
  const summary = fixed > 0 ? `${counted(fixed, "finding")} fixed` : "aligned";
  if (settings.keepsEncoding && !original.isUtf8 && original.byteOrderMark === null) {
    const content = encodeSingleByte(source.text, encoding);
    const obstacle = `it cannot be saved as ${encoding}, which its configuration names; convert it to UTF-8 first`;
    return content ? { name, content, summary } : { name, obstacle };
  }
  const differences = [summary];
  if (!original.isUtf8) differences.push(`its encoding changes from ${encoding} to UTF-8`);
  else if (markOf(original) !== markOf(source)) differences.push("its byte order mark is dropped");
  return { name, content: asSaved(source), summary: differences.join("; ") };
}

export function fixStatus({ files, skipped, errorsLeft }: FixRun, output: string | undefined): Status {
  const notes = [...files.flatMap((file) => notesOn(file, output)), ...skipNotes(skipped)];
  if (files.length === 0) notes.push("there is no file to fix");
  if (errorsLeft > 0) {
    const [are, them] = errorsLeft === 1 ? ["is", "it"] : ["are", "them"];
    notes.push(`${counted(errorsLeft, "error")} ${are} left; \`lorecheck check\` lists ${them}`);
  }
  return { notes, incomplete: files.length === 0 || skipped.some(({ needed }) => needed) };
}

function notesOn(file: FixedFile, output: string | undefined): string[] {
  const { name, encoding, isUtf8 } = file.original;
  const notes = file.changes.map(({ line, code, title }) => `${name}:${line}: ${title} [${code}]`);
  if (output === "diff" && file.changed && !isUtf8) {
    notes.push(`the diff will not apply to ${name}, which is ${encoding} while a diff is UTF-8; use \`--write\``);
  }
  if (output === "diff" && file.changed && OUTSIDE_PATH.test(name)) {
    notes.push(
      `patch and git refuse a path such as ${name}; make the diff from a folder above it, with a relative path`,
    );
  }
  if (output === "text" && !isUtf8) notes.push(`${name} is ${encoding}, but the fixed text is UTF-8`);
  const caveat = caveatOn(file);
  return caveat === undefined ? notes : [...notes, `${name}: ${caveat}`];
}

function caveatOn({ remarks: { caveat, unchecked } }: FixedFile): string | undefined {
  return unchecked ? `the file could not be checked, because ${unchecked}` : caveat;
}

function skipNotes(skipped: readonly SkippedFile[]): string[] {
  return skippedByReason(skipped).map(({ line }) => `skipped ${line}`);
}

function markOf(source: Source): string {
  return source.byteOrderMark === "utf-8" ? "\ufeff" : "";
}

function asSaved(source: Source): string {
  return markOf(source) + source.text;
}
