// The line under the cursor is seldom whole, so this goes by its text and its depth, and not by its record.

import { baseName } from "../../../base/paths.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { counted } from "../../../base/words.js";
import type { Completion, Completions } from "../../../contract/language.js";
import type { FileSet } from "../model/file-set.js";
import type { SanctumModel } from "../model/link.js";
import { kindOf } from "../syntax/kind.js";
import { commentsIn, OutlineCursor } from "../syntax/lines.js";
import { isListedFileName, isNameLike } from "../syntax/names.js";
import type { ConfigurationFile, Name, SanctumFile, SeedFile, Table } from "../syntax/records.js";
import { lineAround } from "./places.js";
import { joinedWith, seedsOf } from "./scope.js";

const FLAGS: readonly Completion[] = [
  { label: "true", detail: "replaces the table's rows", kind: "keyword" },
  { label: "false", detail: "adds to the table's rows", kind: "keyword" },
];
const COMMA: Completion = { label: "COMMA", detail: "a comma that is text", kind: "keyword" };

/** A line's text on each side of the cursor, without its indent and its comment. */
interface Cursor {
  readonly offset: number;
  readonly depth: number;
  readonly before: string;
  readonly after: string;
}

export function completions(file: SanctumFile, { set }: SanctumModel, offset: number): Completions | undefined {
  const cursor = cursorAt(file, offset);
  if (cursor === undefined) return undefined;
  if (file.kind === "configuration") return inConfiguration(file, set, cursor);
  if (file.kind === "vocabulary") return inBrackets(cursor, () => [COMMA]);
  const tables = (): Completion[] => tableItems(joinedWith(file, set).flatMap(definitionsIn));
  return inBrackets(cursor, tables) ?? (cursor.depth === 2 ? inDirective(cursor, tables()) : undefined);
}

function cursorAt(file: SanctumFile, offset: number): Cursor | undefined {
  const { source } = file;
  const span = lineAround(source, offset);
  const [text, column] = [source.slice(span), offset - span.start];
  const [comment] = commentsIn(text);
  // With a letter at its end, a line that is only an indent so far has a depth.
  const line = new OutlineCursor(`${text.slice(0, column)}x`, stepOf(file));
  if (!line.advance() || offset > span.end || (comment && comment.start < column)) return undefined;
  const after = text.slice(column, comment?.start).trimEnd();
  return { offset, depth: line.depth, before: text.slice(line.start, column), after };
}

/** The width of a level, in a file that is indented with spaces. */
function stepOf({ faults }: SanctumFile): number | undefined {
  const [indent] = [...faults.of("space-indent"), ...faults.of("uneven-indent")];
  return indent?.detail;
}

function inBrackets({ offset, before, after }: Cursor, items: () => Completion[]): Completions | undefined {
  const opening = before.lastIndexOf("<");
  const [, typed] = (opening >= 0 && /^<\*? *([^\s>]*)$/.exec(before.slice(opening))) || [];
  if (typed === undefined) return undefined;
  const [, rest] = /^([^\s<>]*) *>/.exec(after) ?? [];
  return {
    start: offset - typed.length,
    end: offset + (rest?.length ?? 0),
    items: rest === undefined ? followedBy(">", items()) : items(),
  };
}

function inDirective(cursor: Cursor, tables: Completion[]): Completions {
  const { before, after } = cursor;
  if (before.includes(",")) return { ...spanOf({ ...cursor, before: before.replace(/^[^,]*,/, "") }), items: FLAGS };
  const [rest = ""] = after.split(",", 1);
  return { ...spanOf({ ...cursor, after: rest }), items: rest === after ? followedBy(",true", tables) : tables };
}

function inConfiguration(file: ConfigurationFile, set: FileSet, cursor: Cursor): Completions | undefined {
  const { source, entries } = file;
  if (cursor.depth === 2) return { ...spanOf(cursor), items: fileItems(source, set) };
  if (cursor.depth !== 1) return undefined;
  // A key is typed before its files are. Those of the other entries are then the best guess.
  const below = namesBelow(file, cursor.offset);
  const seeds = new Set(seedsOf({ files: below.length > 0 ? below : entries.flatMap(({ files }) => files) }, set));
  return { ...spanOf(cursor), items: tableItems([...seeds].flatMap(({ tables }) => tables)) };
}

function namesBelow(file: ConfigurationFile, offset: number): Name[] {
  const { source } = file;
  const from = lineAround(source, offset).end;
  const names: Name[] = [];
  for (const line = new OutlineCursor(source.text.slice(from), stepOf(file)); line.advance(); ) {
    if (line.blank) continue;
    if (line.depth !== 2) break;
    const span = { start: from + line.start, end: from + line.end };
    names.push({ source, ...span, name: source.slice(span).trim() });
  }
  return names;
}

function definitionsIn({ tables }: SeedFile): Table[] {
  return [...tables, ...tables.flatMap(({ rows }) => rows.flatMap(({ directives }) => directives))];
}

function tableItems(definitions: readonly Table[]): Completion[] {
  const items = new Map<string, Completion>();
  for (const table of definitions) {
    const { name, rows } = table;
    const detail = "replaces" in table ? "set by directives" : counted(rows.length, "row");
    // A directive with no rows may be the very one that is being typed.
    const isOffered = isNameLike(name) && (rows.length > 0 || !("replaces" in table));
    if (isOffered && !items.has(name)) items.set(name, { label: name, detail, kind: "function" });
  }
  return [...items.values()];
}

function fileItems(configuration: Source, set: FileSet): Completion[] {
  return set.members.flatMap((member): Completion[] => {
    const [label, kind] = [baseName(member.source.name), kindOf(member.source)];
    const isListable = kind !== "configuration" && isListedFileName(label);
    if (!isListable || set.resolve({ name: label, source: configuration })[0] !== member) return [];
    return [{ label, detail: `a ${kind} file`, kind: "file" }];
  });
}

function spanOf({ offset, before, after }: Cursor): Span {
  return { start: offset - before.trimStart().length, end: offset + after.length };
}

function followedBy(ending: string, items: readonly Completion[]): Completion[] {
  return items.map((item) => ({ ...item, text: item.label + ending }));
}
