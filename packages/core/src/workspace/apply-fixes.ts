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
  readonly dropsByteOrderMark: boolean;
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

  function edit(id: FileId, file: FixedFile, edits: Iterable<Edit>, dropsByteOrderMark: boolean): void {
    const { source } = file;
    const { text, unchanged } = rewrite(source.text, edits, (length) => checkGrowth(file, length));
    file.source = source.withText(text, source.byteOrderMark === "utf-8" && !dropsByteOrderMark);
    file.unchanged = file.unchanged.followedBy(unchanged);
    workspace.set(id, file.source);
  }

  /** Returns the files that it edited. */
  function runPass(only: ReadonlySet<FileId> | undefined, mayEdit: boolean): Set<FileId> {
    const pending = gatherEdits(only, mayEdit);
    for (const { id, file, edits, dropsByteOrderMark } of pending) {
      // This lets go of the old parse, so that it and two copies of the text are never held at once.
      workspace.set(id, file.source);
      edit(id, file, edits, dropsByteOrderMark);
    }
    return new Set(pending.map(({ id }) => id));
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
      for (const { offset, code, title } of pass.suggestions) {
        file.changes.push({ line: file.original.lineAt(file.unchanged.originOf(offset)), code, title });
      }
      file.fixed += pass.fixed;
      pending.push({ id: document.id, file, edits: pass.edits, dropsByteOrderMark: pass.dropsByteOrderMark });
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
