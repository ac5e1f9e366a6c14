import { EditSet } from "../base/edit-set.js";
import type { Span } from "../base/span.js";
import type { BuildDetails, Fix, RuleDocs, Severity } from "../contract/rule.js";
import type { FindingSink } from "./lint.js";

/** Safe fixes come before any rule's suggestions. */
const SAFE = -1;

export interface TakenSuggestion {
  readonly code: string;
  readonly title: string;
  readonly offset: number;
}

export interface PassPolicy {
  readonly takesFixes: boolean;
  /** The rules whose suggestions are taken, in the order in which they are. */
  readonly suggestingRules: readonly RuleDocs[];
  /** One suggestion more than this is tried at most, which is enough for a refusal. */
  readonly suggestionLimit: number;
  /** With this many edits gathered, the other fixes wait for the next pass. */
  readonly editLimit: number;
}

/**
 * Gathers the edits of one pass over a file: its safe fixes or, when there are none, the suggestions of the first rule
 * that has any. Those of later rules wait, since their findings may follow from the earlier ones.
 */
export class FixPass implements FindingSink {
  errors = 0;
  edits: EditSet | undefined;
  /** How many findings the edits are for. */
  fixed = 0;
  suggestions: TakenSuggestion[] = [];
  dropsByteOrderMark = false;
  private readonly textLength: number;
  private readonly policy: PassPolicy;
  private suggestionsTried = 0;
  private rank = Number.POSITIVE_INFINITY;

  constructor(textLength: number, policy: PassPolicy) {
    this.textLength = textLength;
    this.policy = policy;
  }

  take(rule: RuleDocs, severity: Severity, span: Span, build: BuildDetails): void {
    if (severity === "error") this.errors++;
    const { takesFixes, suggestingRules, suggestionLimit, editLimit } = this.policy;
    const rank = rule.suggestion === undefined ? -1 : suggestingRules.indexOf(rule);
    const wantsSuggestion =
      rank >= 0 && (rank < this.rank || (rank === this.rank && this.suggestionsTried <= suggestionLimit));
    const isFull = this.rank === SAFE && (this.edits?.size ?? 0) >= editLimit;
    if (!takesFixes || isFull || (rule.fix === undefined && !wantsSuggestion)) return;
    const { fix, suggestions, at = span } = build();
    const suggestion = suggestions?.[0];
    if (fix) {
      this.add(fix, SAFE);
    } else if (wantsSuggestion && suggestion) {
      if (this.add(suggestion, rank))
        this.suggestions.push({ code: rule.code, title: suggestion.title, offset: at.start });
      this.suggestionsTried++;
    }
  }

  private add(fix: Fix, rank: number): boolean {
    if (rank < this.rank || this.edits === undefined) {
      this.rank = rank;
      this.edits = new EditSet(this.textLength);
      this.fixed = 0;
      this.suggestions = [];
      this.suggestionsTried = 0;
    }
    if (!this.edits.add(fix.edits)) return false;
    this.fixed++;
    this.dropsByteOrderMark ||= fix.dropsByteOrderMark ?? false;
    return true;
  }
}
