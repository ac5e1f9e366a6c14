import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";

/** Real files, which are not ours to ship. Without them these tests are skipped. */
export const CORPUS = process.env.LORECHECK_CORPUS;

export const describeCorpus = (name, tests) =>
  describe.skipIf(!CORPUS)(`corpus (needs LORECHECK_CORPUS): ${name}`, tests);

export const corpusFile = (...path) => readFileSync(join(CORPUS, ...path));

export const corpusLines = (...path) =>
  corpusFile(...path)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
