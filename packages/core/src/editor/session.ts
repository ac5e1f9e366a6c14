import { Budget, type LimitValues, overLimit } from "../base/budget.js";
import { CUTOFFS, LIMITS } from "../base/limits.js";
import { baseName } from "../base/paths.js";
import { Refusal } from "../base/refusal.js";
import { Source } from "../base/source.js";
import type { Edit } from "../base/span.js";
import type { FileSyntax, Format } from "../contract/format.js";
import type { Language, OpenFile } from "../contract/language.js";
import { isLorecheckJson } from "../files/configuration/configurations.js";
import { decode } from "../files/decode.js";
import { hidesData, identify } from "../files/identify.js";
import { judgeStart, START_BYTES } from "../files/judge-start.js";
import { checkNames } from "../operations/lint-options.js";
import { Collector, type Finding } from "../report/collector.js";
import { applyFixes } from "../workspace/apply-fixes.js";
import type { Document } from "../workspace/document.js";
import { DocumentCache } from "../workspace/document-cache.js";
import { groupOf, lint } from "../workspace/lint.js";
import { openWorkspace } from "../workspace/open-workspace.js";
import type { Workspace } from "../workspace/workspace.js";
import { editsBetween } from "./edits.js";
import type { OpenText, ReadSurroundings } from "./surroundings.js";

export interface EditorSetUp {
  readonly formats: readonly Format[];
  readonly languages: readonly Language[];
  readonly limits: LimitValues;
  readonly readSurroundings: ReadSurroundings;
  /** Is told of each fault in a configuration, once for as long as it lasts. */
  onProblem(message: string): void;
}

/** An open file of game data, and what knows its format. */
export interface View {
  readonly language: Language;
  readonly file: OpenFile<FileSyntax, unknown>;
}

/** The files that an editor has open, by path, in one workspace with those around them. Work is done when asked for. */
export class EditorSession {
  private readonly setUp: EditorSetUp;
  private readonly texts = new Map<string, string>();
  private readonly cache = new DocumentCache();
  /** Missing when the files around the open ones must be read again. */
  private loaded: Workspace | undefined;
  private readonly edited = new Set<string>();
  private readonly views = new Map<string, View | undefined>();
  private readonly knownFindings = new Map<Document, Finding[]>();
  private problems: readonly string[] = [];
  private takesLeftOut = false;
  /** Why the workspace may lack a file that bears on the others. */
  private gap: string | undefined;

  constructor(setUp: EditorSetUp) {
    this.setUp = setUp;
  }

  /** Opens a file, or gives it new text. */
  set(path: string, text: string): void {
    this.texts.set(path, text);
    this.edited.add(path);
    this.views.clear();
    // An edit bears on no other file of a format whose files stand alone.
    for (const document of this.knownFindings.keys()) {
      if (document.id === path || document.format?.group) this.knownFindings.delete(document);
    }
  }

  close(path: string): void {
    this.texts.delete(path);
    this.refresh();
  }

  /** For when files that are not open may have changed. */
  refresh(): void {
    this.loaded = undefined;
    this.views.clear();
    this.knownFindings.clear();
  }

  /** What `check` finds in an open file; nothing, if that is no game data. Past a limit, it throws a `Refusal`. */
  findings(path: string): Finding[] | undefined {
    const { formats, limits } = this.setUp;
    const text = this.texts.get(path) ?? "";
    if (this.isTooLarge(text)) {
      const kind = judgeStart({ name: path, content: text.slice(0, START_BYTES) }, formats, undefined);
      if (kind === "game data") throw overLimit(LIMITS.fileBytes, limits);
    }
    const document = this.gameDataAt(path);
    if (document === undefined) return undefined;
    const known = this.knownFindings.get(document);
    if (known) return known;
    const [linted] = lint(this.workspace, {
      only: (other) => other === document,
      alone: true,
      sinkFor: ({ source }) => new Collector(source, CUTOFFS.editorFindings.value, new Budget(limits)),
    });
    const findings = linted?.sink.findings() ?? [];
    this.knownFindings.set(document, findings);
    return findings;
  }

  view(path: string): View | undefined {
    if (!this.views.has(path)) this.views.set(path, this.newView(path));
    return this.views.get(path);
  }

  /** The edits that `fix` would make to an open file. */
  fixAll(path: string): Edit[] {
    const { workspace } = this;
    const document = this.gameDataAt(path);
    if (document?.format === undefined || document.fault?.kind === "undecodable") return [];
    try {
      const fixed = applyFixes(workspace, { unsafe: false, align: false, alone: true, editable: new Set([path]) }).get(
        path,
      );
      return fixed ? editsBetween(fixed.original.text, fixed.source.text, fixed.unchanged) : [];
    } finally {
      workspace.keep(document);
    }
  }

