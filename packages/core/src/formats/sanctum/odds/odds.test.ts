import { describe, expect, test } from "vitest";
import { filesOf, render } from "../../../../test/helpers.js";
import { sanctumOdds, WORKER_LIMITS } from "../../../index.js";
import { OddsResult } from "../results.js";

const odds = (text, options, limits) => OddsResult.parse(sanctumOdds(filesOf(text), options, limits));
const chanceOf = (text, result, limits) => odds(text, { result }, limits).results[0].probability;
const table = (name, rows) => `${name}\n${rows.map((row) => `\t${row}\n`).join("")}`;
const range = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const DIGIT = table("D", range(10, String));

describe("the list", () => {
  test("is complete up to 10,000 ways, and the likeliest past that", () => {
    const digits = (extra) => `SEED\n\t<D><D><D><D>\n${extra}${DIGIT}LOST\n\tx\n`;
    expect(odds(digits(""))).toMatchObject({ exact: true, distinct: 10_000, results: { length: 10_000 } });
    const larger = odds(digits("\t1234\n"));
    expect(larger).toMatchObject({ exact: false, proved: true, ways: "10001", distinct: 10_000 });
    expect(larger.results.map((it) => it.probability)).toEqual(["10001/20000", ...range(19, () => "1/20000")]);
    expect(larger.usage).toMatchObject({ estimate: false, sampleSize: 0 });
    expect(larger.usage.used.find(({ text }) => text === "D").perResult).toBe(2);
    expect(larger.usage.neverUsed.map(({ text }) => text)).toEqual(["LOST", "x"]);
  });

  test("is led by a text that many unlikely ways give", () => {
    const { results, exact, ways } = odds(`SEED\n\t${"<C>".repeat(18)}\nC\n\tx\n\t<*>\n`);
    expect([exact, ways, results.length]).toEqual([true, "262144", 19]);
    expect(results[0]).toMatchObject({ text: "x".repeat(9), probability: "12155/65536" });
  });

  test("has exact probabilities, but no proof, when there are too many states to follow", () => {
    const adders = range(
      9,
      (at) => `A${at}\n${range(6, (row) => `\t<*>\n\t\tX,false\n\t\t\tw${at}${row}\n`).join("")}`,
    );
    const text = `SEED\n\t${range(9, (at) => `<*A${at}>`).join("")}<X>\n${adders.join("")}`;
    const found = odds(text);
    expect(found).toMatchObject({ proved: false, ways: null, distinct: null, usage: { estimate: false } });
    expect(new Set(found.results.map((it) => it.probability))).toEqual(new Set(["1/54"]));
  });
});

test("uses are worked out where the tables that are set have too many combinations to follow", () => {
  const rows = (at) => range(5, (row) => `\t<*>\n\t\tX${at},true\n\t\t\tw${row}\n`).join("");
  const [setters, readers] = ["A", "X"].map((name) => range(12, (at) => `<${name}${at}>`).join(""));
  const tables = range(12, (at) => `A${at}\n${rows(at).replaceAll("<*>", "x")}\tother\n`).join("");
  const { usage } = odds(`SEED\n\t${setters}${readers}\n${tables}`);
  expect(usage.estimate).toBe(false);
  expect(usage.used.filter(({ text }) => text === "w0").map((it) => it.perResult)).toEqual(range(12, () => 0.16666667));
});

test("a silent call adds ways only if it can set a table that is read later", () => {
  const sky = "SKY\n\t<*>\n\t\tX,true\n\t\t\train\n\t<*>\n\t\tX,true\n\t\t\tfog\n\t\t\tfog\nX\n\tsun\n";
  expect(odds(`SEED\n\t<*SKY><*D><X>\n${sky}${DIGIT}`).ways).toBe("3");
  expect(odds(`SEED\n\t<X><*SKY>\n${sky}`).ways).toBe("1");
});

