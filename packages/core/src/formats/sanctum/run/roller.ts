import { type Budget, type LimitValues, overLimit } from "../../../base/budget.js";
import { LIMITS } from "../../../base/limits.js";
import { Refusal } from "../../../base/refusal.js";
import { waysOut } from "../../../base/ways-out.js";
import { clipped } from "../../../base/words.js";
import type { Literal } from "../compile/literal.js";
import { OPENING_CUTOFFS, SANCTUM_LIMITS } from "../limits.js";
import { type FileSpan, lineOf } from "../syntax/records.js";
import { ResultWriter } from "./result-writer.js";

const CHARACTERS_PER_CALL = 256;

/** Makes every choice of a result: at random, or in turn to go through all the ways. */
export interface Chooser {
  below(count: number): number;
}

/** Is told of each row, template or word as it is picked, then of its text and its own picks, then of its end. */
export interface Observer {
  /** `name` is a table's, `template`, or a slot's `mask N`, which comes with that mask in words. */
  enter(name: string, picked: FileSpan, silent: boolean, maskInWords?: string): void;
  /** A piece of the text of the latest pick that has not ended. */
  add?(text: string): void;
  /** `isThrownAway` is whether its text is left out of that of the pick which called it. */
  leave(isThrownAway: boolean): void;
}

/** Something that went wrong in a result without stopping it. */
interface RollProblem {
  readonly message: string;
  /** Whether the result lacks a piece that the file never defines. */
  readonly fails: boolean;
  /** The first result that had it, counted from 1. */
  readonly result: number;
}

export type ResultLimit = "nesting" | "callsPerResult" | "resultLength";

/** One result that would not end within the limits. */
export class Runaway extends Refusal {
  constructor(limit: ResultLimit, limits: LimitValues, name: string, caller: FileSpan | undefined) {
    const where = caller ? ` (${clipped(caller.source.name)}, line ${lineOf(caller)})` : "";
    const [overWhat] = overLimit(SANCTUM_LIMITS[limit], limits).message.split(". ");
    const cause = limit === "nesting" ? "Tables may call one another without end" : "Calls may multiply without end";
    super("too-large", `${overWhat}, in ${clipped(name)}${where}. ${cause}; ${waysOut.check} to look for such loops.`);
  }
}

/** Makes a generator's results, one at a time and before any tidying. */
export abstract class Roller {
  /** All the calls made so far. */
  calls = 0;
  readonly limits: LimitValues<ResultLimit | "tableCalls" | "resultBytes">;
  readonly writer: ResultWriter = new ResultWriter();
  /** That of the result which is being made. */
  protected observer: Observer | undefined;
  private readonly budget: Budget;
  private readonly problems = new Map<string, RollProblem>();
  private resultCount = 0;

  constructor(budget: Budget) {
    this.budget = budget;
    this.limits = {
      nesting: budget.most(SANCTUM_LIMITS.nesting),
      callsPerResult: budget.most(SANCTUM_LIMITS.callsPerResult),
      resultLength: budget.most(SANCTUM_LIMITS.resultLength),
      tableCalls: budget.most(SANCTUM_LIMITS.tableCalls),
      resultBytes: budget.most(LIMITS.resultBytes),
    };
  }

  roll(chooser: Chooser, observer?: Observer): string {
    this.writer.clear();
    this.write(chooser, observer);
    return this.writer.take();
  }

  /** Adds one result to those in its writer. One that is refused leaves a part of itself there. */
  write(chooser: Chooser, observer?: Observer): void {
    this.resultCount++;
    this.observer = observer;
    this.writer.startResult(this.limits.resultLength);
    this.make(chooser);
  }

  protected abstract make(chooser: Chooser): void;

  protected add(literal: Literal): void {
    if (literal.length === 0) return;
    this.writer.add(literal);
    this.observer?.add?.(literal.text);
  }

  /** Only a few are kept, with room always left for those that fail a run. */
  protected wouldNote(key: string, fails: boolean): boolean {
    return !this.problems.has(key) && this.problems.size < (fails ? 2 : 1) * OPENING_CUTOFFS.rollNotes.value;
  }

  protected note(key: string, fails: boolean, message: string): void {
    this.problems.set(key, { message, fails, result: this.resultCount });
  }

  /** Whether a result lacked a piece. `given` is how many results count, where more have been rolled ahead. */
  hasFailed(given: number = this.resultCount): boolean {
    return this.problemsOf(given).some(({ fails }) => fails);
  }

  /** The first few, those that fail a run first. */
  problemNotes(given: number = this.resultCount): string[] {
    const worstFirst = this.problemsOf(given).sort((a, b) => Number(b.fails) - Number(a.fails));
    return worstFirst.slice(0, OPENING_CUTOFFS.rollNotes.value).map(({ message }) => message);
  }

  private problemsOf(given: number): RollProblem[] {
    return [...this.problems.values()].filter(({ result }) => result <= given);
  }

  /** Charges the request for one result's calls, and for the text that they made. */
  protected charge(calls: number, length: number): void {
    const cost = calls + Math.floor(length / CHARACTERS_PER_CALL);
    this.calls += cost;
    if (Number.isFinite(this.limits.tableCalls)) this.budget.spend(SANCTUM_LIMITS.tableCalls, cost);
  }
}
