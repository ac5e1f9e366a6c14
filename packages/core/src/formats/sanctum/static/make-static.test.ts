import { describe, expect, test } from "vitest";
import { everyWay } from "../../../../test/every-way.js";
import { generatorsOf, rowCount, totalWeight } from "../../../../test/static-tables.js";
import { Budget, limitValues } from "../../../base/budget.js";
import { fraction, totalChance } from "../../../base/fraction.js";
import { Random } from "../../../base/random.js";
import { compile } from "../compile/compile.js";
import { analyseSeed } from "../odds/seed-analysis.js";
import { sampleOf } from "../odds/usage.js";
import { createRoller } from "../run/create-roller.js";
import { STATIC_LIMITS } from "./limits.js";
import { staticTablesOf } from "./make-static.js";
import type { StaticTables } from "./static-tables.js";

const open = (content) => generatorsOf([{ name: "tables.txt", content }])({ entry: "SEED" });
const staticOf = (text, limits) => staticTablesOf(compile(open(text)), new Budget(limits));
const numbers = (count) => [...Array(count).keys()];

/** Each table as `NAME: weight row | weight row`. */
function shown(tables) {
  const text = ({ literals, calls }) => literals.map((it, at) => (at ? `<${tables[calls[at - 1]].name}>${it}` : it));
  return tables.map(
    ({ name, rows }) => `${name}: ${rows.map((row) => `${row.weight} ${text(row).join("")}`).join(" | ")}`,
  );
}

// Every row of the table LOOP writes one #. Both sides leave out the results with more than this many.
const MOST_TURNS = 3;
const TOO_MANY_TURNS = new Error();

function add(odds, text, chance) {
  odds.set(text, odds.has(text) ? totalChance([{ chance: odds.get(text) }, { chance }]) : chance);
}

/** The odds of each result, from running the roller on every sequence of choices; nothing if there are too many. */
function rolledOdds(generator) {
  const roller = createRoller(generator, [], new Budget());
  const odds = new Map();
  let ways = 0;
  for (const way of everyWay()) {
    if (ways++ > 500) return undefined;
    let turns = 0;
    const enter = (name) => {
      if (name === "LOOP" && ++turns > MOST_TURNS) throw TOO_MANY_TURNS;
    };
    try {
      add(odds, roller.roll(way, { enter, leave() {} }), fraction(1n, way.oneIn));
    } catch (error) {
      if (error !== TOO_MANY_TURNS) throw error;
    }
  }
  return odds;
}

function staticOdds(tables) {
  const odds = new Map();
  function expand(text, [next, ...rest], numerator, denominator) {
    if (text.split("#").length > MOST_TURNS + 1) return;
    if (next === undefined) return add(odds, text, fraction(numerator, denominator));
    if (typeof next === "string") return expand(text + next, rest, numerator, denominator);
    for (const { weight, literals, calls } of tables[next].rows) {
      const pieces = literals.flatMap((literal, at) => (at ? [calls[at - 1], literal] : [literal]));
      expand(text, [...pieces, ...rest], numerator * weight, denominator * totalWeight(tables[next]));
    }
  }
  expand("", [0], 1n, 1n);
  return odds;
}

