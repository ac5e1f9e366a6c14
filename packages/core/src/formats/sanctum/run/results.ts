import { Random } from "../../../base/random.js";
import { counted } from "../../../base/words.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import { type FileSpan, lineOf } from "../syntax/records.js";
import { type Finish, finish } from "./finish.js";
import { ResultQueue } from "./result-queue.js";
import type { Observer, Roller } from "./roller.js";
import { exactOdds } from "./ways.js";

/** After this many repeats in a row, `unique` counts the results that there are, if it can. */
const MISSES_BEFORE_COUNTING = 200;

export interface Step {
  readonly depth: number;
  readonly table: string;
  readonly file: string;
  readonly line: number;
  readonly silent: boolean;
  readonly text: string;
  readonly maskInWords?: string;
}

/** A step as it is rolled. Its line is looked up only if it is shown, which most are not under `unique`. */
interface RolledStep {
  readonly depth: number;
  readonly table: string;
  readonly picked: FileSpan;
  readonly silent: boolean;
  readonly maskInWords: string | undefined;
  text: string;
}

export interface Request extends Finish {
  readonly seed: number;
  readonly count: number;
  readonly unique: boolean;
  readonly trace: boolean;
}

/** One run of a generator. It holds only a batch of results at a time, except to tell repeats for `unique`. */
export class Results {
  private rolled: RolledStep[] = [];
  private readonly roller: Roller;
  private readonly request: Request;
  /** Why there are fewer results than were asked for, once that is known. */
  private shortfall: string | undefined;
  /** Nothing where each result must be seen before the next is rolled. */
  private queue: ResultQueue | undefined;

  constructor(roller: Roller, request: Request) {
    this.roller = roller;
    this.request = request;
  }

  /** The steps of the latest result, when they are traced. */
  get steps(): Step[] {
    return this.rolled.map(({ depth, table, picked, silent, text, maskInWords }) => {
      const step = { depth, table, file: picked.source.name, line: lineOf(picked), silent, text };
      return maskInWords === undefined ? step : { ...step, maskInWords };
    });
  }

  /** Whether the results so far ran out, or lack a piece. */
  get failed(): boolean {
    return this.shortfall !== undefined || this.roller.hasFailed(this.queue?.given);
  }

  notes(): string[] {
    return [...(this.shortfall ? [this.shortfall] : []), ...this.roller.problemNotes(this.queue?.given)];
  }

  texts(): Iterable<string> {
    const { request, roller } = this;
    const random = new Random(request.seed);
    const next = (): string => finish(roller.roll(random, request.trace ? this.tracer() : undefined), request);
    if (request.unique) return this.distinct(next);
    if (request.trace) return repeated(next, request.count);
    const queue = new ResultQueue(roller, random, request, request.count);
    this.queue = queue;
    return repeated(() => queue.next(), request.count);
  }

  private *distinct(next: () => string): Iterable<string> {
    const { request, roller } = this;
    const mostMisses = SANCTUM_CUTOFFS.repeatsInARow.value;
    const mostIdleCalls = SANCTUM_CUTOFFS.callsWithNothingNew.value;
    const seen = new Set<string>();
    let total: number | undefined;
    let hasCounted = false;
    let misses = 0;
    let lastCall = roller.calls + mostIdleCalls;
    while (seen.size < request.count && seen.size !== total && misses < mostMisses && roller.calls < lastCall) {
      const text = next();
      if (!seen.has(text)) {
        seen.add(text);
        [misses, lastCall] = [0, roller.calls + mostIdleCalls];
        yield text;
      } else if (++misses === MISSES_BEFORE_COUNTING && !hasCounted) {
        hasCounted = true;
        total = exactOdds(roller, request)?.length;
        lastCall = roller.calls + mostIdleCalls;
      }
    }
    if (seen.size === request.count) return;
    const made = counted(seen.size, "distinct result");
    const cause =
      seen.size === total
        ? `this generator has only ${made}`
        : `after ${made}, ${counted(misses, "try", "tries")} gave nothing new`;
    this.shortfall = `the results ran out before ${request.count}: ${cause}`;
  }

  private tracer(): Observer {
    const rolled: RolledStep[] = [];
    const open: RolledStep[] = [];
    this.rolled = rolled;
    return {
      enter(table: string, picked: FileSpan, silent: boolean, maskInWords?: string): void {
        const step = { depth: open.length, table, picked, silent, maskInWords, text: "" };
        rolled.push(step);
        open.push(step);
      },
      add(text: string): void {
        const step = open.at(-1);
        if (step) step.text += text;
      },
      leave(isThrownAway: boolean): void {
        const step = open.pop();
        const caller = open.at(-1);
        if (step && caller && !isThrownAway) caller.text += step.text;
      },
    };
  }
}

/** Resuming a generator function would add a sixth to the cost of a result. */
function repeated(make: () => string, count: number): IterableIterator<string> {
  let made = 0;
  return {
    next: () => (made++ < count ? { done: false, value: make() } : { done: true, value: undefined }),
    [Symbol.iterator]() {
      return this;
    },
  };
}
