import { Budget } from "../base/budget.js";
import { CUTOFFS, LIMITS } from "../base/limits.js";
import { rewrite } from "../base/rewrite.js";
import type { Source } from "../base/source.js";
import type { Edit } from "../base/span.js";
import { Unchanged } from "../base/unchanged.js";
import type { Analysis } from "../contract/summary.js";
import type { FileSettings } from "../files/configuration/settings.js";
import type { Document, FileId } from "./document.js";
import { FixPass } from "./fix-pass.js";
import { lint } from "./lint.js";
import { rulesOf } from "./rules/index.js";
import type { Selection } from "./severities.js";
import type { Workspace } from "./workspace.js";

const SLIGHT_GROWTH = 1.01;
const OUT_OF_PASSES = `fixing stopped after ${CUTOFFS.fixPasses.value} passes, so another run may fix more`;
const WOULD_LOSE_FORMAT = "fixing stopped, since what it would leave is too little to tell the file's format by";

export interface FixRequest extends Selection {
  /** Whether to take each finding's first suggestion too. */
  readonly unsafe: boolean;
  readonly align: boolean;
  /** The files that may be edited. The others are there because they bear on the findings. */
  readonly editable: ReadonlySet<FileId>;
  /** Lints no other files than those, whose errors then go uncounted. */
  readonly alone?: boolean;
}

/** A suggestion that was applied. */
export interface Change {
  /** In the file as it was given. */
  readonly line: number;
  readonly code: string;
  readonly title: string;
}

/** A file on its way through the passes of a fix. */
export class FixedFile {
  readonly original: Source;
  readonly settings: FileSettings;
  source: Source;
  unchanged = new Unchanged();
  /** How many findings were fixed, by suggestions too. */
  fixed = 0;
  readonly changes: Change[] = [];
  errorsLeft = 0;
  /** What its latest pass said of it. The analysis itself is not kept, since that holds the whole model. */
  remarks: Pick<Analysis, "caveat" | "unchecked" | "holdsNoData"> = {};

  constructor({ source: original, settings }: Document) {
    this.settings = settings;
    this.original = original;
    this.source = original;
    this.unchanged.add(0, 0, original.text.length);
  }

  get changed(): boolean {
    return this.fixed > 0 || this.source.text !== this.original.text;
  }
}

interface PendingEdits {
  readonly id: FileId;
  readonly file: FixedFile;
  readonly edits: Iterable<Edit>;
  readonly pass: FixPass;
}

/** Lints and edits a workspace until nothing is left to fix. A pass parses only the files that the last one edited. */
export function applyFixes(workspace: Workspace, request: FixRequest): Map<FileId, FixedFile> {
  const { budget } = workspace;
  const linkBudget = new Budget(budget.limits);
  const files = new Map<FileId, FixedFile>();
  const suggestingRules = request.unsafe ? rulesOf(workspace.formats) : [];

  /** The text need not fit the result, since a diff is short. But a large one may hardly grow, or memory runs out. */
  function checkGrowth({ original }: FixedFile, length: number): void {
    if (length > original.text.length * SLIGHT_GROWTH) budget.allow(LIMITS.resultBytes, length);
  }

  /** False if the file would no longer be read in its format. It is then left as it was. */
  function edit(id: FileId, file: FixedFile, edits: Iterable<Edit>, dropsByteOrderMark: boolean): boolean {
    const { source } = file;
    const format = workspace.get(id)?.format;
    // This lets go of the old parse, so that it and two copies of the text are never held at once.
    workspace.set(id, source);
    const { text, unchanged } = rewrite(source.text, edits, (length) => checkGrowth(file, length));
    const edited = source.withText(text, source.byteOrderMark === "utf-8" && !dropsByteOrderMark);
    workspace.set(id, edited);
    if (format && workspace.get(id)?.format !== format) {
      workspace.set(id, source);
      file.remarks = { ...file.remarks, caveat: WOULD_LOSE_FORMAT };
      return false;
    }
    file.source = edited;
    file.unchanged = file.unchanged.followedBy(unchanged);
    return true;
  }

  /** Returns the files that it edited. */
  function runPass(only: ReadonlySet<FileId> | undefined, mayEdit: boolean): Set<FileId> {
    const edited = new Set<FileId>();
    for (const { id, file, edits, pass } of gatherEdits(only, mayEdit)) {
      const lineOf = (offset: number): number => file.original.lineAt(file.unchanged.originOf(offset));
      const changes = pass.suggestions.map(({ offset, code, title }) => ({ line: lineOf(offset), code, title }));
      if (!edit(id, file, edits, pass.dropsByteOrderMark)) continue;
      for (const change of changes) file.changes.push(change);
      file.fixed += pass.fixed;
      edited.add(id);
    }
    return edited;
  }

  function gatherEdits(only: ReadonlySet<FileId> | undefined, mayEdit: boolean): PendingEdits[] {
    const pending: PendingEdits[] = [];
    const linted = lint(workspace, {
      ...request,
      budget: linkBudget,
      only: ({ id }) => only?.has(id) ?? true,
      sinkFor: ({ id, source }) =>
        new FixPass(source.text.length, {
          takesFixes: mayEdit && request.editable.has(id),
          suggestingRules,
          suggestionLimit: budget.left(LIMITS.suggestionsApplied),
          editLimit: budget.left(LIMITS.editsPerPass),
        }),
    });
    for (const { document, sink: pass, analysis } of linted) {
      const file = files.get(document.id) ?? new FixedFile(document);
      const { caveat, unchecked, holdsNoData } = analysis;
      files.set(document.id, file);
      file.errorsLeft = pass.errors;
      file.remarks = { caveat: mayEdit ? caveat : OUT_OF_PASSES, unchecked, holdsNoData };
      if (pass.edits === undefined || holdsNoData) continue;
      budget.spend(LIMITS.suggestionsApplied, pass.suggestions.length);
      pending.push({ id: document.id, file, edits: pass.edits, pass });
    }
    return pending;
  }

  let edited = runPass(request.alone ? request.editable : undefined, true);
  for (let passes = 1; edited.size > 0; passes++) edited = runPass(edited, passes < CUTOFFS.fixPasses.value);

  for (const document of request.align ? workspace.documents : []) {
    const { id, format } = document;
    const file = files.get(id);
    if (!file || !format?.align || !request.editable.has(id) || file.remarks.holdsNoData) continue;
    edit(id, file, format.align(document.parsedAs(format).syntax), false);
  }
  for (const { changes } of files.values()) changes.sort((a, b) => a.line - b.line);
  return files;
}
