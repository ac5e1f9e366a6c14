import { type Cutoff, defineLimits, UNLIMITED } from "../../base/budget.js";

export const SANCTUM_LIMITS = defineLimits({
  setParts: { counts: "parts in a Sanctum set", worker: 400_000, local: 20_000_000 },
  linkSteps: { counts: "steps to link a set", worker: 40_000_000, local: UNLIMITED },
  fittingWords: { counts: "pairs of a mask and a word that fits it", worker: 4_000_000, local: 100_000_000 },
  generatedResults: { counts: "generated results (`count`)", worker: 10_000, local: UNLIMITED },
  tableCalls: { counts: "table calls in all", worker: 10_000_000, local: UNLIMITED },
  resultLength: { counts: "characters in one generated result", worker: 65_536, local: 65_536 },
  nesting: { counts: "nested table calls", worker: 200, local: 200 },
  callsPerResult: { counts: "table calls for one result", worker: 100_000, local: 100_000 },
});

/** Those of opening and rolling a generator. They stand apart so that `lorecheck/sanctum` bundles no others. */
export const OPENING_CUTOFFS = {
  detectedCharacters: { value: 262_144, counts: "characters at the start of a file that decide whether it is Sanctum" },
  detectedLines: { value: 300, counts: "lines at the start of a file that decide whether it is Sanctum" },
  detectedNames: { value: 10_000, counts: "names of tables, and of calls, compared to recognise a seed file" },
  detectedTypos: { value: 20, counts: "calls tried as misspelled table names to recognise a seed file" },
  rollNotes: { value: 10, counts: "notes on missing tables or words in one run of a generator" },
  entriesNamed: { value: 12, counts: "entries or tables named in a message" },
  filesNamed: { value: 5, counts: "files named in a message" },
  categoriesNamed: { value: 40, counts: "categories named in a message" },
} as const satisfies Record<string, Cutoff>;

const OTHER_CUTOFFS = {
  directiveOnlyTables: {
    value: 512,
    counts: "tables set only by directives that are checked for being called too soon",
  },
  replacementsTried: { value: 20, counts: "directives in a generator that are checked for making an endless loop" },
  growthSteps: {
    value: 3_000_000,
    counts: "steps, besides five passes over a generator, to find how often it runs away",
  },
  plannedEdits: { value: 1_000, counts: "suggestions of one rule in a generator that are checked for making a loop" },
  loopSearchSteps: { value: 1_000_000, counts: "steps to check that those suggestions make no loop" },

  exactWays: { value: 10_000, counts: "ways through a generator that get exact odds" },
  exactCalls: { value: 200_000_000, counts: "table calls to work out exact odds" },
  exactCharacters: { value: 200_000_000, counts: "characters in all the results that get exact odds" },
  repeatsInARow: { value: 200_000, counts: "repeated results in a row after which `unique` gives up" },
  callsWithNothingNew: { value: 2_000_000, counts: "table calls with no new result after which `unique` gives up" },

  caveats: { value: 3, counts: "unfinished checks named in a file's summary" },
  neededFilesNamed: { value: 30, counts: "files named when a configuration is checked without them" },
} as const satisfies Record<string, Cutoff>;

export const SANCTUM_CUTOFFS: typeof OPENING_CUTOFFS & typeof OTHER_CUTOFFS = /* @__PURE__ */ Object.assign(
  {},
  OPENING_CUTOFFS,
  OTHER_CUTOFFS,
);
