import { describe, expect, test } from "vitest";
import { filesOf, render } from "../../../../test/helpers.js";
import { sanctumExport, sanctumGenerate, sanctumList, sanctumOdds, WORKER_LIMITS } from "../../../index.js";
import { GenerateResult, ListResult } from "../results.js";

const MARKET = [
  "--CATEGORY\nFrom the sea\nSEA",
  "--ORGANIZATION\n1,2\nA , ,\n10,2,4\nOne ,<COMMA> one , and a ,!",
  "--VOCABULARY\nfresh,1\nplum,2\neel,10:sea\nwicker,5\nnet,4:Sea,rope\n",
].join("\n");
const GUARD = [
  "SEED\n\t<*WHO>The <GUARD> <DOES>.",
  "WHO\n\t<*>\n\t\tGUARD,true\n\t\t\tknight\n\t\tDOES,true\n\t\t\tsalutes\n\t<*>\n\t\tGUARD,true\n\t\t\tpage\n\t\tDOES,false\n\t\t\tyawns",
  "DOES\n\twaits\n",
].join("\n");
const CHAIN = "SEED\n\t<N><N><N>\nN\n\t<C>\nC\n\tb\n\t\tN,true\n\t\t\t<V>\nV\n\ta\n\t\tN,true\n\t\t\t<C>\n";

const odds = (text, options) =>
  Object.fromEntries(sanctumOdds(filesOf(text), options).results.map((it) => [it.text, it.probability]));
const generate = (text, options) => sanctumGenerate(filesOf(text), options);

describe("odds", () => {
  test("words match on all bits, and none repeats within a result", () => {
    expect(odds(MARKET)).toEqual({
      "One eel, one plum and a wicker!": "1/4",
      "One eel, one plum and a net!": "1/4",
      "A fresh plum": "1/8",
      "A fresh eel": "1/8",
      "A wicker plum": "1/8",
      "A wicker eel": "1/8",
    });
  });

  test("a category narrows each slot that it can", () => {
    expect(odds(MARKET, { category: "sea" })).toEqual({
      "One eel, one plum and a net!": "1/2",
      "A fresh eel": "1/4",
      "A wicker eel": "1/4",
    });
    expect(() => odds(MARKET, { category: "see" })).toThrow('Did you mean "SEA"?');
  });

  test("directives replace and append, and are undone for the next result", () => {
    expect(odds(GUARD)).toEqual({ "The knight salutes.": "1/2", "The page waits.": "1/4", "The page yawns.": "1/4" });
    expect(odds(CHAIN)).toEqual({ bab: "1/1" });
    expect(odds("SEED\n\t<*ADD><*ADD><X>\nADD\n\thidden\n\t\tX,false\n\t\t\tb\nX\n\ta\n")).toEqual({
      b: "2/3",
      a: "1/3",
    });
  });

  test.each([MARKET, GUARD])("generate's frequencies agree with them", (text) => {
    const count = 20_000;
    const { results } = generate(text, { count, seed: 99 });
    for (const { text: result, approximately: share } of sanctumOdds(filesOf(text)).results) {
      const deviation = Math.sqrt(count * share * (1 - share));
      expect(Math.abs(results.filter((it) => it === result).length - count * share)).toBeLessThan(4 * deviation);
    }
  });
});