/** A table's rows, whoever sets them, call only later tables, so the only loop is LOOP's. Any table may be set. */
function randomGrammar(random, hasLoop) {
  const names = ["SEED", "A", "B", "C", "D", "E"];
  const some = (least, most, make) => numbers(least + random.below(most - least + 1)).map(make);
  const after = (at) => at + 1 + random.below(names.length - at - 1);
  const word = () => ["", "", "x", "y", "z", "w"][random.below(6)];
  const call = (at) => `<${random.below(3) === 0 ? "*" : ""}${names[after(at)]}>${word()}`;
  const text = (at, least = 0) =>
    word() + (at < 5 ? some(least, Math.max(least + 1, 2 - (at >> 1)), () => call(at)).join("") : "") || "<*>";
  const directive = () => {
    const target = after(0);
    const rows = some(random.below(8) === 0 ? 0 : 1, 2, () => `\n\t\t\t${text(target)}`);
    return `\n\t\t${names[target]},${random.below(hasLoop ? 8 : 2) > 0}${rows.join("")}`;
  };
  const row = (body) => `\n\t${body}${some(0, 2, directive).join("")}`;
  const tables = names.slice(1).map((name, at) => {
    const kind = random.below(12);
    return kind === 0 ? "" : name + some(kind === 1 ? 0 : 1, 3, () => row(text(at + 1))).join("");
  });
  if (!hasLoop) return [`SEED${some(1, 2, () => row(text(0, 2))).join("")}`, ...tables].join("\n");
  const turn = () => row(`#${text(3)}<LOOP>${random.below(3) === 0 ? text(4) : ""}`);
  const loop = `LOOP${row(`#${text(3)}`)}${some(1, 2, turn).join("")}`;
  return [`SEED${row(`${text(2, 1)}<LOOP>${text(4)}`)}`, loop, ...tables].join("\n");
}

describe("the odds are exactly the roller's", () => {
  test.each([
    ["without loops", false, 400, 350],
    ["with a loop", true, 300, 170],
  ])(
    "in random grammars %s",
    (_, hasLoop, tried, leastCompared) => {
      let compared = 0;
      for (const seed of numbers(tried)) {
        const text = randomGrammar(new Random(seed), hasLoop);
        let tables: StaticTables;
        try {
          tables = staticOf(text, { staticSteps: 20_000 });
        } catch (error) {
          if (error.kind === "too-large") continue;
          throw error;
        }
        const expected = rolledOdds(open(text));
        if (expected === undefined) continue;
        expect(staticOdds(tables), text).toEqual(expected);
        expect(new Set(tables.map(({ name }) => name)).size).toBe(tables.length);
        compared++;
      }
      expect(compared).toBeGreaterThan(leastCompared);
    },
    60_000,
  );
});

test("random loops that have static tables have worked-out uses, which agree with rolls", { timeout: 60_000 }, () => {
  let compared = 0;
  for (const seed of numbers(150)) {
    const text = randomGrammar(new Random(seed), true);
    try {
      staticOf(text, { staticSteps: 20_000 });
    } catch (error) {
      if (error.kind === "too-large") continue;
      throw error;
    }
    const generator = open(text);
    const uses = analyseSeed(compile(generator)).uses();
    expect(uses, text).toBeDefined();
    const { picks } = sampleOf(createRoller(generator, [], new Budget()), seed, 2_000);
    for (const row of new Set([...uses.keys(), ...picks.keys()])) {
      const use = uses.get(row) ?? 0;
      expect(Math.abs((picks.get(row) ?? 0) - use), text).toBeLessThan(0.15 * (use + Math.sqrt(use)));
    }
    compared++;
  }
  expect(compared).toBeGreaterThan(80);
});

const setter = (name, count) =>
  `SET${name}${numbers(count)
    .map((at) => `\n\t<*>\n\t\t${name},true\n\t\t\t${name.toLowerCase()}${at}`)
    .join("")}\n`;

const setters = (names, count) => names.map((name) => setter(name, count)).join("");

