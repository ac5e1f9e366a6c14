// The three kinds of Seventh Sanctum file, as they are parsed.

import type { Faults } from "../../../base/faults.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import type { FileSyntax } from "../../../contract/format.js";
import type { FaultKind } from "./faults.js";
import { isTableName } from "./names.js";

/** A span that knows its file, since one generator may draw on several. */
export interface FileSpan extends Span {
  readonly source: Source;
}

export interface Name extends FileSpan {
  readonly name: string;
}

interface AnyFile extends FileSyntax {
  readonly faults: Faults<FaultKind>;
  /** If so, its structure is only a guess. */
  readonly hasUnevenIndents: boolean;
  /** How many lines have the wrong indent, or stand under an unknown heading. */
  readonly skippedLines: number;
}

/** `<NAME>` or `<*NAME>`, with its brackets. The empty `<*>` is a silent call with no name. */
export interface Call extends FileSpan {
  readonly name: string;
  readonly silent: boolean;
  /** The text of its row since the call before it. */
  readonly textBefore: string;
}

export interface Row extends FileSpan {
  readonly calls: readonly Call[];
  readonly directives: readonly Directive[];
}

/** The span is its name. */
export interface Table extends Name {
  readonly rows: readonly Row[];
  /** These two are cheaper than `rows`. Its active rows are those that have a call or a directive. */
  readonly rowCount: number;
  readonly activeRows: readonly Row[];
}

/** Rows that replace a table's, or are added to them, when the row above is picked. */
export interface Directive extends Table {
  readonly replaces: boolean;
  readonly hasValidFlag: boolean;
  /** Where its name and flag end. */
  readonly lineEnd: number;
}

export interface SeedFile extends AnyFile {
  readonly kind: "seed";
  readonly tables: readonly Table[];
  /** The lines that have the wrong indent, and so belong to no table. */
  readonly skipped: readonly Span[];
}

/** The span is its line. */
export interface Word extends FileSpan {
  readonly mask: number;
  /** Where its text ends, at the comma before its mask. */
  readonly textEnd: number;
  /** In lower case. */
  readonly tags: readonly string[];
}

/** The span is its mask line. */
export interface Template extends FileSpan {
  /** Only those that have a slot. */
  readonly masks: readonly number[];
  /** How many masks are written. */
  readonly maskCount: number;
  readonly textLine: Span;
  /** How many commas its text line has. */
  readonly slotCount: number;
}

/** The span is its key. */
export interface Category extends FileSpan {
  readonly key: string;
  readonly label: string;
  readonly labelLine: Span;
}

export interface VocabularyFile extends AnyFile {
  readonly kind: "vocabulary";
  readonly categories: readonly Category[];
  readonly templates: readonly Template[];
  readonly words: readonly Word[];
  /** It has no lines at all for templates, or none for words, as opposed to lines that could not be read. */
  readonly isFragment: boolean;
}

/** The span is its label. */
export interface Entry extends FileSpan {
  readonly label: string;
  readonly key: Name;
  readonly files: readonly Name[];
}

export interface ConfigurationFile extends AnyFile {
  readonly kind: "configuration";
  readonly entries: readonly Entry[];
}

/** A file that holds what results are made of. */
export type DataFile = SeedFile | VocabularyFile;
export type SanctumFile = DataFile | ConfigurationFile;
export type Kind = SanctumFile["kind"];

/** Shared by the many rows that have no call or directive, and words that have no tag. */
export const NONE: readonly never[] = [];

export function lineOf(span: FileSpan): number {
  return span.source.lineAt(span.start);
}

export function textOf(span: FileSpan): string {
  return span.source.slice(span);
}

export function isActive({ calls, directives }: Row): boolean {
  return calls.length + directives.length > 0;
}

/** A row's text after its last call, which is all of it if it has none. */
export function lastTextOf({ source, start, end, calls }: Row): string {
  return source.text.slice(calls.at(-1)?.end ?? start, end);
}

export function wordText({ source, start, textEnd }: Word): string {
  return withCommas(source.text.slice(start, textEnd));
}

/** The text before, between and after a template's words. What follows a slot that has no mask is dropped. */
export function fragmentsOf({ source, textLine, masks }: Template): string[] {
  return source
    .slice(textLine)
    .split(",", masks.length + 1)
    .map(withCommas);
}

function withCommas(text: string): string {
  return text.includes("<") ? text.replaceAll("<COMMA>", ",") : text;
}

/** How many lines were left out because they could not be read. A stray line is taken for a note, and not counted. */
export function unreadLineCount(file: SanctumFile): number {
  const kinds = ["invalid-word", "invalid-mask", "templates-out-of-step", "unpaired-masks", "unpaired-label"] as const;
  return kinds.reduce((sum, kind) => sum + file.faults.count(kind), file.skippedLines + rowsCutOff(file));
}

/** A row with spaces for its tab starts a table that nothing calls, and takes the rows below it out of their own. */
function rowsCutOff(file: SanctumFile): number {
  if (file.kind !== "seed") return 0;
  // One space may be a slip before a real name.
  const hasSpaces = ({ start }: Table): boolean => start > 2 && file.source.text.startsWith("  ", start - 2);
  // Above the first real table, such lines are a title.
  const first = file.tables.findIndex(({ name, rows }) => isTableName(name) || rows.length > 0);
  const cuts = file.tables.filter((table, at) => at > first && hasSpaces(table) && !isTableName(table.name));
  return cuts.reduce((sum, { rows }) => sum + 1 + rows.length, 0);
}
