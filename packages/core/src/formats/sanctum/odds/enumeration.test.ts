// Each calculation against plain enumeration, which rolls every way through a small random generator.

import { describe, expect, test } from "vitest";
import { everyWay } from "../../../../test/every-way.js";
import { filesOf } from "../../../../test/helpers.js";
import { generatorsOf } from "../../../../test/static-tables.js";
import { Budget } from "../../../base/budget.js";
import { formatFraction, fraction, largerFirst, plus, ZERO } from "../../../base/fraction.js";
import { Random } from "../../../base/random.js";
import { openWorkspace } from "../../../workspace/open-workspace.js";
import { compile } from "../compile/compile.js";
import { sanctumFormat } from "../format.js";
import { openGenerator } from "../operations/shared/open-generator.js";
import { createRoller } from "../run/create-roller.js";
import { finish, TIDY } from "../run/finish.js";
import { Effort } from "./effort.js";
import { analyseSeed } from "./seed-analysis.js";
import { analyseVocabulary } from "./vocabulary-analysis.js";

const MOST_WAYS = 3000;
// Few letters and many blanks, so that many ways give one text.
const PIECES = ["", "", "a", "b", "ab", "c", " ", "a ", " b", "  ", "d e"];

function randomSeedFile(random) {
  const pick = (items) => items[random.below(items.length)];
  const some = (least, most, make) => Array.from({ length: least + random.below(most - least + 1) }, make).join("");
  const tables = 6;
  const after = (table) => `T${table + 1 + random.below(tables - table - 1)}`;
  const call = (table) => `<${pick(["", "", "*"])}${after(table)}>${pick(PIECES)}`;
  const row = (table, calls) =>
    `${pick(PIECES)}${table + 1 < tables ? some(...calls, () => call(table)) : ""}` || "<*>";
  const directive = () => {
    const table = 1 + random.below(tables - 1);
    return `\t\tT${table},${pick(["true", "true", "false"])}\n${some(0, 2, () => `\t\t\t${row(table, [0, 1])}\n`)}`;
  };
  return Array.from({ length: tables }, (_, table) => {
    const calls = table === 0 ? [2, 5] : [0, random.below(3)];
    const directives = random.below(3);
    return `T${table}\n${some(1, 3, () => `\t${row(table, calls)}\n${some(0, directives, directive)}`)}`;
  }).join("");
}

function randomVocabulary(random) {
  const pick = (items) => items[random.below(items.length)];
  const list = (least, most, make) => Array.from({ length: least + random.below(most - least + 1) }, make);
  const templates = list(1, 3, () => {
    const masks = list(1, 4, () => pick([1, 1, 2, 2, 3, 4]));
    return `${masks}\n${[0, ...masks].map(() => pick(PIECES))}\n`;
  });
  const words = list(2, 9, () => `${pick(PIECES)},${1 + random.below(7)}${pick(["", ":sea"])}\n`);
  return `--CATEGORY\nSea\nSEA\n--ORGANIZATION\n${templates.join("")}--VOCABULARY\n${words.join("")}`;
}

function enumerate(roller) {
  const odds = new Map();
  const uses = new Map();
  let ways = 0;
  for (const way of everyWay()) {
    if (ways++ > MOST_WAYS) return undefined;
    const picked = [];
    const text = finish(roller.roll(way, { enter: (_, span) => picked.push(span), leave() {} }), TIDY);
    odds.set(text, plus(odds.get(text) ?? ZERO, fraction(1, way.oneIn)));
    for (const span of picked) uses.set(span, (uses.get(span) ?? 0) + 1 / Number(way.oneIn));
  }
  return { odds, uses, ways };
}

function* cases(make, categories, count) {
  for (let seed = 0; seed < count; seed++) {
    const text = make(new Random(seed));
    const budget = new Budget();
    const { workspace } = openWorkspace(filesOf(text), [sanctumFormat], { format: "sanctum" }, budget, {});
    const { generator } = openGenerator(workspace, {}, budget);
    const truth = enumerate(createRoller(generator, categories, budget));
    const program = compile(generator, categories);
    if (truth) yield { text, truth, analysis: (program.kind === "seed" ? analyseSeed : analyseVocabulary)(program) };
  }
}

/** Three tables that call one another anywhere in a row, and mostly end. */
function randomLoops(random) {
  const pick = (items) => items[random.below(items.length)];
  const piece = () => pick(["", "", "", " ", "a", "b", " c"]);
  const call = () => `<T${random.below(3)}>`;
  const ending = () => `\t${piece() || "<*>"}\n`;
  const calling = () => `\t${piece()}${call()}${piece()}${pick(["", "", `${call()}d`])}\n`;
  return [0, 1, 2].map((table) => `T${table}\n${calling()}${calling()}${ending()}${ending()}${ending()}`).join("");
}

test("in random loops, a proved ranking leaves out no likelier result that is rolled", { timeout: 60_000 }, () => {
  let proved = 0;
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const text = randomLoops(random);
    const generator = generatorsOf(filesOf(text))({});
    const analysis = analyseSeed(compile(generator, []));
    const { results, isProved } = analysis.ranking();
    if (!isProved) continue;
    proved++;
    const roller = createRoller(generator, [], new Budget());
    const rolled = new Set(Array.from({ length: 200 }, () => finish(roller.roll(random), TIDY)));
    for (const [listed] of results) rolled.delete(listed);
    for (const other of [...rolled].filter(({ length }) => length < 8)) {
      const order = largerFirst(results[19][1], analysis.match(other, new Effort(1e6)));
      expect(order, `"${other}" of\n${text}`).toBeLessThanOrEqual(0);
    }
  }
  expect(proved).toBeGreaterThan(10);
});

describe.each([
  ["seed files", randomSeedFile, []],
  ["vocabularies", randomVocabulary, []],
  ["vocabularies with a category", randomVocabulary, ["sea"]],
])("random %s", (_, make, categories) => {
  test("give the probabilities, counts, uses and ranking that enumeration does", { timeout: 60_000 }, () => {
    let cutRankings = 0;
    for (const { text, truth, analysis } of cases(make, categories, 200)) {
      const ranked = [...truth.odds].sort(([, a], [, b]) => largerFirst(a, b));
      for (const result of [...ranked.slice(-8).map(([it]) => it), "", "a", "ab", "a b", "ba", "z"]) {
        expect(formatFraction(analysis.match(result, new Effort(1e6))), `"${result}" of\n${text}`).toBe(
          formatFraction(truth.odds.get(result) ?? ZERO),
        );
      }

      expect(analysis.distinct(), text).toBe(BigInt(truth.odds.size));
      if (/<\*T/.test(text)) expect(analysis.ways(), text).toBeLessThanOrEqual(truth.ways);
      else expect(analysis.ways(), text).toBe(BigInt(truth.ways));

      const uses = analysis.uses();
      for (const span of new Set([...uses.keys(), ...truth.uses.keys()])) {
        expect(uses.get(span) ?? 0, text).toBeCloseTo(truth.uses.get(span) ?? 0, 9);
      }

      const { results, isProved } = analysis.ranking();
      expect(results, text).toEqual(results.map(([result]) => [result, truth.odds.get(result)]));
      if (!isProved) continue;
      const chances = (list) => list.map(([, chance]) => chance);
      expect(chances(results), text).toEqual(chances(ranked.slice(0, 20)));
      if (ranked.length > 20) cutRankings++;
    }
    expect(cutRankings).toBeGreaterThan(10);
  });
});
