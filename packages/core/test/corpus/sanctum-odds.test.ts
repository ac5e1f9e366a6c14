import { expect, test } from "vitest";
import { Budget } from "../../src/base/budget.js";
import { analyseSeed } from "../../src/formats/sanctum/odds/seed-analysis.js";
import { sampleOf } from "../../src/formats/sanctum/odds/usage.js";
import { createRoller } from "../../src/formats/sanctum/run/create-roller.js";
import { sanctumGenerate, sanctumOdds, WORKER_LIMITS } from "../../src/index.js";
import { corpusFile, describeCorpus } from "./corpus.js";
import { realGenerators } from "./real-generators.js";

const real = (name) => [{ name, content: corpusFile("sanctum/real", name) }];
const percent = ({ approximately }) => (100 * approximately).toFixed(6);

describeCorpus("sanctum odds", () => {
  test("the guilds have the figures that a separate enumeration gave", { timeout: 60_000 }, () => {
    const guilds = real("magicguilddat.txt");
    const { ways, distinct, proved, results } = sanctumOdds(guilds, {}, WORKER_LIMITS);
    expect([ways, distinct, proved]).toEqual(["2261785", 1_875_269, true]);
    expect([results[0].text, percent(results[0])]).toEqual(["Void Spirit Guild", "0.010596"]);
    expect(percent(sanctumOdds(guilds, { result: "Gray Orb Guild" }).results[0])).toBe("0.002524");
  });

  test("the uses of every seed generator but the dragons are worked out, and agree with rolls", {
    timeout: 120_000,
  }, () => {
    const estimated = [];
    for (const { name, generator, program } of realGenerators()) {
      const uses = analyseSeed(program).uses();
      if (uses === undefined) {
        estimated.push(name);
        continue;
      }
      const { picks, size } = sampleOf(createRoller(generator, [], new Budget()), 1, 3_000);
      const isFarOff = ([row, use]) => Math.abs((picks.get(row) ?? 0) - use) * size > 6 * Math.sqrt(use * size) + 6;
      expect([...uses].filter(isFarOff).length, name).toBe(0);
      expect([...picks.keys()].filter((row) => !uses.has(row)).length, name).toBe(0);
    }
    expect(estimated).toEqual(["dragongendat.txt SEED"]);
  });

  test.each(["fantasyunitdat.txt", "maschooldat.txt", "dragongendat.txt"])(
    "a result of %s, which sets many tables first, has a probability within the worker's limits",
    { timeout: 60_000 },
    (name) => {
      const [result] = sanctumGenerate(real(name), { seed: 1 }).results;
      expect(sanctumOdds(real(name), { result }, WORKER_LIMITS).results[0].probability).toMatch(/^\d+\/\d+$/);
    },
  );
});
