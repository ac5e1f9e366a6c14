import type { Budget } from "../../../base/budget.js";
import { Faults } from "../../../base/faults.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import type { FaultKind } from "./faults.js";
import { type OutlineLine, outline, type SpaceIndent, spaceIndentOf } from "./lines.js";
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
  private readonly source: Source;
  private readonly levels: Levels;
  private readonly budget: Budget;
  private readonly indent: SpaceIndent | undefined;

  constructor(source: Source, levels: Levels, budget: Budget) {
    const indent = spaceIndentOf(source.text);
    if (indent?.uneven) this.faults.add("uneven-indent", indent.uneven, indent.step);
    else if (indent) this.faults.add("space-indent", indent.first, indent.step);
    this.hasUnevenIndents = indent?.uneven !== undefined;
    this.source = source;
    this.levels = levels;
    this.budget = budget;
    this.indent = indent;
  }

  /** The lines that can be read: each is at most one level deeper than the one before. */
  *lines(): Iterable<OutlineLine> {
    const { source, levels, faults, indent } = this;
    let above: OutlineLine | undefined;
    /** Lines deeper than a misplaced one belong to it, and are skipped with no fault of their own. */
    let skipBelow = Number.POSITIVE_INFINITY;
    let doubtful: Span | undefined;

    for (const line of outline(source.text, indent?.step)) {
      const { depth, blank, lineStart, straySpaces } = line;
      spendOnLine(this.budget, line);
      if (blank && !levels.keepsBlank(depth)) continue;
      if (depth <= (above?.depth ?? -1) + 1 && depth <= levels.deepest && depth <= skipBelow) {
        if (straySpaces > 0) {
          faults.add("space-before-tab", { start: lineStart, end: lineStart + straySpaces }, blank ? 0 : depth);
        }
        if (indent && above && depth > 0) doubtful ??= this.unconfirmed(above) ?? this.unconfirmed(line);
        skipBelow = Number.POSITIVE_INFINITY;
        above = line;
        yield line;
      } else if (!blank) {
        this.skipped.push({ start: line.start, end: line.end });
        doubtful ??= line;
        if (depth > skipBelow) continue;
        skipBelow = depth;
        faults.add("misplaced-line", line, depth);
      }
    }
    if (indent && doubtful) faults.add("doubtful-depth", doubtful);
  }

  private unconfirmed(line: OutlineLine): Span | undefined {
    return this.levels.confirms(this.source.slice(line).trim(), line.depth) ? undefined : line;
  }
}
