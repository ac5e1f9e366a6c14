// The limits that hold for every format. Each format lists its own beside it, and the manual shows them all.

import { type Cutoff, defineLimits, MIB, UNLIMITED } from "./budget.js";

const LIST_FEWER = "Lower `limit` or `ignore` some codes";

export const LIMITS = defineLimits({
  fileBytes: { counts: "bytes in one file", worker: 10 * MIB, local: 256 * MIB },
  inputBytes: { counts: "bytes of input, after unzipping", worker: 10 * MIB, local: UNLIMITED },
  files: { counts: "files in a set", worker: 1_000, local: UNLIMITED },
  records: { counts: "records, rows or words", worker: 300_000, local: 10_000_000 },
  lineLength: { counts: "characters in one record or row", worker: 250_000, local: UNLIMITED },
  configurationBytes: { counts: "bytes in lorecheck.json files", worker: 65_536, local: UNLIMITED },
  configurationBrackets: { counts: "lists and objects in one lorecheck.json", worker: 2_000, local: 2_000 },
  patternSteps: {
    counts: "steps to match file patterns",
    worker: 50_000_000,
    local: UNLIMITED,
    advice: "Use fewer patterns, or fewer stars in each",
  },
  inlineIgnores: { counts: "codes in the ignore comments of one file", worker: 10_000, local: UNLIMITED },
  findingsPerCode: { counts: "listed findings of one code", worker: 1_000, local: UNLIMITED, advice: LIST_FEWER },
  findingsListed: { counts: "listed findings in all", worker: 10_000, local: UNLIMITED, advice: LIST_FEWER },
  suggestionsApplied: { counts: "suggestions applied by one fix", worker: 10_000, local: UNLIMITED },
  editsPerPass: {
    counts: "edits in one pass of `fix` (the rest wait for the next)",
    worker: 600_000,
    local: 5_000_000,
  },
  resultBytes: { counts: "bytes in the result", worker: 8 * MIB, local: UNLIMITED },
});

export const CUTOFFS = {
  fixPasses: { value: 60, counts: "passes of `fix` over a file" },
  typoComparisons: { value: 2_000_000, counts: "comparisons in one search for what typos meant" },
  typoLength: { value: 64, counts: "characters in a name that is compared with a typo" },
  exampleLineLength: { value: 400, counts: "characters shown of a line in a rule's example" },
  editorFindings: { value: 1_000, counts: "findings of one code in a file that an editor is given" },
  editorItems: { value: 20_000, counts: "outline items, folds, hints, links or references in one answer to an editor" },
  editorNeighbourBytes: {
    value: 2 * MIB,
    counts: "bytes in a file that an editor reads though it is neither open nor listed",
  },
  editorFolderEntries: {
    value: 20_000,
    counts: "files and folders of a project that are looked through for an editor",
  },
  binaryLength: { value: 1_000, counts: "characters searched for the NULs that mark a file as binary" },
  damagedLength: { value: 16_384, counts: "characters of a document or binary file searched for game data" },
  joinedLength: { value: 4_000, counts: "characters of a one-line file searched for lines that were run together" },
  largeFileStart: { value: 262_144, counts: "bytes of a file in a folder that decide whether the rest is read" },
  otherTextLength: { value: 65_536, counts: "characters judged to tell source code and Markdown from game data" },
  otherTextLineLength: { value: 400, counts: "characters judged of each such line" },
} as const satisfies Record<string, Cutoff>;
