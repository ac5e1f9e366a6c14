import { describe, expect, test } from "vitest";
import { checkOne, codesIn, expectFindings, filesOf } from "../../../test/helpers.js";
import { check, fix, sanctumGenerate, sanctumOdds } from "../../index.js";

const WORDS = "--VOCABULARY\nDrowsy,1\nHeron,2\n";
const TEMPLATE = "--ORGANIZATION\n1,2\nThe , ,\n";

test("a seed file's findings mark the very token", () => {
  const { diagnostics } = expectFindings(`
    SEED
    \t<SKY> <sky> <*GONE> a > b
    #      ^^^^^ sanctum/undefined-table
    #            ^^^^^^^ sanctum/undefined-table
    #                      ^ sanctum/unbalanced-bracket
    \t\tSKY, TRUE
    \t\t\t<*>
    \t\tSKY,fasle
    #     ^^^^^ sanctum/directive-flag
    \t\t\t\ttoo deep
    #   ^^^^^^^^ sanctum/misplaced-line
    \t\t\t\t\tand under it
    SKY
    // a comment ends nothing
    \thttp://rain
    SKY
    ^^^ sanctum/duplicate-table
  `);
  expect(diagnostics[0].help).toBe("did you mean SKY?");
  expect(diagnostics[3].fix).toBeUndefined();
});

test("a vocabulary file's findings mark the very mask or text", () => {
  expectFindings(`
    --organization
    1, 4 ,4
    #  ^ sanctum/unmatched-mask
    , , ,
    1,6 4
    # ^^^ sanctum/invalid-mask
    , ,
    1
    A ,, lost
    #  ^^^^^^ sanctum/lost-text
    4294967296
    ,
    --VOCABULARY
    Dr. Newt: the Elder, 1 ,
    ,4294967297:big
    Pier,
    ^^^^^ sanctum/invalid-word
  `);
});

test("a missing line is reported once, however many templates it puts out of step", () => {
  expectFindings(`
    --ORGANIZATION
    1,2
    The , ,
    A , ,
    ^^^^^ sanctum/invalid-mask
    2,1
    One , ,
    1,2
    That , ,
    --VOCABULARY
    Drowsy,1
    Heron,2
  `);
});

describe("tables that may be read before they are set", () => {
  const unset = (seed, rest = "") =>
    codesIn(`SEED\n${seed}\nPET\n\t<*>\n\t\tNOISE,true\n\t\t\thonk\n${rest}`).includes("sanctum/unset-table");
  test.each([
    ["set first", "\t<*PET><NOISE>", "", false],
    ["read first", "\t<NOISE><*PET>", "", true],
    ["set on one row of two", "\t<*PET><NOISE>", "\t<*>\n", true],
    ["set by the row that reads it", "\t<PET>\n\t<NOISE>\n\t\tNOISE,false\n\t\t\tmoo", "", false],
    ["read deeper down, from one safe caller and one not", "\t<*PET><SAY>\n\t<SAY>", "SAY\n\t<NOISE>\n", true],
    [
      "read by a row that the same directive list brings",
      "\t<*MAYBE><SAY><*PET>",
      "MAYBE\n\t<*>\n\t<*>\n\t\tSAY,true\n\t\t\t<NOISE>\n\t\tNOISE,true\n\t\t\tmoo\nSAY\n\thi\n",
      false,
    ],
  ])("%s", (_, seed, rest, expected) => {
    expect(unset(seed, rest)).toBe(expected);
  });
});

