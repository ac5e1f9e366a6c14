// What a format knows that an editor can show. Offsets and spans are in a file's text, as everywhere.

import type { Budget } from "../base/budget.js";
import type { Source } from "../base/source.js";
import type { Edit, Span } from "../base/span.js";
import type { FileSyntax, Format, ParsedFile } from "./format.js";

/** The names are those that editors have colours for. */
export const TOKEN_TYPES = [
  "comment",
  "keyword",
  "operator",
  "number",
  "string",
  "class",
  "type",
  "function",
  "variable",
  "property",
  "enumMember",
] as const;

/** It lies within one line. */
export interface Token extends Span {
  readonly type: (typeof TOKEN_TYPES)[number];
  readonly isDefinition?: boolean;
}

/** Its span is all that it covers, children too. */
export interface OutlineItem extends Span {
  readonly name: string;
  readonly detail?: string;
  readonly kind: "namespace" | "class" | "object" | "function" | "array" | "field" | "event";
  /** Within its span. */
  readonly nameSpan: Span;
  readonly children?: readonly OutlineItem[];
}

export interface Hover extends Span {
  /** Users' text in it must have gone through `markdownText`. */
  readonly markdown: string;
}

/** A stretch of some file of the workspace. */
export interface Located extends Span {
  readonly source: Source;
}

export interface Occurrence extends Located {
  readonly isDefinition: boolean;
}

/** Something that has a name, met at this span. */
export interface NamedThing extends Span {
  /** Everywhere that it is defined or used, this place included. */
  occurrences(): Iterable<Occurrence>;
  /** Where this use leads, if that is not every occurrence that is a definition. */
  definitions?(): Iterable<Located>;
  /** The edits that give it another name. Throws a `Refusal` if the name cannot be written, or would collide. */
  rename(name: string): Iterable<Edit & Located>;
}

/** What may be typed in place of a span, which holds the cursor and lies within its line. */
export interface Completions extends Span {
  /** Best first. */
  readonly items: readonly Completion[];
}

export interface Completion {
  readonly label: string;
  /** What is written, where that is not the label. */
  readonly text?: string;
  readonly detail?: string;
  readonly kind: "reference" | "function" | "value" | "keyword" | "file";
}

/** Words that an editor shows after an offset, which are not part of the file. */
export interface Hint {
  readonly offset: number;
  readonly text: string;
}

export interface FileLink extends Span {
  readonly target: Source;
}

/** A file that is open in an editor. Its models are linked when first asked for, and kept until any file changes. */
export interface OpenFile<Syntax, Model> extends ParsedFile<Syntax> {
  /** Linked for this file alone. */
  readonly model: Model;
  /** Linked for every file of its group. */
  readonly wholeModel: Model;
  readonly budget: Budget;
}

/** No method throws at a faulty or half-typed file. Where it has nothing to say, it gives nothing. */
export interface Language<Syntax extends FileSyntax = FileSyntax, Model = unknown> {
  readonly format: Format<Syntax, Model>;
  /** Typing one of these asks for completions. */
  readonly triggers?: readonly string[];
  /** What starts a comment line in this file. Nothing, if it can have no comments. */
  commentMarker(file: OpenFile<Syntax, Model>): string | undefined;
  /** In order and not overlapping. It must give those in `within`, and may give more. */
  tokens(file: OpenFile<Syntax, Model>, within: Span): Iterable<Token>;
  outline(file: OpenFile<Syntax, Model>): Iterable<OutlineItem>;
  /** Each folds into its first line. */
  folds(file: OpenFile<Syntax, Model>): Iterable<Span>;
  hover(file: OpenFile<Syntax, Model>, offset: number): Hover | undefined;
  /** A cursor just after a name is on it too. */
  thingAt?(file: OpenFile<Syntax, Model>, offset: number): NamedThing | undefined;
  completions?(file: OpenFile<Syntax, Model>, offset: number): Completions | undefined;
  hints?(file: OpenFile<Syntax, Model>, within: Span): Iterable<Hint>;
  links?(file: OpenFile<Syntax, Model>): Iterable<FileLink>;
}