describe("generate", () => {
  test("a seed gives the results that it gives in the worker", () => {
    const digits = `SEED\n\t${"<D>".repeat(12)}\nD\n${[..."0123456789"].map((digit) => `\t${digit}\n`).join("")}`;
    expect(generate(digits, { seed: 7 }).results).toEqual(["407614927249"]);
  });

  test("`unique` stops with a message when the results run out", () => {
    const { text, failed, notes } = render("sanctum generate", GUARD, { count: 5, unique: true });
    expect([text.trim().split("\n").length, failed, notes]).toEqual([
      3,
      true,
      [expect.stringContaining("only 3 distinct results")],
    ]);
  });

  test("blanks are tidied last, and case changes only on request", () => {
    const text = "SEED\n\t <A>  \tof McKay. yes \nA\n\tthe  end\n";
    expect(generate(text).results).toEqual(["the end of McKay. yes"]);
    expect(generate(text, { raw: true }).results).toEqual([" the  end  \tof McKay. yes "]);
    expect(generate(text, { case: "sentence" }).results).toEqual(["The end of McKay. Yes"]);
    expect(generate("SEED\n\tKOR VASH\n", { case: "title" }).results).toEqual(["Kor Vash"]);
  });

  test("a trace names the row behind each piece", () => {
    const { results, traces } = GenerateResult.parse(generate(GUARD, { count: 9, trace: true }));
    expect(traces.map(([first]) => first.text)).toEqual(results);
    expect(
      traces[results.indexOf("The knight salutes.")].map(({ depth, table, line, silent }) => [
        depth,
        table,
        line,
        silent,
      ]),
    ).toEqual([
      [0, "SEED", 2, false],
      [1, "WHO", 4, true],
      [1, "GUARD", 6, false],
      [1, "DOES", 8, false],
    ]);
  });

  test("a fault fails the run only when it is met", () => {
    const text = "SEED\n\tfine\nOTHER\n\ta<GONE>b\n";
    expect(render("sanctum generate", text)).toMatchObject({
      text: "fine\n",
      failed: false,
      notes: [expect.stringContaining("1 error")],
    });
    expect(render("sanctum generate", text, { entry: "other" })).toMatchObject({ text: "ab\n", failed: true });
  });

  const doubling = (leaf) =>
    `SEED\n${Array.from({ length: 40 }, (_, at) => `\t<T${at}><T${at}>\nT${at}\n`).join("")}\t${leaf}\n`;
  test.each([
    ["SEED\n\t<SEED>\n", "200 nested"],
    [doubling("<*>"), "100,000 table calls"],
    [doubling("long ".repeat(20)), "65,536"],
  ])("a runaway is refused", (text, limit) => {
    expect(() => generate(text)).toThrow(limit);
  });

  test("the request's own limits hold", () => {
    expect(() => sanctumGenerate(filesOf(GUARD), { count: 10_001 }, WORKER_LIMITS)).toThrow("10,000");
    expect(() => sanctumGenerate(filesOf(GUARD), { count: 3 }, { ...WORKER_LIMITS, tableCalls: 11 })).toThrow(
      "table calls in all",
    );
    expect(() => sanctumExport(filesOf(GUARD), {}, { ...WORKER_LIMITS, lineLength: 10 })).toThrow(
      "in one record or row",
    );
  });
});

test("a set lists its generators, and `generate` points there", () => {
  const set = {
    "market.txt": MARKET,
    "chain.txt": CHAIN,
    "menu.txt": "Letters\n\tC\n\t\tchain.txt\nBroken\n\tZ\n\t\tchain.txt\n",
  };
  expect(ListResult.parse(sanctumList(filesOf(set))).generators).toMatchObject([
    {
      file: "market.txt",
      entry: null,
      uses: ["market.txt"],
      categories: [{ key: "SEA", label: "From the sea" }],
      sample: expect.any(String),
    },
    { file: "menu.txt", entry: "C", label: "Letters", uses: ["chain.txt"], sample: "b" },
    { entry: "Z", uses: ["chain.txt"], sample: null, problem: expect.stringContaining("not a table") },
  ]);
  expect(() => generate(set)).toThrow("`sanctum list`");
});

test.each([
  ["SEED\n\tA <PET>.\nPET\n\tcat\n    dog\n\tbird\n\tfish\n", 3],
  ["SEED\n    A <PET>.\nPET\n    cat\n    newt\n\tdog\n", 4],
  ["    My pets\nSEED\n\tA <PET>.\n PET\n\tcat\n", 0],
])("rows that spaces cut off from their table count as left out: %j", (text, omitted) => {
  expect(sanctumOdds(filesOf(text))).toMatchObject({ omitted });
});