test.each([
  ["a ring of three", "SEED\n\t<A>\n\tfine\nA\n\t<B>\nB\n\t<C><C>\nC\n\t<*A>\n\t<B>\n", 1],
  ["a way out by directive", "SEED\n\t<A>\nA\n\t<A>\n\t\tA,true\n\t\t\tend\n", 0],
  ["a way out lost by directive", "SEED\n\t<A>\n\t\tA,true\n\t\t\t<A>\nA\n\tend\n", 1],
  ["a way out lost through another table", "SEED\n\t<A>\n\t\tA,true\n\t\t\t<W><B>\nA\n\tend\nB\n\t<A>\nW\n\tw\n", 1],
  ["a way out lost, then added again", "SEED\n\t<A>\n\t\tA,true\n\t\t\t<A>!\n\t\tA,false\n\t\t\tx\n", 0],
  ["a ring that is made, but never called", "SEED\n\tx\n\t\tSEED,true\n\t\t\t<SEED>\n", 0],
  ["a long chain", `SEED\n${Array.from({ length: 20_000 }, (_, at) => `\t<T${at}>\nT${at}\n`).join("")}\tend\n`, 0],
])("endless recursion: %s", (_, text, count) => {
  expect(checkOne(text).codes["sanctum/endless-recursion"] ?? 0).toBe(count);
});

test.each([
  ["a row with a tab too many", "SEED\n\tcat\n\t\tdog\n\tfox\n"],
  ["a row that starts with blanks, in a file of spaces", "SEED\n  Snow<TOO>\nTOO\n  <*>\n    and ice\n"],
  ["the same as a table's first row", "SEED\n  Snow<TOO>\nTOO\n    and ice\n"],
  ["an indented note in a file of spaces", "To do, some day:\n  more rows\nSEED\n  snow\n"],
  ["a key that starts with blanks", "Sky\n  SKY\n    sky.txt\nSea\n  SEA\n    WAVE\n"],
  ["spaces that may stand for a tab", "SEED\n\t<A>\n    \tA,true\n"],
  ["a space and a tab alone", "SEED\n\tsnow\n \t\n"],
  ["a space before a line that is not read", "SEED\n\tsnow\n \t\t\tice\n"],
  ...["", ",", ",!true", ",true?", ",true\tI", ",true,1", ",fasle", ",yes"].map((flag) => [
    `the flag "${flag}"`,
    `SEED\n\t<A>\n\t\tA${flag}\n\t\t\tice\n`,
  ]),
])("no fix guesses at %s", (_, text) => {
  expect(codesIn(text)).not.toEqual([]);
  expect(fix(filesOf(text)).files[0].text).toBe(text);
});

test("fixes keep comments, and the blanks that end a row", () => {
  const [{ text }] = fix(filesOf("SEED\n  <A> \n  // why\n    A,true // so\n      ice // cold\n")).files;
  expect(text).toBe("SEED\n\t<A> \n  // why\n\t\tA,true // so\n\t\t\tice // cold\n");
});

test.each([
  ["Otters'2", "Otters',2"],
  ["Otters’2:wet", "Otters’,2:wet"],
  ["Semi-2", "Semi-,2"],
  ["Otter!2", "Otter!,2"],
  ["R.N.2", "R.N.,2"],
  ["Otter.2", "Otter,2"],
  ["Otter  2", "Otter,2"],
  ["Pier 9;12", "Pier 9,12"],
])("the word %s was meant as %s", (line, meant) => {
  expect(checkOne(`${TEMPLATE}${WORDS}${line}\n`).diagnostics[0].help).toBe(`did you mean "${meant}"?`);
});

test("a comma between a mask and its tags loses neither", () => {
  const text = "--ORGANIZATION\n1\n,\n--VOCABULARY\nEel,1,:wet\nNewt, 1 , :wet\nHare,1\n";
  expect(codesIn(text)).toEqual([]);
  expect(sanctumOdds(filesOf(text), { category: "wet" }).results.map((it) => it.text)).toEqual(["Eel", "Newt"]);
});

test("a blank and // start a comment on any line of any kind of file", () => {
  const set = {
    "menu.txt": "Sky // a\n\tSEED // b\n\t\tsky.txt // c\nPond\n\tPOND\n\t\tpond.txt\t// d\n",
    "sky.txt": "SEED // e\n\t<A>s at http://x // <GONE>\n\t\tA,true // f\n\t\t\tcloud   // g\n",
    "pond.txt": "--ORGANIZATION // h, i\n1 // j\nA ,! // k, l\n--VOCABULARY\u00a0// m\nnewt,1:wet // n\n",
  };
  expect(codesIn(set)).toEqual([]);
  const results = (entry) => sanctumGenerate(filesOf(set), { entry, raw: true }).results;
  expect([results("Sky"), results("POND")]).toEqual([["clouds at http://x"], ["A newt!"]]);
});

