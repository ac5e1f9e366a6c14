import type { Budget } from "../base/budget.js";
import type { Source } from "../base/source.js";
import type { Edit, Span } from "../base/span.js";
import type { RuleCode } from "./codes.js";
import type { Reporter, RuleDocs } from "./rule.js";
import type { Analysis } from "./summary.js";

/** How a format's files are told from others. */
export interface Detector {
  readonly name: string;
  /** What people call it. */
  readonly title: string;
  /** The endings of the names that its files are usually saved under, in lower case. */
  readonly fileEndings: readonly string[];
  /** Set when its files may hold NULs, which otherwise mark a file as binary. */
  readonly allowsNul?: boolean;
  /**
   * The share of the text's lines, from 0 to 1, that this format explains; 0 when they are too few to mean anything.
   * Blank lines and comments count for nothing. A long text may be judged by its start.
   */
  detect(text: string): number;
  /** False for a text that is detected, but might be something else. `fix` takes it only when it is given by name. */
  isUnmistakable?(text: string): boolean;
  /** Whether the start of a text of one line is several of this format's lines run together. */
  looksJoined?(line: string): boolean;
}

/** What every format keeps of a parsed file, besides its own records and faults. */
export interface FileSyntax {
  readonly source: Source;
  /** Each from its marker to the end of its line, in order. */
  readonly comments: Iterable<Span>;
}

/** A file in a workspace. It is parsed when its syntax is first asked for, and not again until it is edited. */
export interface ParsedFile<Syntax> {
  readonly source: Source;
  readonly syntax: Syntax;
}

/** Files that are linked into one model. */
export type Group<Syntax> = readonly [ParsedFile<Syntax>, ...ParsedFile<Syntax>[]];

/** Tells which findings the ignore comments of a file silence. */
export interface Ignores {
  silences(rule: RuleCode, span: Span): boolean;
}

export interface LinkOptions {
  /** Only these files will be asked about, so the model may leave out what does not bear on them. */
  readonly isWanted?: ((source: Source) => boolean) | undefined;
  /** The ignores that the run goes by, for a fix that must leave silenced faults alone. */
  readonly ignoresIn?: (source: Source) => Ignores | undefined;
}

/** A family of files that Lorecheck reads. Each step takes the result of the one before, and changes nothing in it. */
export interface Format<Syntax extends FileSyntax = FileSyntax, Model = unknown> extends Detector {
  /** `fix --unsafe` takes their suggestions in this order, so a cause must come before what follows from it. */
  readonly rules: readonly RuleDocs[];
  /** Never throws at a faulty file: it records the faults and carries on. */
  parse(source: Source, budget: Budget): Syntax;
  /** The bare names of the other files that a file needs. */
  filesListedIn?(file: ParsedFile<Syntax>): readonly string[];
  /** Which files belong together. Without this, each stands alone. */
  group?(files: Group<Syntax>): Iterable<Group<Syntax>>;
  link(files: Group<Syntax>, budget: Budget, options?: LinkOptions): Model;
  /** Runs every rule. */
  lint(model: Model, reporterFor: (source: Source) => Reporter): void;
  analyse(model: Model, file: ParsedFile<Syntax>, budget: Budget): Analysis;
  /** Edits that line up the columns of a file, front to back. */
  align?(syntax: Syntax): Iterable<Edit>;
}
