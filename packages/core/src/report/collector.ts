import type { Budget } from "../limits.js";
import type { Source } from "../text/source.js";
import type { Span } from "../text/span.js";
import type { Diagnostic, Range } from "./report.js";
import { type BuildDetails, type Fix, type Reporter, type Rule, SEVERITIES } from "./rule.js";

/** A fix with more edits than this would swamp a report. The `fix` operation still makes them all. */
const MOST_LISTED_EDITS = 5000;

interface Pending extends Span {
  readonly build: BuildDetails;
}

interface Tally {
  total: number;
  kept: Pending[];
  /** A finding that starts here or later is not among the first `limit`. */
  cutoff: number;
}

/** Counts every finding of one file, and keeps the first `limit` of each code in whatever order they come. */
export class Collector implements Reporter {
  private readonly source: Source;
  private readonly limit: number;
  private readonly ignored: ReadonlySet<Rule>;
  private readonly budget: Budget;
  private readonly tallies = new Map<Rule, Tally>();

  constructor(source: Source, limit: number, ignored: ReadonlySet<Rule>, budget: Budget) {
    this.source = source;
    this.limit = limit;
    this.ignored = ignored;
    this.budget = budget;
  }

  report(rule: Rule, span: Span, build: BuildDetails): void {
    let tally = this.tallies.get(rule);
    if (tally === undefined) {
      if (this.ignored.has(rule)) return;
      tally = { total: 0, kept: [], cutoff: this.limit > 0 ? Number.POSITIVE_INFINITY : 0 };
      this.tallies.set(rule, tally);
    }
    if (++tally.total <= this.limit) this.budget.spend("findingsListed");
    if (span.start >= tally.cutoff) return;
    if (tally.kept.push({ start: span.start, end: span.end, build }) >= 2 * this.limit) {
      tally.kept = this.firstOf(tally.kept);
      tally.cutoff = tally.kept.at(-1)!.start;
    }
  }

  totals(): [Rule, number][] {
    return [...this.tallies].map(([rule, { total }]) => [rule, total]);
  }

  diagnostics(): Diagnostic[] {
    return [...this.tallies]
      .flatMap(([rule, { kept }]) => this.firstOf(kept).map((finding) => this.diagnostic(rule, finding)))
      .sort(
        (a, b) =>
          a.line - b.line || a.column - b.column || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
      );
  }

  private firstOf(findings: Pending[]): Pending[] {
    return findings.sort((a, b) => a.start - b.start).slice(0, this.limit);
  }

  private diagnostic({ code, severity }: Rule, finding: Pending): Diagnostic {
    const { message, at = finding, help, related = [], fix } = finding.build();
    return {
      code,
      severity,
      message,
      ...rangeOf(this.source, at),
      related: related.map(({ message, span, source = this.source }) => ({
        message,
        file: source.name,
        ...rangeOf(source, span),
      })),
      ...(help === undefined ? {} : { help }),
      ...(fix && { fix: this.listedFix(fix) }),
    };
  }

  private listedFix(fix: Fix): Diagnostic["fix"] {
    const edits = [];
    for (const edit of fix.edits) {
      if (edits.push(edit) > MOST_LISTED_EDITS) return { title: fix.title, edits: [], tooManyEdits: true };
    }
    return { title: fix.title, edits: edits.map((edit) => ({ ...rangeOf(this.source, edit), text: edit.text })) };
  }
}

function rangeOf({ lines }: Source, span: Span): Range {
  const start = lines.position(span.start);
  const end = lines.position(span.end);
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}
