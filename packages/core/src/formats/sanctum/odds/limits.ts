import { type Cutoff, defineLimits, UNLIMITED } from "../../../base/budget.js";

export const ODDS_LIMITS = defineLimits({
  oddsEntries: {
    counts: "tables, rows, calls, templates and words in a generator whose odds are asked for",
    worker: 100_000,
    local: UNLIMITED,
    advice: "Split the generator",
  },
  matchSteps: {
    counts: "steps to find the probability of one text",
    worker: 200_000,
    local: 10_000_000,
    advice: "Try a shorter text, or start from a table further in",
  },
});

export const ODDS_CUTOFFS = {
  sampleSize: { value: 20_000, counts: "results in the sample from which odds are estimated" },
  sampleCalls: { value: 4_000_000, counts: "table calls for that sample" },
  sampleRunaways: { value: 30, counts: "results past a limit, with none finished, after which sampling gives up" },
  likeliestResults: { value: 20, counts: "likeliest results listed when there are too many to list them all" },
  unfoldingSteps: { value: 160_000, counts: "steps to follow a generator's directives, for its ways and its ranking" },
  useSteps: { value: 60_000, counts: "steps to work out how often each row of a seed generator is used" },
  casesPutOff: { value: 2_000, counts: "combinations of rows that a roll which is put off may leave open, for odds" },
  statesKept: { value: 8, counts: "states followed at a time, where there are too many, to find likely results" },
  slotSteps: { value: 8_000_000, counts: "steps to follow a vocabulary's rule against repeats, for its ways and uses" },
  rankingSteps: { value: 250_000, counts: "steps to prove which results are the likeliest" },
  candidateWays: { value: 400, counts: "likeliest ways tried as results when that proof is not found" },
  candidateSteps: { value: 500_000, counts: "steps to find the exact probabilities of the likeliest results" },
  distinctSteps: { value: 150_000, counts: "steps to count a seed generator's distinct results" },
  distinctWays: { value: 3_000_000, counts: "ways through a vocabulary whose distinct results are counted" },
  distinctCharacters: { value: 150_000_000, counts: "characters read to count those results" },
  fractionBits: { value: 8_192, counts: "binary digits in the numbers of an exact probability or a count of ways" },
  trialSize: { value: 1_000, counts: "results rolled to look for missing tables when odds need no sample" },
} as const satisfies Record<string, Cutoff>;
