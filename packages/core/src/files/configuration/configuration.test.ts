import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesOf, render } from "../../../test/helpers.js";
import { caveJobs, check, fix, WORKER_LIMITS } from "../../index.js";

const UPPER = "P : 1 : Owls\n";
const withConfiguration = (configuration, files) =>
  filesOf({ "lorecheck.json": JSON.stringify(configuration), ...files });
const severities = (files, options) =>
  Object.fromEntries(
    check(files, options).files.map((it) => [it.name, it.diagnostics.map(({ severity }) => severity).join()]),
  );

test("a severity changes the report and the verdict, and a later override wins", () => {
  const files = withConfiguration(
    {
      rules: { "cave/uppercase-flag": "error", cave: "off" },
      overrides: [
        { files: ["old/**"], rules: { "uppercase-flag": "info" } },
        { files: ["*.bak"], rules: { cave: "off" } },
      ],
    },
    { "a.txt": UPPER, "old/b.txt": UPPER, "old/c.bak": UPPER },
  );
  expect(severities(files)).toEqual({ "a.txt": "error", "old/b.txt": "info", "old/c.bak": "" });
  expect(check(files)).toMatchObject({ ok: false, counts: { error: 1, warning: 0, info: 1 } });
});

test("a severity or a format may be in any letter case", () => {
  const settings = { rules: { "cave/uppercase-flag": "Error " }, overrides: [{ files: ["*"], format: "CAVE" }] };
  expect(severities(withConfiguration(settings, { "a.txt": UPPER }))).toEqual({ "a.txt": "error" });
});

test("a severity never changes what is read or left out", () => {
  const files = withConfiguration({ rules: { "cave/missing-field": "off" } }, { a: "p : 1 : Owls\nj : 1 : Nap\n" });
  expect(check(files).ok).toBe(true);
  expect(caveJobs(files).omitted).toBe(1);
});

test("only the nearest configuration applies", () => {
  const inner = { "in/lorecheck.json": "{}", "in/a.txt": UPPER, "inner.txt": UPPER };
  expect(severities(withConfiguration({ rules: { cave: "off" } }, inner))).toEqual({
    "in/a.txt": "warning",
    "inner.txt": "",
  });
});

test("one in a zip applies to that zip's files", () => {
  const zip = zipSync({
    "w/lorecheck.json": strToU8('{"exclude":["b.txt"]}'),
    "w/a.txt": strToU8(UPPER),
    "w/b.txt": strToU8(UPPER),
  });
  expect(Object.keys(severities(filesOf({ "kim.zip": zip, "b.txt": UPPER })))).toEqual(["kim.zip/a.txt", "b.txt"]);
});

test("options win over it", () => {
  const files = withConfiguration({ rules: { "uppercase-flag": "off", "wrong-separator": "error" } }, { a: "P;1;A\n" });
  expect(severities(files, { select: "uppercase-flag" })).toEqual({ a: "warning" });
  expect(severities(files, { ignore: "wrong-separator" })).toEqual({ a: "" });
  expect(fix(files).files[0].text).toBe("P : 1 : A\n");
  expect(fix(files, { select: "uppercase-flag" }).files[0].text).toBe("p;1;A\n");
});

test("overrides give files their encoding and format, in every operation", () => {
  const overrides = [
    { files: ["./old/*"], encoding: "windows-1252" },
    { files: ["odd"], format: "cave" },
  ];
  const old = { "old/a.txt": Buffer.from("p : 1 : Olé\n", "latin1") };
  expect(caveJobs(withConfiguration({ overrides }, old)).pools[0].name).toBe("Olé");
  expect(check(withConfiguration({ overrides }, { odd: "Hello\n" })).files[0].format).toBe("cave");
});

test("comments, trailing commas and a byte order mark are taken", () => {
  const text = '\ufeff{\n  // quiet\n  "$schema": "x",\n  "rules": { "cave": "off", },\n}';
  expect(severities(filesOf({ "lorecheck.json": text, a: UPPER }))).toEqual({ a: "" });
});

test.each([
  ["", "1:1: This is not valid JSON"],
  ['{\n  "rules": {}\n  "exclude": []\n}', "3:3: This is not valid JSON: comma expected."],
  ["[]", "1:1: The file must be an object."],
  ['{\n  "exlude": []\n}', '2:3: There is no setting "exlude". Did you mean "exclude"?'],
  ['{ "exclude": "old" }', '1:14: "exclude" must be a list of patterns'],
  ['{ "exclude": ["*.{a,b}"] }', '1:15: Each item of "exclude" cannot have a {a,b} choice'],
  ['{ "rules": { "overloaded": "warn" } }', '1:28: "overloaded" must be off, error, warning or info'],
  ['{ "rules": { "cave/overlaoded": "off" } }', '1:14: There is no rule "cave/overlaoded". Did you mean'],
  ['{ "overrides": [{ "rules": {} }] }', '1:17: "files" must be a list of patterns'],
  ['{ "overrides": [{ "files": [], "format": "caves" }] }', '1:42: "format" must be board, sanctum or cave.'],
  ['{ "overrides": [{ "files": [], "encoding": "ansi" }] }', '1:44: "encoding" must be the name of an encoding'],
])("%j is refused with its place", (text, message) => {
  expect(() => render("check", { "lorecheck.json": text, a: UPPER })).toThrow(`lorecheck.json:${message}`);
});

test("a pattern that could take long to match, and deep nesting, are refused before the work", () => {
  const files = withConfiguration({ exclude: [`${"*a".repeat(12)}b`] }, { ["a".repeat(80)]: UPPER });
  expect(() => check(files, {}, WORKER_LIMITS)).toThrow("fewer stars");
  expect(() => check(filesOf({ "lorecheck.json": "[".repeat(50_000) }))).toThrow("lists and objects");
});