describe("the tables", () => {
  test("without directives, they keep their names, and a repeated row becomes a weight", () => {
    expect(shown(staticOf("SEED\n\t<*SKY><SKY><NONE>!\nSKY\n\train\n\tfog\n\train\nNONE\n"))).toEqual([
      "SEED: 1 <SKY>!",
      "SKY: 2 rain | 1 fog",
    ]);
  });

  test("a table is split by the rows that it has, under names that are free", () => {
    const kinds = "KIND\n\tcat\n\t\tCRY,false\n\t\t\tpurrs\n\tdog\n\t\tCRY,false\n\t\t\tbarks\n";
    expect(shown(staticOf(`SEED\n\t<KIND> <CRY><CRYV2>\n${kinds}CRY\n\tnaps\nCRYV2\n\t.\n\t!\n`))).toEqual([
      "SEED: 1 cat <CRY><CRYV2> | 1 dog <CRYV3><CRYV2>",
      "CRY: 1 naps | 1 purrs",
      "CRYV2: 1 . | 1 !",
      "CRYV3: 1 naps | 1 barks",
    ]);
  });

  test("equal tables are merged", () => {
    expect(shown(staticOf("SEED\n\t<A><B>\nA\n\tx\n\ty\nB\n\ty\n\tx\n\ty\n\tx\n"))).toEqual([
      "SEED: 1 <A><A>",
      "A: 1 x | 1 y",
    ]);
  });

  test("independent choices made in one silent call add up, and do not multiply", () => {
    const names = numbers(12).map((at) => `T${at}`);
    const [sets, reads] = [names.map((name) => `<SET${name}>`), names.map((name) => `<${name}>-<${name}>`)];
    const text = `SEED\n\t<*ALL>${reads.join(" ")}\nALL\n\t${sets.join("")}\n${setters(names, 10)}`;
    expect(rowCount(staticOf(text))).toBe(12 * 10);
  });

  test("a chain of calls may be deeper than the stack", () => {
    const chain = numbers(5_000).map((at) => `T${at}\n\tend\n\t${at}<T${at + 1}>\n`);
    expect(staticOf(`SEED\n\tgo <T0>\n${chain.join("")}`)).toHaveLength(5_001);
  });

  test("a loop that changes its own tables stays a loop", () => {
    const letters = "L\n\ta\n\t\tL,true\n\t\t\t<B>\nB\n\tb\n\t\tL,true\n\t\t\tc\n";
    expect(shown(staticOf(`SEED\n\t.\n\t<L><SEED>\n${letters}`))).toEqual([
      "SEED: 1 . | 1 a<SEEDV2>",
      "SEEDV2: 1 . | 1 b<SEEDV3>",
      "SEEDV3: 1 . | 1 c<SEEDV3>",
    ]);
  });
});

test("a loop that changes what is read after it has exact odds when it calls itself last", () => {
  const text = "SEED\n\t<*FLIP><SIDE>\nFLIP\n\t<*>\n\t<FLOP>\n\t\tSIDE,true\n\t\t\ttails\nSIDE\n\theads\n";
  const flop = "FLOP\n\t<*>\n\t<FLIP>\n\t\tSIDE,true\n\t\t\theads\n";
  expect(shown(staticOf(text + flop))).toEqual(["SEED: 1 <SIDE>", "SIDE: 2 heads | 1 tails"]);
});

describe("refusals", () => {
  const worker = limitValues(STATIC_LIMITS, "worker");

  test("too many combinations name their tables, and no others", () => {
    const names = ["A", "B", "C", "D"];
    const reads = names.map((name) => `<${name}>`).join("");
    const sets = names.map((name) => `<*SET${name}>`).join("");
    const text = `SEED\n\t<*SETE><E><*SETF>${sets}${reads}${reads}<F>\n${setters([...names, "E", "F"], 30)}`;
    expect(() => staticOf(text, worker)).toThrow(
      /^Over the limit of .* directives give [A-D], [A-D], [A-D] and [A-D] needs/,
    );
  });

  test("a loop that adds rows without end is refused", () => {
    const text = "SEED\n\t<A>\n\t<SEED>\n\t\tA,false\n\t\t\tmore\nA\n\tone\n";
    expect(() => staticOf(text, { staticRows: 2_000 })).toThrow(
      /^Over the limit of 2,000 rows.* directives give A needs/,
    );
  });

  test("a branching loop that changes what is read after it is refused, since its odds may be irrational", () => {
    const text = "SEED\n\t<TREE><A>\nTREE\n\tx\n\t<TREE><TREE>\n\ty\n\t\tA,true\n\t\t\tb\nA\n\ta\n";
    expect(() => staticOf(text)).toThrow(
      /TREE calls itself before the end of a row.* changes A, which may be read afterwards/,
    );
  });
});