  /** Runs work that edits other files than this one, on all of them as they are now. If any is missing, it refuses. */
  withEveryFile<Result>(path: string, work: () => Result): Result {
    if (this.gameDataAt(path)?.format?.group === undefined) return work();
    this.takesLeftOut = true;
    this.refresh();
    try {
      this.loaded = this.load();
      if (this.gap) throw new Refusal("invalid", `That could miss a file, since ${this.gap}.`);
      return work();
    } finally {
      this.takesLeftOut = false;
      this.refresh();
    }
  }

  /** The path of a file of the workspace. */
  pathOf(source: Source): string {
    return String(this.workspace.documents.find((document) => document.source === source)?.id ?? source.name);
  }

  private get workspace(): Workspace {
    for (const path of this.edited) if (!this.update(path)) this.refresh();
    this.edited.clear();
    this.loaded ??= this.load();
    return this.loaded;
  }

  /** False if the edit bears on which files must be read, or how. */
  private update(path: string): boolean {
    const { loaded } = this;
    const [old, content] = [loaded?.get(path), this.texts.get(path)];
    if (!loaded || !old || content === undefined || this.isTooLarge(content)) return false;
    const needsOf = (document?: Document): string => `${reachOf(document?.format)} ${document?.listedFiles}`;
    const before = needsOf(old);
    loaded.set(path, decode({ ...old.source.origin, name: old.source.name, content }));
    return needsOf(loaded.get(path)) === before;
  }

  private load(): Workspace {
    const { formats, limits, readSurroundings, onProblem } = this.setUp;
    const opened = Array.from(this.texts, ([path, text]) => {
      const { format } = identify(new Source(path, text.slice(0, START_BYTES)), formats);
      return {
        path,
        text: this.isTooLarge(text) ? "" : text,
        reach: reachOf(format),
        isTooLarge: this.isTooLarge(text),
      };
    });
    const { files, problems: unread, isCutShort, ...host } = readSurroundings(opened, this.takesLeftOut);
    const tooLarge = opened.find(({ isTooLarge, reach }) => isTooLarge && reach === "project");
    this.gap = tooLarge && `${baseName(tooLarge.path)} is too large to read`;
    if (isCutShort) this.gap = "the project is too large to look through; open a smaller folder";
    const problems = [...unread, ...refusalsOf(() => checkNames(formats, {}, host.configurations))];
    for (const problem of problems) if (!this.problems.includes(problem)) onProblem(problem);
    this.problems = problems;
    const data = files.filter((file) => !isLorecheckJson(file));
    return openWorkspace(data, formats, {}, new Budget(limits), { ...host, cache: this.cache }).workspace;
  }

  /** These files are `.txt`, so text that may be something else is left alone. */
  private gameDataAt(path: string): Document | undefined {
    const document = this.workspace.documents.find(({ id }) => id === path);
    if (document === undefined || document.source.origin.excluded) return undefined;
    const { identity, settings, source } = document;
    if (identity.format === undefined) return hidesData(identity.fault) ? document : undefined;
    return settings.format !== undefined || (identity.format.isUnmistakable?.(source.text) ?? true)
      ? document
      : undefined;
  }

  private newView(path: string): View | undefined {
    const document = this.gameDataAt(path);
    const format = document?.format;
    const language = this.setUp.languages.find((it) => it.format.name === format?.name);
    if (!document || !format || !language) return undefined;
    const { source, syntax } = document.parsedAs(format);
    const { limits } = this.setUp;
    const group = groupOf(this.workspace, document, format);
    let model: unknown;
    let wholeModel: unknown;
    const file: View["file"] = {
      source,
      syntax,
      get budget(): Budget {
        return new Budget(limits);
      },
      get model(): unknown {
        model ??= format.link(group, this.budget, { isWanted: (other) => other === source });
        return model;
      },
      get wholeModel(): unknown {
        wholeModel ??= group.length === 1 ? this.model : format.link(group, this.budget);
        return wholeModel;
      },
    };
    return { language, file };
  }

  private isTooLarge(text: string): boolean {
    return text.length > new Budget(this.setUp.limits).most(LIMITS.fileBytes);
  }
}

function reachOf(format: Format | undefined): OpenText["reach"] {
  if (format === undefined) return "folder";
  return format.group ? "project" : "none";
}

function refusalsOf(work: () => void): string[] {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}
