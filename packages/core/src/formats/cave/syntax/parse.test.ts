import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits, checkOne, codesIn, expectFindings, filesOf, SEEDED } from "../../../../test/helpers.js";
import { messyCaves } from "../../../../test/messy-caves.js";
import { caveJobs, caveTree } from "../../../index.js";

const CAMP = "p : 1 : Dawn Watch\nc : 2 : Elf : Wren : 1 : 7 : 3 : 40\n";
const fixed = (text) =>
  applyEdits(
    text,
    checkOne(text).diagnostics.flatMap((it) => it.fix?.edits ?? []),
  );

test("all that the format allows raises nothing", () => {
  const { summary } = expectFindings(`
    My cave
    C:\\Users\\robin> java Cave
    A: yes
       p:+001:Dawn Watch:::
    c : 2 : Wood Elf : Wren : 1 : -7 : 3 : 40 : 2.
    c : 3 : 32 : Wren//Hob : 0 : 7 : 3 : 40 : .5 : 1e3 : 1234567890.25
    t : 4 : Gold : 0 : 0.1 : 2147483647 :
    // c : 5 : not read
    j : 6 : Rest : 2 : 0 :
  `);
  expect(summary).toMatchObject({
    records: { parties: 1, creatures: 2, treasures: 1, jobs: 1 },
    strictReaderStopsAt: null,
  });
});

test("each finding marks the very field", () => {
  expectFindings(`
    p : 1 : Dawn Watch // early
    #                  ^^^^^^^^ cave/trailing-comment
    c : 2 : Elf : Wren : 1 : 7.5 : 3.0 : -4 : 1,9 : 2 : 3 : x : y
    #                        ^^^ cave/fractional-value
    #                              ^^^ cave/decimal-integer
    #                                    ^^ cave/out-of-range
    #                                    ^^ cave/overloaded
    #                                         ^^^ cave/decimal-comma
    #                                                       ^^^^^ cave/extra-fields
    t : 3 : Gold : 2 : 1 : 1
    t : 4 : Gold : 0 : heavy : lots
    #                  ^^^^^ cave/invalid-number
    #                          ^^^^ cave/invalid-number
    t : 5.5 : Gold : 0 : 1 : 1
    #   ^^^ cave/invalid-number
    t : 6 : Gold : 0 : 2,000 : 1
    #                  ^^^^^ cave/invalid-number
    t : 9007199254740993 : Gold : 0 : 1 : 1
    #   ^^^^^^^^^^^^^^^^ cave/invalid-number
    j : 7 : Rest : 2 : -1
    #                  ^^ cave/invalid-number
    j : 8 : Rest : 2 : 1 : Wand
    #                      ^^^^ cave/missing-field
    a : 9 : Wand : :
    ^^^^^^^^^^^^ cave/missing-field
    char: int
    ^^^^^^^^^ cave/prose-line
    x : 10 : Wand : 2
    ^ cave/unknown-flag
    11 : Wand : 2
    ^^^^^^^^^^^^^ cave/unknown-flag
    "a : 12 : Wand : 2 : Old, bent"
    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ cave/unreadable-record
  `);
});

