import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOne, dedent, filesOf, render, SEEDED } from "../../test/helpers.js";
import { messyCaves } from "../../test/messy-caves.js";
import { caveSample, caveTree, fix } from "../index.js";

const fixed = (text, options = {}) => fix(filesOf(text), options).files[0].text;
/** A moved comment shifts lines, so they are left out. */
const modelOf = (text) => JSON.stringify(caveTree(filesOf(text)), (key, value) => (key === "line" ? undefined : value));

test("the model is the same after a fix, nothing fixable is left, and a second run changes nothing", () => {
  fc.assert(
    fc.property(messyCaves, fc.boolean(), (text, align) => {
      const once = fixed(text, { align });
      expect(modelOf(once)).toBe(modelOf(text));
      expect(checkOne(once).diagnostics.filter((it) => it.fix)).toEqual([]);
      expect(fixed(once, { align })).toBe(once);
      expect(new Set(once.match(/\r\n|\r|\n/g))).toEqual(new Set(text.match(/\r\n|\r|\n/g)));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("comments, line ends and lines that are not understood stay as they are", () => {
  expect(
    fixed("\ufeffP;1;Owls // late\r\ncase closed\r\nTitle\nt : 2 : Gold : 0 : 4.0 : 4.0\nt:3.0:Gold:x\r\n// the end"),
  ).toBe("// late\r\np : 1 : Owls\r\n// case closed\r\nTitle\nt : 2 : Gold : 0 : 4.0 : 4\nt:3.0:Gold:x\r\n// the end");
});

test("`align` lines up each kind's columns", () => {
  expect(fixed("a:1:Wand:0:Birch\na:100:龍:0\n// note\na:x:Broken\np:7:Owls\n", { align: true })).toBe(
    dedent(`
      a :   1 : Wand : 0 : Birch
      a : 100 : 龍   : 0
      // note
      a:x:Broken
      p : 7 : Owls
      `),
  );
});

test("the diff turns the file into the mended one", () => {
  const long = caveSample({ parties: 6 })
    .replace(/^(t .*[05])$/gm, "$1 // mine")
    .replace(/^a(.*Onyx)$/gm, "A$1")
    .trimEnd();
  fc.assert(
    fc.property(
      messyCaves.filter((text) => !text.includes("\r")),
      (text) => {
        const patch = render("fix", text, { output: "diff" }).text;
        expect(patch === "" ? text : applyPatch(text, patch)).toBe(fixed(text));
      },
    ),
    { ...SEEDED, examples: [[long], [`${long} // last`]] },
  );
});

test("a file with undecodable bytes is refused, and so is printing several", () => {
  expect(() => fixed(Buffer.from("P : 1 : Café\n", "latin1"))).toThrow("`encoding`");
  expect(fixed(Buffer.from("P : 1 : Café\n", "latin1"), { encoding: "latin1" })).toBe("p : 1 : Café\n");
  expect(() => render("fix", { a: "p:1:A\n", b: "p:1:B\n" })).toThrow("diff");
});
