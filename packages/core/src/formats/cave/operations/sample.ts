import { lazyMap } from "../../../base/lazy.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { choice, list, toggle, wholeNumber } from "../../../operations/option.js";
import { FAULTS } from "../sample/faults.js";
import { sampleLines } from "../sample/sample.js";

const fault = choice(FAULTS).prepare((code) => String(code).replace(/^cave\//i, ""));

export const sampleOperation = defineOperation({
  name: "cave sample",
  summary: "Make a realistic cave file, to test your own reader with.",
  reads: "nothing",
  examples: [
    "cave sample --parties 2",
    "cave sample --seed 7 --contention --impossible 2 --faults decimal-integer,unknown-party",
  ],
  options: {
    seed: wholeNumber(Number.MIN_SAFE_INTEGER).default(1).describe("The same seed gives the same file."),
    parties: wholeNumber(1).default(3).describe("How many parties. Each adds about 60 records and 4 kB."),
    impossible: wholeNumber(0).default(0).describe("How many impossible jobs to add."),
    contention: toggle().describe("Make artifacts scarce, so that jobs wait for one another."),
    faults: list(fault).describe("Faults to add on purpose, by rule code. Name one twice to add two."),
  },
  run: (_workspace, request, budget) => lazyMap(sampleLines(request, budget), (line) => `${line}\n`),
  result: (lines): ResultOf<string> => [...lines].join(""),
  outputs: { text: (lines) => lines },
});