test("slots whose masks differ can still use up each other's words", () => {
  expect(codesIn("--ORGANIZATION\n1,2\n, ,\n--VOCABULARY\nboth,3\n")).toEqual(["sanctum/too-few-words"]);
});

describe("sets", () => {
  const menu =
    "Both\n\tBOTH\n\t\tshapes.txt\n\t\twords.txt\nFew\n\tFEW\n\t\tshapes.txt\n\t\tfew.txt\nAgain\n\tAGAIN\n\t\tfew.txt\n\t\tshapes.txt\n";

  test("a listed file is judged in each entry, and a fault is reported once", () => {
    expect(
      codesIn({ "menu.txt": menu, "shapes.txt": TEMPLATE, "words.txt": WORDS, "few.txt": "--VOCABULARY\nOtter,2\n" }),
    ).toEqual(["sanctum/unmatched-mask"]);
  });

  test("a lone configuration says once what it needs and how to send it", () => {
    expect(checkOne(menu).diagnostics).toMatchObject([
      {
        message: expect.stringContaining("shapes.txt, words.txt and few.txt"),
        help: expect.stringContaining("curl -F"),
      },
    ]);
  });

  test("the file beside the configuration wins, and a listed file needs no telltale of its own", () => {
    const set = filesOf({
      "a/sky.txt": "SKY\n\train\n",
      "b/menu.txt": "Sky\n\tSKY\n\t\tsky.txt\n",
      "b/sky.txt": "SKY\n\tfog\n",
    });
    expect(check(set).ok).toBe(true);
    expect(sanctumOdds(set, { generator: "menu" }).results).toMatchObject([{ text: "fog" }]);
  });
});

describe("files as people save them", () => {
  const seed = "SEED\n\t<A> <B>\n\t\tA,true\n\t\t\tone\nB\n\ttwo\n\tthree\n";
  const odds = (text) => sanctumOdds(filesOf(text)).results;

  test.each([
    ["CR CR LF", seed.replaceAll("\n", "\r\r\n"), []],
    ["CR", seed.replaceAll("\n", "\r"), []],
    ["a byte order mark and blank lines", `\ufeff${seed.replaceAll("\n", "\n\n  \n")}`, []],
    ["a title", `My tables\n\n${seed}`, ["sanctum/bad-table-name"]],
    ["four spaces", seed.replaceAll("\t", "    "), ["sanctum/space-indent"]],
    ["no-break spaces", seed.replaceAll("\t", "\u00a0 "), ["sanctum/space-indent"]],
    ["no flag", seed.replace(",true", ""), ["sanctum/directive-flag"]],
  ])("%s", (_, text, codes) => {
    expect(codesIn(text)).toEqual(codes);
    expect(odds(text)).toEqual(odds(seed));
    expect(odds(fix(filesOf(text)).files[0].text)).toEqual(odds(seed));
  });
});

test.each([
  ["words", `${TEMPLATE}--VOCABULRY\nDrowsy,1\nHeron,2\n`],
  ["templates", `--ORGANISATION\n1,2\nThe , ,\n${WORDS}`],
])("a file whose only %s are under a misspelled heading is an error", (_, text) => {
  expect(codesIn(text).sort()).toEqual(["sanctum/incomplete-entry", "sanctum/unknown-heading"]);
  expect(() => sanctumGenerate(filesOf(text))).toThrow("can be read");
});

test("a seed file whose only rows are in a table that is never used cannot run", () => {
  expect(codesIn("seed\nseed\n\tn\n")).toContain("sanctum/incomplete-entry");
});
