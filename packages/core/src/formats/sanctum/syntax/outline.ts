import type { Budget } from "../../../base/budget.js";
import { Faults } from "../../../base/faults.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { isWhiteSpace } from "../../../base/white-space.js";
import type { FaultKind } from "./faults.js";
import { OutlineCursor, type SpaceIndent, spaceIndentOf } from "./lines.js";
import { spendOnLine } from "./parts.js";

/** What the depths mean in one kind of file. */
export interface Levels {
  readonly deepest: number;
  /** Whether a line of nothing but tabs and blanks counts at a depth. */
  keepsBlank(depth: number): boolean;
  /** Whether a line's own text agrees with the depth that it was read at. */
  confirms(content: string, depth: number): boolean;
}

/** Walks a seed or configuration file, and records what is wrong with its indents. */
export class Outline {
  readonly faults: Faults<FaultKind> = new Faults();
  readonly hasUnevenIndents: boolean;
  /** The lines that had the wrong indent, so far. */
  readonly skipped: Span[] = [];
  /** The line that it has come to. Past the last one, its depth is -1. */
  readonly line: OutlineCursor;
  /** Whether every line so far ends with a blank. */
  isPadded = true;
  private readonly source: Source;
  private readonly levels: Levels;
  private readonly budget: Budget;
  private readonly indent: SpaceIndent | undefined;
  /** The line above, if its text does not agree with its depth. */
  private unconfirmed: Span | undefined;
  private doubtful: Span | undefined;

  constructor(source: Source, levels: Levels, budget: Budget) {
    const indent = spaceIndentOf(source.text);
    if (indent?.uneven) this.faults.add("uneven-indent", indent.uneven, indent.step);
    else if (indent) this.faults.add("space-indent", indent.first, indent.step);
    this.hasUnevenIndents = indent?.uneven !== undefined;
    this.source = source;
    this.levels = levels;
    this.budget = budget;
    this.indent = indent;
    this.line = new OutlineCursor(source.text, indent?.step);
    this.line.depth = -1;
  }

  /** Moves to the next line that can be read: one that is at most one level deeper than the one before. */
  advance(): boolean {
    const { line, levels, faults, indent } = this;
    /** Lines deeper than a misplaced one belong to it, and are skipped with no fault of their own. */
    let misplacedDepth = Number.POSITIVE_INFINITY;
    const deepest = Math.min(line.depth + 1, levels.deepest);

    while (line.advance()) {
      const { start, end, depth, blank, lineStart, straySpaces } = line;
      spendOnLine(this.budget, line);
      if (blank && !levels.keepsBlank(depth)) continue;
      if (depth <= deepest) {
        if (straySpaces > 0) {
          faults.add("space-before-tab", { start: lineStart, end: lineStart + straySpaces }, blank ? 0 : depth);
        }
        if (indent) this.confirmDepth();
        this.isPadded &&= isWhiteSpace(this.source.text.charCodeAt(end - 1));
        return true;
      }
      if (blank) continue;
      this.skipped.push({ start, end });
      this.doubtful ??= { start, end };
      if (depth > misplacedDepth) continue;
      misplacedDepth = depth;
      faults.add("misplaced-line", line, depth);
    }
    if (indent && this.doubtful) faults.add("doubtful-depth", this.doubtful);
    line.depth = -1;
    return false;
  }

  private confirmDepth(): void {
    const { start, end, depth } = this.line;
    const above = this.unconfirmed;
    this.unconfirmed = this.levels.confirms(this.source.slice(this.line).trim(), depth) ? undefined : { start, end };
    if (depth > 0) this.doubtful ??= above ?? this.unconfirmed;
  }
}
