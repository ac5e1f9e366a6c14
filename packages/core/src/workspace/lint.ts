import { Budget } from "../base/budget.js";
import type { Source } from "../base/source.js";
import type { Span } from "../base/span.js";
import type { FileSyntax, Format, Group, ParsedFile } from "../contract/format.js";
import { type BuildDetails, type Reporter, type RuleDocs, runRules, type Severity, SILENT } from "../contract/rule.js";
import type { Analysis } from "../contract/summary.js";
import type { Document } from "./document.js";
import { InlineIgnores } from "./inline-ignores.js";
import { describeFault, rulesOf } from "./rules/index.js";
import { unusedIgnore } from "./rules/unused-ignore.js";
import { type Selection, severityOf } from "./severities.js";
import type { Workspace } from "./workspace.js";

/** Takes the findings of one file that its configuration and its ignore comments let through. */
export interface FindingSink {
  take(rule: RuleDocs, severity: Severity, span: Span, build: BuildDetails): void;
}

export interface LintRequest<Sink extends FindingSink> extends Selection {
  /** Called once for each file that is linted, as work on it begins. */
  sinkFor(document: Document): Sink;
  /** Lints only these files, and those that are linked with them. */
  readonly only?: (document: Document) => boolean;
  /** Leaves out the files that are only linked with those. */
  readonly alone?: boolean | undefined;
  /** For linking and linting. Left out, each call has the whole of the limits. */
  readonly budget?: Budget;
}

export interface Linted<Sink> {
  readonly document: Document;
  readonly sink: Sink;
  readonly analysis: Analysis;
}

/** Whether a file's findings are wanted. One that is no game data is passed over, unless it was asked for by name. */
export function isLinted({ source, format }: Document): boolean {
  return !source.origin.excluded && (format !== undefined || !source.incidental);
}

/** The one way to findings, for every report and for `fix`. Files come group by group, not in the workspace's order. */
export function* lint<Sink extends FindingSink>(
  workspace: Workspace,
  request: LintRequest<Sink>,
): Iterable<Linted<Sink>> {
  const { documents, formats } = workspace;
  const { only = () => true, budget = new Budget(workspace.budget.limits) } = request;
  for (const document of documents) {
    const { format, fault } = document.identity;
    if (format || !isLinted(document) || !only(document)) continue;
    const { sink } = new FileReporter(document, request.sinkFor(document), request);
    const unchecked = describeFault(fault, document.source).reason;
    yield { document, sink, analysis: { summary: {}, rows: () => [], unchecked } };
  }
  for (const format of formats) {
    const members = new Map(documents.filter((it) => it.format === format).map((it) => [it.parsedAs(format), it]));
    for (const group of groupsOf(format, [...members.keys()])) {
      const grouped = group.flatMap((file) => members.get(file) ?? []);
      const wanted = request.alone ? grouped.filter(only) : grouped;
      if (wanted.some(only)) yield* lintGroup(format, group, wanted.filter(isLinted), request, budget);
    }
  }
}

/** The files that a document of this format is linked with, itself included. */
export function groupOf({ documents }: Workspace, document: Document, format: Format): Group<FileSyntax> {
  const file = document.parsedAs(format);
  const files = documents.filter((it) => it.format === format).map((it) => it.parsedAs(format));
  return [...groupsOf(format, files)].find((group) => group.includes(file)) ?? [file];
}

function groupsOf(format: Format, files: readonly ParsedFile<FileSyntax>[]): Iterable<Group<FileSyntax>> {
  const [first, ...others] = files;
  return first && format.group ? format.group([first, ...others]) : files.map((file) => [file]);
}

function* lintGroup<Sink extends FindingSink>(
  format: Format,
  group: Group<FileSyntax>,
  documents: readonly Document[],
  request: LintRequest<Sink>,
  budget: Budget,
): Iterable<Linted<Sink>> {
  const files = documents.map((document) => {
    const sink = request.sinkFor(document);
    const file = document.parsedAs(format);
    const ignores = new InlineIgnores(
      request.respectIgnoreComments === false ? { source: file.source, comments: [] } : file.syntax,
      budget,
    );
    return { document, file, ignores, reporter: new FileReporter(document, sink, request, ignores) };
  });
  const reporters = new Map<Source, Reporter>(files.map(({ file, reporter }) => [file.source, reporter]));
  const model = format.link(group, budget, {
    isWanted: request.alone ? (source) => reporters.has(source) : undefined,
    ignoresIn: (source) => files.find(({ file }) => file.source === source)?.ignores,
  });
  format.lint(model, (source) => reporters.get(source) ?? SILENT);
  for (const { document, file, ignores, reporter } of files) {
    const analysis = format.analyse(model, file, budget);
    // In a file that could not be checked, no comment had the chance to be used.
    if (analysis.unchecked === undefined) runRules([unusedIgnore], { ignores, rules: rulesOf([format]) }, reporter);
    const { sink, silencedFault: caveat } = reporter;
    yield { document, sink, analysis: caveat === undefined ? analysis : { caveat, ...analysis } };
  }
}

/** Stands between the rules and one file's sink. It starts by reporting the fault of the file as a whole, if any. */
class FileReporter<Sink extends FindingSink> implements Reporter {
  readonly sink: Sink;
  /** That fault in words, if it was silenced. */
  readonly silencedFault: string | undefined;
  private readonly document: Document;
  private readonly selection: Selection;
  private readonly ignores: InlineIgnores | undefined;
  private readonly severities = new Map<RuleDocs, Severity | null>();
  private readonly hasBadBytes: boolean;

  constructor(document: Document, sink: Sink, selection: Selection, ignores?: InlineIgnores) {
    this.document = document;
    this.sink = sink;
    this.selection = selection;
    this.ignores = ignores;
    this.hasBadBytes = document.fault?.kind === "undecodable";
    if (document.fault === undefined) return;
    const { rule, at = { start: 0, end: 0 }, message, help } = describeFault(document.fault, document.source);
    if (!this.pass(rule, at, () => ({ message, help }))) this.silencedFault = message;
  }

  report(rule: RuleDocs, span: Span, build: BuildDetails): void {
    // An error about bytes that could not be decoded would only repeat that fault.
    if (this.hasBadBytes && rule.severity === "error" && this.document.source.slice(span).includes("\ufffd")) return;
    this.pass(rule, span, build);
  }

  private pass(rule: RuleDocs, span: Span, build: BuildDetails): boolean {
    if (this.ignores?.silences(rule, span)) return false;
    let severity = this.severities.get(rule);
    if (severity === undefined) {
      severity = severityOf(rule, this.document.settings, this.selection) ?? null;
      this.severities.set(rule, severity);
    }
    if (severity !== null) this.sink.take(rule, severity, span, build);
    return severity !== null;
  }
}
