import fc from "fast-check";
import tracery from "tracery-grammar";
import { describe, expect, test } from "vitest";
import { everyResult, playerOf } from "../../../../test/dice-player.js";
import { checkOne, filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { sanctumExport, sanctumGenerate, sanctumOdds, WORKER_LIMITS } from "../../../index.js";
import { ExportResult } from "../results.js";

const exported = (text, output, options = {}) => sanctumExport(filesOf(text), { output, ...options });
const rawResult = (text) => sanctumGenerate(filesOf(text), { raw: true, count: 1, seed: 1 }).results[0];
const oddsOf = (text) => new Map(sanctumOdds(filesOf(text)).results.map((it) => [it.text, it.probability]));

function expectOdds(chances, text) {
  const expected = [...oddsOf(text)].map(([result, fraction]) => {
    const [top, bottom = 1] = fraction.split("/");
    return [result, expect.closeTo(top / bottom, 12)];
  });
  expect(Object.fromEntries(chances)).toEqual(Object.fromEntries(expected));
}

/** Runs the real Tracery, with each of its picks made by `choose`. */
function traceryResults(json) {
  const grammar = tracery.createGrammar(JSON.parse(json));
  const select = grammar.selectRule.bind(grammar);
  return everyResult((choose) => {
    grammar.selectRule = (symbol, ...rest) => {
      const rules = grammar.raw[symbol];
      tracery.setRng(() => (choose(rules.map(() => 1)) + 0.5) / rules.length);
      return select(symbol, ...rest);
    };
    return grammar.flatten("#origin#");
  });
}

/** Small seed files with directives and silent calls. A table calls only later ones. */
const seedFiles = (() => {
  const names = ["SEED", "A", "B", "C"];
  const textAfter = (at) => {
    const calls = names.slice(at + 1).flatMap((name) => [`<${name}>`, `<${name}>`, `<*${name}>`]);
    return fc
      .array(fc.constantFrom("x", "y", "<*>", ...calls), { minLength: 1, maxLength: 2 })
      .map((it) => it.join(""));
  };
  const directive = fc
    .constantFrom(2, 3)
    .chain((at) =>
      fc
        .tuple(fc.boolean(), fc.array(textAfter(at), { maxLength: 2 }))
        .map(([flag, rows]) => `\t\t${names[at]},${flag}\n${rows.map((row) => `\t\t\t${row}\n`).join("")}`),
    );
  const row = (at) =>
    fc
      .tuple(textAfter(at), fc.array(directive, { maxLength: at < 2 ? 1 : 0 }))
      .map(([text, directives]) => `\t${text}\n${directives.join("")}`);
  const table = (name, at) =>
    fc.array(row(at), { minLength: at === 0 ? 1 : 0, maxLength: 2 }).map((rows) => `${name}\n${rows.join("")}`);
  return fc.tuple(...names.map(table)).map((tables) => tables.join(""));
})();

const AWKWARD = [..."\\#[]{}<>*/ \t.:|=^$&\"'-é🎲", "//", " //", "<A>", "<*>", "#origin#", "--VOCABULARY", "a.txt"];
/** A vocabulary with one result, made of two words that a seed file could not all hold. */
const awkwardFiles = fc
  .array(fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }), { minLength: 2, maxLength: 2 })
  .map((words) => words.map((word) => word.join("")))
  .filter((words) => words.every((word) => !/^--|(^|\s)\/\//.test(word)))
  .map(([first, second]) => `--ORGANIZATION\n1,2\n,,\n--VOCABULARY\n${first},1\n${second},2\n`);

describe("the same odds", () => {
  test.each([
    ["Markdown, played as it says", (text) => everyResult(playerOf(exported(text, "markdown")))],
    ["static Markdown", (text) => everyResult(playerOf(exported(text, "markdown", { static: true })))],
    ["Tracery", (text) => traceryResults(exported(text, "tracery"))],
  ])("%s", (_, chancesOf) => {
    fc.assert(
      fc.property(seedFiles, (text) => expectOdds(chancesOf(text), text)),
      { ...SEEDED, numRuns: 150 },
    );
  });

  test("a seed file, which has no error, directive or silent call", () => {
    fc.assert(
      fc.property(seedFiles, (text) => {
        const seed = exported(text, "seed");
        expect(oddsOf(seed)).toEqual(oddsOf(text));
        expect(seed).not.toMatch(/\t\t|<\*[^>]/);
        expect(checkOne(seed).diagnostics).toEqual([]);
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });

  test("a vocabulary's Markdown keeps the rule against repeats, for a word listed twice too", () => {
    const text = "--ORGANIZATION\n1,1,2\n,-,-,\n2,1\n,+,\n--VOCABULARY\nko,1\nko,3\nra,1\nmi,2\n";
    expectOdds(everyResult(playerOf(exported(text, "markdown"))), text);
  });
});

describe("text stays text", () => {
  test("in Tracery", () => {
    fc.assert(
      fc.property(awkwardFiles, (text) => {
        expect([...traceryResults(exported(text, "tracery")).keys()]).toEqual([rawResult(text)]);
      }),
      SEEDED,
    );
  });

  test("in a seed file", () => {
    const holds = (text) => {
      const seed = exported(text, "seed");
      expect(rawResult(seed)).toBe(rawResult(text));
      expect(checkOne(seed).diagnostics).toEqual([]);
    };
    fc.assert(fc.property(awkwardFiles, holds), SEEDED);
    for (const row of ["<*>// a", "a /<*>/ b <*>///c", "<*>\ta", "<*>--vocabulary", " <*>"]) {
      holds(`SEED\n\t${row}\n`);
    }
  });

  test("in Perchance", () => {
    const rows = [" <2ND> ", "<*>", "<*>", " ", "[a]{b|c}=d^2", "$output\\", "x://y\t& z", "<url>"];
    const text = `SEED\n${rows.map((row) => `\t${row}\n`).join("")}2ND\n\ta\n\tb\nurl\n\tc\n\td\n`;
    expect(exported(text, "perchance").split("\n  ")).toEqual([
      "output",
      "[SEED]\n\nSEED",
      "\\s[TABLE2ND]\\s",
      '[""]^2',
      "\\s",
      "\\[a\\]\\{b|c\\}\\=d&#94;2",
      "&#36;output\\\\",
      "x:/&#47;y&#9;&#38; z",
      "[URLPART2]\n\nTABLE2ND",
      "a",
      "b\n\nURLPART2",
      "c",
      "d\n",
    ]);
  });

  test("in the name of a Perchance list", () => {
    const text = "SEED\n\t<ÉPÉE> <МЕЧ>\nÉPÉE\n\ta\n\tb\nМЕЧ\n\tc\n\td\n";
    expect(exported(text, "perchance")).toContain("[EPEE] [TABLE]");
  });

  test("in Markdown and CSV", () => {
    const text = "SEED\n\t=a|b*<\n\t x\n\t=a|b*<\n";
    expect(exported(text, "markdown")).toContain("| d6 | Result |\n|--:|---|\n| 1-4 | =a\\|b\\*&lt; |\n| 5-6 | ␣x |\n");
    expect(exported(text, "csv")).toContain("SEED,3,1,2,'=a|b*<");
  });
});

test("a seed file starts from the chosen entry, even if that calls SEED", () => {
  const seed = exported("SEED\n\ta\n\tb\nTWICE\n\t<SEED><SEED>\n", "seed", { entry: "TWICE" });
  expect([...oddsOf(seed).keys()].sort()).toEqual(["aa", "ab", "ba", "bb"]);
});

describe("Markdown", () => {
  test("writes a one-row table into its caller, and keeps tables that the first never reaches", () => {
    const text = "SEED\n\t<HI> <WHO>\n\t<WHO>\nHI\n\tHail,\nWHO\n\tyou\n\tall\nPART\n\tbye\nSEEDEND\n\t<PART>!\n";
    const markdown = exported(text, "markdown");
    expect(markdown.match(/(?<=^## ).*/gm)).toEqual(["SEED", "WHO", "SEEDEND"]);
    expect(markdown).toContain("| 1-2 | Hail, `<WHO>` |");
    expect(markdown).toContain("No roll: bye!");
  });

  test("stops writing in tables that loop or double", () => {
    expect(exported("SEED\n\t<A>\nA\n\ta<A>\n", "markdown")).toContain("No roll: a`<A>`");
    const doubling = Array.from({ length: 40 }, (_, at) => `\t<T${at}><T${at}>\nT${at}\n`).join("");
    expect(exported(`SEED\n${doubling}\tx\n`, "markdown").length).toBeLessThan(100_000);
  });

  test("says when a word that is written into its template must not be rolled again", () => {
    const text = "--ORGANIZATION\n2,1\n, ,\n--VOCABULARY\noak,3\nelm,1\nash,1\n";
    expect(exported(text, "markdown")).toContain("No roll: oak{counts as rolled} `<MASK1>`");
  });
});

test("a mask's table says what it stands for", () => {
  const text = "// 1 - Tree\n// 2 - Tall\n--ORGANIZATION\n3\n,\n--VOCABULARY\noak,3\nelm,3\n";
  expect(exported(text, "markdown")).toContain("## MASK3 (Tree + Tall)\n");
  expect(exported(text, "seed")).toContain("// Words: Tree + Tall\nMASK3\n");
  expect(exported(text, "perchance")).toContain("// Words: Tree + Tall\nMASK3\n");
  expect(ExportResult.parse(exported(text, "json")).tables[1]).toMatchObject({ meaning: "Tree + Tall", die: 2 });
});

test("JSON and CSV keep directives, unless they are static", () => {
  const text = "SEED\n\t<X>\n\t\tX,true\n\t\t\tp\n\t\t\tq\n";
  expect(exported(text, "csv")).toContain("Replace X with (d2): 1 p; 2 q.");
  const rows = ExportResult.parse(exported(text, "json", { static: true })).tables.flatMap((table) => table.rows);
  expect(rows.flatMap((row) => row.directives)).toEqual([]);
  expect(rows).toContainEqual({ from: 2, to: 2, text: "q", directives: [], file: "input", line: 5 });
  expect(exported(text, "csv", { static: true })).toContain(",2,2,2,q,,input,5");
});

test("limits", () => {
  const within = (limits, text, output) => () =>
    render("sanctum export", text, { output }, { limits: { ...WORKER_LIMITS, ...limits } });
  const directives = "SEED\n\t<A>\n\t\tA,true\n\t\t\tfirst row\n\t\tA,true\n\t\t\tsecond row\n";
  expect(within({ lineLength: 20 }, directives, "csv")).toThrow("20 characters in one record or row");
  expect(within({ lineLength: 20 }, directives, "markdown")).toThrow("20 characters in one record or row");
  const words = "--ORGANIZATION\n1,2\n,,\n--VOCABULARY\noak,3\nelm,3\n";
  expect(within({ exportedRows: 4 }, words, "tracery")).toThrow("4 rows and calls that a static Sanctum export");
  expect(within({ exportedRows: 2 }, directives, "seed")).toThrow("2 rows and calls that a static Sanctum export");
  expect(within({ fittingWords: 3 }, words, "markdown")).toThrow("3 pairs of a mask and a word that fits it");
  expect(within({ fittingWords: 4 }, words, "markdown")).not.toThrow();
  expect(within({ exportedRows: 5 }, words, "tracery")).not.toThrow();
});
