import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { auditHolds, auditMutant } from "./audit-invariants.js";
import { configurationHolds, configurationMutant } from "./configuration-invariants.js";
import { holdsFor } from "./invariants.js";
import { mutant, seedTexts } from "./mutate.js";

const TEXTS = seedTexts(fileURLToPath(new URL("../../../../examples", import.meta.url)));

test("on mutated examples nothing throws, spans lie in the file, and fix settles and keeps the model", () => {
  for (let number = 0; number < 4000; number++) {
    const text = mutant(TEXTS, number);
    expect(() => holdsFor(text, number), JSON.stringify(text)).not.toThrow();
  }
});

test("on mutated logs the audit gives a verdict or a refusal, and its spans lie in the log", () => {
  for (let number = 0; number < 1500; number++) {
    const files = auditMutant(number);
    expect(() => auditHolds(files), JSON.stringify(files)).not.toThrow();
  }
});

test("a mutated lorecheck.json is obeyed, or refused by its name", () => {
  for (let number = 0; number < 1500; number++) {
    const text = configurationMutant(number);
    expect(() => configurationHolds(text, number), JSON.stringify(text)).not.toThrow();
  }
});
