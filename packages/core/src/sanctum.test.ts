import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { sanctumGenerate } from "./index.js";
import { openGenerator, Refusal } from "./sanctum.js";

const MENU = {
  name: "menu.txt",
  content: "Tides\n\tSEED\n\t\ttides.txt\nBoats\n\tBOAT\n\t\tboats.txt\n",
};
const TIDES = {
  name: "tides.txt",
  content:
    "\ufeffSEED\r\n\t<*MOON> a  <TIDE> tide <TIDE> \r\nMOON\r\n\t<*>\r\n\t\tTIDE,true\r\n\t\t\tspring\r\n" +
    "\t<*>\r\n\t\tTIDE,false\r\n\t\t\tneap\r\n\t<*>\r\nTIDE\r\n\tlow\r\n\thigh\r\n",
};
const BOATS = {
  name: "boats.txt",
  content: "--ORGANIZATION\n1,1,2\nthe , , ,\n--VOCABULARY\nred,1:war\nold,1\nswift,1\npunt,2\ngalley,2:war\n",
};
const FILES = [MENU, TIDES, BOATS];

const rolls = (generator) => Array.from({ length: 40 }, () => generator.roll());

describe("bundled for a browser", () => {
  const entryPoints = [fileURLToPath(new URL("sanctum.ts", import.meta.url))];
  const [bundle] = buildSync({ entryPoints, bundle: true, minify: true, globalName: "api", write: false }).outputFiles;

  test("it is at most 20 kB gzipped", () => {
    expect(gzipSync(bundle.contents).length).toBeLessThanOrEqual(20_000);
  });

  test.each([
    { seed: 7 },
    { seed: -(2 ** 40), raw: true },
    { seed: 0, generator: "tides", entry: "TIDE", case: "title" },
    { seed: 3, entry: "BOAT" },
    { seed: 3, entry: "Boats", category: ["war"] },
  ])(
    "with no globals but the language's and those for UTF-8, it rolls what `sanctum generate` does for %o",
    (options) => {
      const globals = { TextEncoder, TextDecoder };
      const api = runInNewContext(`${bundle.text};api`, globals, { contextCodeGeneration: { strings: false } });
      const { results } = sanctumGenerate(FILES, { ...options, count: 40 });
      expect(rolls(api.openGenerator(FILES, options))).toEqual(results);
    },
  );
});

test("without a seed each run differs, and tells the seed that repeats it", () => {
  const [first, second] = [openGenerator(FILES), openGenerator(FILES)];
  expect(first.seed).not.toBe(second.seed);
  expect(rolls(first)).toEqual(rolls(openGenerator(FILES, { seed: first.seed })));
});

test("it notes what a roll was missing", () => {
  const generator = openGenerator([{ name: "a.txt", content: "SEED\n\t<SKY><GONE>\nSKY\n\tfog\n" }]);
  expect(generator.roll()).toBe("fog");
  expect(generator.notes()).toEqual(["GONE, called at a.txt:2, is not defined, so nothing was inserted"]);
});

test("a roll that runs away leaves no directive in force for the next", () => {
  const content = "SEED\n\t<A>\n\t\tA,true\n\t\t\t<A>\n\t<A>\nA\n\tcalm\n";
  const generator = openGenerator([{ name: "a.txt", content }], { seed: 1 });
  const attempt = () => {
    try {
      return generator.roll();
    } catch (error) {
      return error.kind;
    }
  };
  expect(rolls({ roll: attempt }).join()).toContain("too-large,calm");
});

test.each([
  [[], {}, "one or more"],
  [[{ name: "a", content: new Uint8Array(1) }], {}, "both strings"],
  [[{ name: "a", content: "<!doctype html>\n<title>Not found</title>\n" }], {}, "not a Seventh Sanctum file"],
  [[{ name: "a", content: `${TIDES.content}\tcaf\ufffd\n` }], {}, "Save it as UTF-8"],
  [[MENU], {}, 'sanctum/missing-file for "tides.txt"'],
  [FILES, { entry: "BOTA" }, 'Did you mean "BOAT"?'],
  [FILES, { sede: 1 }, 'Did you mean "seed"?'],
  [FILES, { seed: 0.5 }, "must be a whole number"],
  [FILES, { case: "upper" }, "as-written, sentence or title"],
  [FILES, null, "as an object"],
])("bad input is refused as it is opened (%#)", (files, options, message) => {
  expect(() => openGenerator(files, options)).toThrow(Refusal);
  expect(() => openGenerator(files, options)).toThrow(message);
});
