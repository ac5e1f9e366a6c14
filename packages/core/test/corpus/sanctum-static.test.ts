import { beforeAll, expect, test } from "vitest";
import { Budget } from "../../src/base/budget.js";
import { Random } from "../../src/base/random.js";
import { createRoller } from "../../src/formats/sanctum/run/create-roller.js";
import { staticTablesOf } from "../../src/formats/sanctum/static/make-static.js";
import { WORKER_LIMITS } from "../../src/index.js";
import { rowCount, totalWeight } from "../static-tables.js";
import { describeCorpus } from "./corpus.js";
import { realGenerators } from "./real-generators.js";

const SLOW = 60_000;
const ROLLS = 1_500;

function staticRoller(tables, random) {
  const totals = tables.map((table) => Number(totalWeight(table)));
  return function roll(table = 0) {
    let point = (random.below(2 ** 30) / 2 ** 30) * totals[table];
    const { literals, calls } = tables[table].rows.find(({ weight }) => {
      point -= Number(weight);
      return point < 0;
    });
    return literals.reduce((text, literal, at) => text + roll(calls[at - 1]) + literal);
  };
}

/** How many results have each word, and each pair of words near and far. In a one-word result, letters are counted. */
function frequencies(roll) {
  const counts = new Map();
  for (let made = 0; made < ROLLS; made++) {
    const text = roll().trim();
    const words = text.split(text.includes(" ") ? / +/ : "");
    const pairs = [1, 8].flatMap((gap) => words.slice(gap).map((word, at) => `${words[at]} ${gap} ${word}`));
    for (const feature of new Set([...words, ...pairs])) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  return counts;
}

/** Those whose counts are more than five and a half standard deviations apart. */
function differences(ours, theirs) {
  return [...new Set([...ours.keys(), ...theirs.keys()])].filter((feature) => {
    const [a, b] = [ours.get(feature) ?? 0, theirs.get(feature) ?? 0];
    return Math.abs(a - b) > 5.5 * Math.sqrt((a + b) * (1 - (a + b) / (2 * ROLLS)));
  });
}

describeCorpus("sanctum static tables", () => {
  let generators = [];
  beforeAll(() => {
    generators = realGenerators();
  }, SLOW);
  const matching = (pattern) => generators.filter(({ name }) => pattern.test(name));

  // The generators in none of these groups take longest, and count against the share whether or not they fit.
  const groups = [
    ["the files from a to l", /^(?!fantasyunit|dragongen)[a-l]/],
    ["the files from m to z", /^(?!magicalgirlgen|magicalknightgen)[m-z]/],
    ["one race's infantry", /^fantasyunit.* SEED.+INFANTRY/],
    ["one race's ground cavalry", /^fantasyunit.* SEED.+CAVALRYGROUND/],
    ["one race's underground cavalry", /^fantasyunit.* SEED.+CAVALRYUNDER/],
    ["one race's other cavalry", /^fantasyunit.* SEED.+CAVALRY(AIR|WATER)/],
  ];

  test.each(groups)(
    "the generators of %s fit in 100,000 rows",
    (_, pattern) => {
      for (const { name, program } of matching(pattern)) {
        expect(rowCount(staticTablesOf(program, new Budget())), name).toBeLessThanOrEqual(100_000);
      }
    },
    SLOW,
  );

  test("those are at least 85% of all", () => {
    const fitting = new Set(groups.flatMap(([, pattern]) => matching(pattern)));
    expect(fitting.size / generators.length).toBeGreaterThanOrEqual(0.85);
  });

  test.each(["[a-c]", "d", "[e-l]", "mag", "m(?!ag)", "[n-z]"])(
    "words come up as often as from the roller, in the files with directives that start with %s",
    (start) => {
      const tried = matching(new RegExp(`^(?=${start})(?!dragongen|magicalknight|fantasyunit(?!.*HUMANSCAVALRYAIR))`));
      const dynamic = tried.filter(({ program }) => program.tables.some(({ isDynamic }) => isDynamic));
      const oneForEachFile = new Map(dynamic.toReversed().map((it) => [it.name.split(" ")[0], it]));
      expect(oneForEachFile.size).toBeGreaterThan(0);
      for (const { name, generator, program } of oneForEachFile.values()) {
        const [roller, random] = [createRoller(generator, [], new Budget()), new Random(1)];
        const rolled = frequencies(() => roller.roll(random));
        const made = frequencies(staticRoller(staticTablesOf(program, new Budget()), new Random(2)));
        expect(differences(made, rolled), name).toEqual([]);
      }
    },
    SLOW,
  );

  test("the dragons are refused, with the tables of their names as the cause", () => {
    const [{ program }] = matching(/^dragongendat.txt SEED$/);
    expect(() => staticTablesOf(program, new Budget(WORKER_LIMITS))).toThrow(/Over the limit.*SEEDNAMEFIRST/);
  });
});