describe("one fault gives one finding", () => {
  const rest = "a : 4 : Wand : 3\nj : 5 : Zap : 3 : 1 : Wand : 1\nj : 6 : Zap : 2 : 1 : Wand : 1\n";
  test.each([
    ["a bad number in a creature", "c : 3 : Elf : Hob : 1 : x : 3 : 40", 2],
    ["an unreadable party", "c : 3 : Elf : Hob : one : 7 : 3 : 40", 0],
    ["a field lost early", "c : 3 : Hob : 1 : 7 : 3 : 40", 0],
    ["a colon in a name", "c : 3 : Elf : Hob: the Bold : 1 : 7 : 3 : 40", 0],
    ["a colon missing after the index", "c : 3 Elf : Hob : 1 : 7 : 3 : 40", 0],
    ["a capital flag and a bad index", "c : 3 : Elf : Hob : 1 : 7 : 3 : 40\nC: 2l : Elf : Hob : 1 : 7 : 3 : 40", 2],
    ["an empty name", "c : 3 : Elf :  : 1 : 7 : 3 : 40", 2],
  ])("%s", (_, line, feasibleJobs) => {
    const { diagnostics, summary } = checkOne(`${CAMP}${line}\n${rest}`);
    expect(diagnostics).toMatchObject([{ severity: "error" }]);
    expect(summary).toMatchObject({ feasibleJobs, impossibleJobs: 0, brokenLines: 1 });
  });

  test("a broken artifact still counts in its pool", () => {
    expect(checkOne(`${CAMP}a : x : Wand : 2\nj : 5 : Zap : 2 : 1 : Wand : 1\n`)).toMatchObject({
      codes: { "cave/invalid-number": 1 },
      summary: { feasibleJobs: 1 },
    });
  });

  test.each([
    "c 3:Elf:Hob:1:7:3:40",
    "c;3;Elf;Hob;1;x;3;40",
    "c\t3\tElf\tHob\t1\t7\t3\t40\t\t180\t80",
    "c\t3\tElf\tHob\t\t7\t3\t40\t25",
  ])("%j is lost, but defines its index and counts as omitted", (line) => {
    expect(checkOne(`${CAMP}${line}\n${rest}`).diagnostics).toEqual([
      expect.not.objectContaining({ fix: expect.anything() }),
    ]);
    expect(caveTree(filesOf(`${CAMP}${line}\n${rest}`))).toMatchObject({
      omitted: 1,
      loose: { creatures: [{ index: 3, broken: true }] },
    });
  });

  test("an artifact whose holder cannot be read leaves the job that needs it unjudged", () => {
    expect(codesIn(`${CAMP}a : 4 : Wand : x\nj : 5 : Zap : 2 : 1 : Wand : 1\n`)).toEqual(["cave/invalid-number"]);
  });

  test("a job whose fields have all moved along", () => {
    expect(codesIn(`${CAMP}j : 5 : Quest: Find : 2 : 8 : Wand : 3\n`)).toEqual(["cave/invalid-number"]);
  });
});

describe("other separators", () => {
  const clean = `${CAMP}a : 3 : Spy Glass : 2 : Old Brass\nj : 4 : Look Far : 2 : 5 : Spy Glass : 1\n`;
  test.each([";", ",", "\t", "\t\t", " ; ", "   ", " "])("%j gives the clean result, and is fixed", (separator) => {
    const text = clean.replaceAll(" : ", separator);
    expect(checkOne(text).codes).toEqual({ "cave/wrong-separator": 4 });
    expect(caveJobs(filesOf(text))).toEqual(caveJobs(filesOf(clean)));
    expect(fixed(text)).toBe(clean);
  });

  test("a spreadsheet's quotes and empty cells", () => {
    expect(fixed('p,1,"Dawn, Watch",,,\nt;2;Gold;0;1,5;3;; // mine\n')).toBe(
      "p : 1 : Dawn, Watch\n// mine\nt : 2 : Gold : 0 : 1.5 : 3\n",
    );
  });

  test.each(["c 2 Wood Elf Wren 1 7 3 40", "j 2 Task 1 4 8 Stone 2", "p 2 : Owls"])(
    "%j is not guessed at, nor hidden",
    (line) => {
      const [finding, ...others] = checkOne(`p : 1 : A\n${line}\n`).diagnostics;
      expect([finding.code, finding.fix, others]).toEqual(["cave/unreadable-record", undefined, []]);
    },
  );
});

test("the scanner's numbers equal JavaScript's", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d{1,7}(\.(\d{0,2}|\d\d[1-9]|\d{4,7}))?$/), (time) => {
      expect(caveJobs(filesOf(`${CAMP}j : 3 : Rest : 2 : ${time}\n`)).jobs[0].time).toBe(Number(time));
    }),
    SEEDED,
  );
});

