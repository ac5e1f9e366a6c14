// Puts the parts together. Each is worked out when it is first asked for, as no output but JSON shows them all.

import { type Budget, overLimit } from "../../../base/budget.js";
import { plus, ZERO } from "../../../base/fraction.js";
import { Refusal } from "../../../base/refusal.js";
import { once } from "../../../base/remembered.js";
import { counted } from "../../../base/words.js";
import { compile } from "../compile/compile.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import type { Body, Generator } from "../model/generator.js";
import { createRoller } from "../run/create-roller.js";
import { finish, TIDY } from "../run/finish.js";
import { exactOdds } from "../run/ways.js";
import { Effort, OutOfSteps, TooHard } from "./effort.js";
import type { Chance, Matcher, Ranking } from "./likeliest.js";
import { ODDS_CUTOFFS, ODDS_LIMITS } from "./limits.js";
import { analyseSeed } from "./seed-analysis.js";
import { distinctWordsOf, type Picks, sampleOf } from "./usage.js";
import { analyseVocabulary } from "./vocabulary-analysis.js";

export interface Usage {
  readonly picks: Picks;
  /** 0 when the picks are worked out. */
  readonly sampleSize: number;
}

export interface Odds extends Ranking {
  /** Whether `results` is all of them. */
  readonly isComplete: boolean;
  ways(): bigint | undefined;
  distinct(): bigint | undefined;
  usage(): Usage;
  readonly notes: string[];
}

export interface Question {
  /** The one text to give the probability of. */
  readonly result?: string | undefined;
  readonly seed: number;
  readonly category: readonly string[];
}

export function oddsOf(generator: Generator, { result, seed, category }: Question, budget: Budget): Odds {
  spendOnEntries(generator.body, budget);
  const roller = createRoller(generator, category, budget);
  const trial = sampleOf(roller, seed, ODDS_CUTOFFS.trialSize.value);
  const program = compile(generator, category);
  const analysis = program.kind === "seed" ? analyseSeed(program) : analyseVocabulary(program);

  function allOrLikeliest(): Ranking {
    const mayBeFew = (analysis.ways() ?? 0n) <= SANCTUM_CUTOFFS.exactWays.value;
    const results = mayBeFew ? exactOdds(roller, TIDY) : undefined;
    return results ? { results, isProved: true } : analysis.ranking();
  }

  const { results, isProved } =
    result === undefined ? allOrLikeliest() : { results: [chanceOf(result, analysis.match, budget)], isProved: false };
  const total = results.reduce((sum, [, probability]) => plus(sum, probability), ZERO);
  const isComplete = total.numerator === total.denominator;
  const usage = once(() => {
    const picks = analysis.uses();
    if (picks) return { picks, sampleSize: 0 };
    const sample = sampleOf(roller, seed, ODDS_CUTOFFS.sampleSize.value);
    return { picks: sample.picks, sampleSize: sample.size };
  });
  const { runaways, size } = trial;
  const runawayNote = `${runaways} of ${counted(size, "trial roll")} ran past a limit, and would be refused`;
  const notes = [...(runaways > 0 ? [runawayNote] : []), ...roller.problemNotes()];
  return {
    results,
    isProved: isProved || isComplete,
    isComplete,
    ways: analysis.ways,
    distinct: () => (isComplete ? BigInt(results.length) : analysis.distinct()),
    usage,
    notes,
  };
}

/** Too large a generator is refused before it is compiled. */
function spendOnEntries(body: Body, budget: Budget): void {
  if (body.kind === "vocabulary") {
    budget.spend(ODDS_LIMITS.oddsEntries, body.templates.length + distinctWordsOf(body).length);
    return;
  }
  for (const name of body.names()) {
    const entries = body.rowsOf(name).reduce((sum, row) => sum + 1 + row.calls.length, 1);
    budget.spend(ODDS_LIMITS.oddsEntries, entries);
  }
}

function chanceOf(given: string, match: Matcher, budget: Budget): Chance {
  const text = finish(given, TIDY);
  try {
    return [text, match(text, new Effort(budget.most(ODDS_LIMITS.matchSteps)))];
  } catch (error) {
    if (error instanceof OutOfSteps) throw overLimit(ODDS_LIMITS.matchSteps, budget.limits);
    if (!(error instanceof TooHard)) throw error;
    throw new Refusal("too-large", `This generator gives that text no exact probability, because ${error.message}.`);
  }
}
