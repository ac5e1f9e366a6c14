import type { Budget } from "../base/budget.js";
import { LIMITS } from "../base/limits.js";
import type { Source } from "../base/source.js";
import type { Span } from "../base/span.js";
import {
  type BuildDetails,
  type FindingDetails,
  type Fix,
  type RuleDocs,
  SEVERITIES,
  type Severity,
} from "../contract/rule.js";
import type { FindingSink } from "../workspace/lint.js";
import { REPORT_CUTOFFS } from "./limits.js";
import type { Diagnostic, ListedFix, Range } from "./report.js";

interface Pending extends Span {
  readonly build: BuildDetails;
}

/** A finding with its words, still placed by offsets. */
export interface Finding extends Span, Omit<FindingDetails, "at"> {
  readonly code: string;
  readonly severity: Severity;
}

interface Tally {
  readonly severity: Severity;
  total: number;
  kept: Pending[];
  /** A finding that starts here or later is not among the first `limit`. */
  cutoff: number;
}

/** Counts every finding of one file, and keeps the first `limit` of each code in whatever order they come. */
export class Collector implements FindingSink {
  private readonly source: Source;
  private readonly limit: number;
  private readonly budget: Budget;
  private readonly tallies = new Map<RuleDocs, Tally>();

  constructor(source: Source, limit: number, budget: Budget) {
    this.source = source;
    this.limit = limit;
    this.budget = budget;
  }

  take(rule: RuleDocs, severity: Severity, span: Span, build: BuildDetails): void {
    let tally = this.tallies.get(rule);
    if (tally === undefined) {
      tally = { severity, total: 0, kept: [], cutoff: this.limit > 0 ? Number.POSITIVE_INFINITY : 0 };
      this.tallies.set(rule, tally);
    }
    if (++tally.total <= this.limit) this.budget.spend(LIMITS.findingsListed);
    if (span.start >= tally.cutoff) return;
    if (tally.kept.push({ start: span.start, end: span.end, build }) >= 2 * this.limit) {
      tally.kept = this.firstOf(tally.kept);
      tally.cutoff = tally.kept.at(-1)?.start ?? 0;
    }
  }

  counts(): Record<Severity, number> {
    const counts = { error: 0, warning: 0, info: 0 };
    for (const { severity, total } of this.tallies.values()) counts[severity] += total;
    return counts;
  }

  codes(): Record<string, number> {
    return Object.fromEntries(Array.from(this.tallies, ([{ code }, { total }]) => [code, total]));
  }

  /** By position, and then the most severe first. */
  findings(): Finding[] {
    const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
    return [...this.tallies]
      .flatMap(([{ code }, { severity, kept }]) =>
        this.firstOf(kept).map((pending): Finding => {
          const { at = pending, ...details } = pending.build();
          return { code, severity, start: at.start, end: at.end, ...details };
        }),
      )
      .sort((a, b) => a.start - b.start || rank(a) - rank(b));
  }

  diagnostics(): Diagnostic[] {
    return this.findings().map((finding) => this.diagnostic(finding));
  }

  private firstOf(findings: Pending[]): Pending[] {
    return findings.sort((a, b) => a.start - b.start).slice(0, this.limit);
  }

  private diagnostic(finding: Finding): Diagnostic {
    const { code, severity, message, help, related = [], fix, suggestions = [] } = finding;
    return {
      code,
      severity,
      message,
      ...rangeOf(this.source, finding),
      related: related.map(({ message, span, source = this.source }) => ({
        message,
        file: source.name,
        ...rangeOf(source, span),
      })),
      ...(help !== undefined && { help }),
      ...(fix && { fix: this.listed(fix) }),
      ...(suggestions.length > 0 && { suggestions: suggestions.map((suggestion) => this.listed(suggestion)) }),
    };
  }

  private listed({ title, edits }: Fix): ListedFix {
    const taken = [];
    let characters = 0;
    for (const edit of edits) {
      characters += edit.text.length;
      const isTooMuch =
        taken.push(edit) > REPORT_CUTOFFS.listedEdits.value || characters > REPORT_CUTOFFS.listedEditText.value;
      if (isTooMuch) return { title, edits: [], tooManyEdits: true };
    }
    return { title, edits: taken.map((edit) => ({ ...rangeOf(this.source, edit), text: edit.text })) };
  }
}

function rangeOf({ lines }: Source, span: Span): Range {
  const start = lines.position(span.start);
  const end = lines.position(span.end);
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}