test.each([
  ["t : 3 : Gold : 2 : 1 : 2,000", null],
  ["party : 3 : Owls", null],
  ["P : x : Owls", null],
  ["\u00a0t : 3 : Gold : 2 : x", null],
  ["p : 3 : Owls // late", null],
  ["p : 3 :\u00a0Owls", null],
  ["p : 3\u00a0: Owls", 3],
  ["t : 3 : Gold : 2 : 1 : 2 // mine", 3],
  ["t : 3 : Gold : 2 : 1,5 : 2", 3],
  ["t : 3 : Gold : 2 : 1 : 2147483648", 3],
  ["j : 3 : Rest : 2 : 1 : : Wand : 0", 3],
  ["j : 3 : Rest : 2 : 1 : :", 3],
  ["the end", 3],
  ["t : 3 : Gold : 2 : ٤.٥ : １２", null],
  ["t : 3 : Gold : 2 : 1 : 𝟏", 3],
  ["t : 3 : Gold : 2 : 1 : 0,123", 3],
  ["t : 3 : Gold : 2 : 0x1.8p1 : 2", null],
  ["\x01t : 3 : Gold : 2 : 1 : 2\x1a", null],
  ["t : 3\x1f: Gold : 2 : 1 : 2", 3],
  ["t : 3\v:\fGold : 2 : 1 : 2", null],
  ["// see\u2028the notes", 3],
  ["t : 3 : Gold\x85Bars : 2 : 1 : 2", 3],
  ["p : 3 : Owls\u2029p : 4 : Larks", null],
  ["c : 3 : Elf : Hob : 1 : 7 : 3 : 40 :", null],
  ["c : 3 : Elf : Hob : 1 : 7 : 3 : 40 : 12 ::", 3],
  ["j : 3 : Rest : 2 : 1 : Wand : 0 : : :", 3],
])("a Java reader given %j stops at %s", (line, stop) => {
  expect(checkOne(`${CAMP}${line}\n`).summary.strictReaderStopsAt).toBe(stop);
});

test("whenever a Java reader stops, a warning or an error says why", () => {
  fc.assert(
    fc.property(messyCaves, (text) => {
      const { summary, diagnostics } = checkOne(text);
      const explains = ({ code, line, severity }) =>
        severity !== "info" &&
        !/unknown-(party|holder|worker)|impossible|-index/.test(code) &&
        (line === summary.strictReaderStopsAt || /decimal-integer|unusual-space|unreadable-record/.test(code));
      expect(summary.strictReaderStopsAt === null || diagnostics.some(explains)).toBe(true);
    }),
    SEEDED,
  );
});

test("what Java reads is read alike: other digits, control characters at the ends, slashes in a name", () => {
  const text = `${CAMP}\x01t : ٣ : Gold : 2 : ٤.٥ : １２\x1a\nj : 4 : Salt // Pepper : 2 : 8\n\x1a`;
  expect(codesIn(text)).toEqual([]);
  expect(caveTree(filesOf(text)).parties[0].creatures[0]).toMatchObject({
    treasures: [{ index: 3, weight: 4.5, value: 12 }],
    jobs: [{ name: "Salt // Pepper", time: 8 }],
  });
});

test.each(["\x85", "\u2028", "\u2029"])("%j ends a line, as it does for Java", (character) => {
  const { codes, summary } = checkOne(`${CAMP}p : 3 : Owls${character}p : 4 : Larks\n`);
  expect([codes, summary.records.parties]).toEqual([{ "cave/unusual-line-break": 1 }, 3]);
});

test("types that differ only in letters past Latin-1 are told apart", () => {
  const cave = `${CAMP}a : 3 : Меч : 2\na : 4 : Лук : 2\nj : 5 : Hunt : 2 : 1 : Лук : 2\nj : 6 : Duel : 2 : 1 : Меч : 1\n`;
  expect(codesIn(cave).filter((code) => code === "cave/impossible-job")).toHaveLength(1);
});

test("a time may have a decimal comma, as a spreadsheet writes it, and no other integer may", () => {
  const cave = `${CAMP}j : 5 : Cast : 2 : 20,00\nj : 6 : Dig : 2 : 2,5\n`;
  expect(codesIn(cave)).toEqual(["cave/decimal-integer", "cave/fractional-value"]);
  expect(caveJobs(filesOf(cave)).jobs.map(({ time }) => time)).toEqual([20, 2.5]);
  expect(fixed(cave)).toBe(cave.replace("20,00", "20"));
  expect(codesIn(`${CAMP}c : 3 : Elf : Hob : 1 : 7,0 : 3 : 40 : 1 : 1\n`)).toEqual(["cave/invalid-number"]);
});
