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
  ).toBe("p : 1 : Owls // late\r\ncase closed\r\nTitle\nt : 2 : Gold : 0 : 4.0 : 4\nt:3.0:Gold:x\r\n// the end");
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

test("one edit gives one hunk, and edits whose context meets share one", () => {
  const cave = (upper) =>
    Array.from({ length: 1000 }, (_, at) => `${upper.includes(at) ? "P" : "p"}:${at + 1}:A\n`).join("");
  const hunks = (text) => render("fix", text, { output: "diff" }).text.match(/^@@.*/gm);
  expect(hunks(cave([]).replace(/.*/, "t:1:Gold:0:1:1 // first"))).toEqual(["@@ -1,4 +1,5 @@"]);
  expect(hunks(cave([10, 17, 25]))).toEqual(["@@ -8,14 +8,14 @@", "@@ -23,7 +23,7 @@"]);
});

test("a change of encoding is said, and so is a diff that will not apply", () => {
  const notes = (content, output) =>
    render("fix", Buffer.from(content, "latin1"), { encoding: "latin1", output }).notes;
  expect(notes("P : 1 : Olé\n", "diff")).toContainEqual(expect.stringContaining("will not apply"));
  expect(notes("P : 1 : Olé\n", "text")).toContainEqual(expect.stringContaining("the fixed text is UTF-8"));
  expect(notes("P : 1 : Ole\n", "diff")).toEqual([]);
});

test("a UTF-8 file is left alone when another encoding is named", () => {
  const text = "P : 1 : Olé\n";
  const result = fix(filesOf({ old: Buffer.from(text, "latin1"), modern: Buffer.from(text) }), { encoding: "latin1" });
  expect(result.files).toMatchObject([{ name: "old", text: "p : 1 : Olé\n" }]);
  expect(result.skippedFiles).toMatchObject([{ name: "modern", needed: true }]);
});

test("the errors that are left are those that `check` finds in the set", () => {
  const errorsLeft = (set) => fix(filesOf(set)).files.map((file) => file.errorsLeft);
  const menu = "Tides\n\tSEED\n\t\ttides.txt\n";
  expect(errorsLeft({ "menu.txt": menu, "tides.txt": "SEED\n\tebb\n" })).toEqual([0, 0]);
  expect(errorsLeft({ "menu.txt": menu, "tides.txt": "SEED\n\t<EBB>\n" })).toEqual([0, 1]);
  expect(errorsLeft({ "menu.txt": menu })).toEqual([1]);
});

test("among files that came with a folder, name and content must both say data", () => {
  const files = filesOf({ "a.txt": "P:1:A\n", "a.yml": "P:1:A\n", "README.txt": "P:1:A\n", "b.txt": "apples\n" });
  for (const format of [undefined, "cave"]) {
    const result = fix(
      files.map((file) => ({ ...file, incidental: true })),
      { format },
    );
    expect(result.files.map(({ name }) => name)).toEqual(["a.txt"]);
    expect(result.skippedFiles.map(({ name }) => name)).toEqual(["a.yml", "README.txt", "b.txt"]);
  }
});

test("a file with undecodable bytes is refused, and so is printing several", () => {
  expect(() => fixed(Buffer.from("P : 1 : Café\n", "latin1"))).toThrow("`encoding`");
  expect(fixed(Buffer.from("P : 1 : Café\n", "latin1"), { encoding: "latin1" })).toBe("p : 1 : Café\n");
  expect(() => render("fix", { a: "p:1:A\n", b: "p:1:B\n" })).toThrow("diff");
});

test.each(["\n", "\r\n", "\r"])(
  "with %j line ends, a change is listed at its line in the file as it was given",
  (end) => {
    const text = ["t:1:Gold:0:1:1 // moves up", "t:2:Gold:0:1:1", "t:3:Gold:0:1:1.5", ""].join(end);
    expect(fix(filesOf(text), { unsafe: true }).files[0].changes).toMatchObject([
      { line: 3, code: "cave/fractional-value" },
    ]);
  },
);

test.each([
  ["//\np;1;1", {}],
  ["G\n\t<*>\n--VOCABULARY\n4  s", { unsafe: true }],
])("no fix leaves a file whose format can no longer be told: %j", (text, options) => {
  const [file] = fix(filesOf(text), options).files;
  expect(file.caveat).toContain("fixing stopped");
  expect(checkOne(file.text).format).toBe(checkOne(text).format);
});

test("edits that wait for a later pass give the same text", () => {
  const text = caveSample({ parties: 1 }).replaceAll(":", ";");
  expect(fix(filesOf(text), {}, { editsPerPass: 100 }).files[0].text).toBe(fixed(text));
});