describe("one result", () => {
  test("is tidied like any result, and has probability 0 if it cannot come up", () => {
    const text = "SEED\n\t <A>  <A> \nA\n\tfog\n\t<*>\n";
    expect(["fog", " fog \t fog", "", "fogfog"].map((it) => chanceOf(text, it))).toEqual(["1/2", "1/4", "1/4", "0"]);
    expect(render("sanctum odds", text, { result: "fog" }).text).toMatch(/^ *1\/2 {2}50% {2}fog\n$/);
    expect(render("sanctum odds", text, { result: "mist", output: "csv" }).text).toContain("mist,0,0");
  });

  test("is never shown as 0 when it is tiny", () => {
    const [text, result] = [`SEED\n\t${"<D>".repeat(400)}\n${DIGIT}`, "7".repeat(400)];
    const [{ probability, approximately }] = odds(text, { result }).results;
    expect([probability, approximately > 0]).toEqual([`1/${10n ** 400n}`, true]);
    expect(render("sanctum odds", text, { result }).text).toContain(" 1e-398% ");
  });

  test("is refused past the limit on steps", () => {
    const limits = { ...WORKER_LIMITS, matchSteps: 5 };
    expect(() => chanceOf(`SEED\n\t<D><D><D>\n${DIGIT}`, "123", limits)).toThrow("5 steps");
  });
});

describe("tables that call themselves", () => {
  test.each([
    ["at the end", "SEED\n\tho <SEED>\n\tho\n", "ho ho ho", "1/8"],
    ["at the start", "SEED\n\t<SEED> ho\n\tho\n", "ho ho ho", "1/8"],
    ["to roll again", "SEED\n\t<B>\n\tx\nB\n\t<SEED>\n\t<B>\n\ty\n", "x", "2/3"],
    ["twice", "SEED\n\t<SEED><SEED>\n\tx\n\tx\n", "xxx", "16/243"],
    ["while they set another", "SEED\n\t<*L><X>\nL\n\t<L>\n\t\tX,true\n\t\t\tb\n\t<*>\n\t<*>\nX\n\ta\n", "b", "1/3"],
  ])("%s have exact odds", (_, text, result, probability) => {
    expect(chanceOf(text, result)).toBe(probability);
  });

  test("have endless ways, a ranking and uses", () => {
    const found = odds("SEED\n\tho <SEED>\n\tho\n");
    expect(found).toMatchObject({ exact: false, proved: true, ways: null, distinct: null });
    expect(found.results.map((it) => it.probability)).toEqual(range(20, (at) => `1/${2 ** (at + 1)}`));
    expect(found.usage.used.map((it) => it.perResult)).toEqual([2, 1, 1]);
  });

  const WORD = table("W", ["oak", "oak", "oak", "tin"]);
  test.each([
    ["directly", "SEED\n\t<SEED> box\n\t<W>\n"],
    ["through another table", "SEED\n\t<B>\n\t<W>\nB\n\t<SEED> box\n"],
    ["after a blank and an empty call", "SEED\n\t <E><SEED> box\n\t<W>\nE\n\t<*>\n\t \n"],
    ["or just to roll again", "SEED\n\t<SEED> box\n\t<SEED>\n\t<W>\n"],
  ])("at the start of a row, %s, have a proved ranking", (_, text) => {
    const { proved, results } = odds(text + WORD);
    expect([proved, results.length]).toEqual([true, 20]);
    expect(results.slice(0, 4).map((it) => `${it.probability} ${it.text}`)).toEqual([
      "3/8 oak",
      "3/16 oak box",
      "1/8 tin",
      "3/32 oak box box",
    ]);
  });

  test("have worked-out uses however seldom the loop is left", () => {
    const { usage } = odds(`SEED\n\t<*L>\n${table("L", ["end", ...range(40, () => "<L>")])}`);
    expect(usage.estimate).toBe(false);
    expect(usage.used.find(({ text }) => text === "L").perResult).toBe(41);
  });

  test("are refused where the probability need not be a fraction, and noted when they run away", () => {
    const text = "SEED\n\t<SEED><SEED>\n\t<GONE>\n";
    expect(() => chanceOf(text, "")).toThrow("call itself twice");
    expect(odds(text).notes).toEqual([expect.stringContaining("past a limit"), expect.stringContaining("GONE")]);
  });
});

test("a template of very many slots that no word fits does not overflow the stack", () => {
  const text = `--ORGANIZATION\n${range(30_000, () => 2)}\nhush${",".repeat(30_000)}\n--VOCABULARY\nowl,1\n`;
  expect(odds(text, { result: "owl" })).toMatchObject({ results: [{ probability: "0" }], distinct: null });
});
