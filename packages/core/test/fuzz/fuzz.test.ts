import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { holdsFor } from "./invariants.js";
import { mutant, seedTexts } from "./mutate.js";

const TEXTS = seedTexts(fileURLToPath(new URL("../../../../examples", import.meta.url)));

test("on mutated examples nothing throws, spans lie in the file, and fix settles and keeps the model", () => {
  for (let number = 0; number < 4000; number++) {
    const text = mutant(TEXTS, number);
    expect(() => holdsFor(text, number), JSON.stringify(text)).not.toThrow();
  }
});
