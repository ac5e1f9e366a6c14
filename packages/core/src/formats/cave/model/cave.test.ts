import fc from "fast-check";
import { expect, test } from "vitest";
import { checkOne, codesIn, expectFindings, filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { caveJobs } from "../../../index.js";
import { quantity } from "./artifact-types.js";
import { NumberMap } from "./number-map.js";

const CAMP = "p : 1 : Dawn Watch\nc : 2 : Elf : Wren : 1 : 7 : 3 : 40\n";
const lastJob = (text) => caveJobs(filesOf(text)).jobs.at(-1);

test("references link by kind, forwards too, and to the first of a repeated index", () => {
  const { summary } = expectFindings(`
    c : 1 : Elf : Wren : 1 : 7 : 3 : 40
    #                    ^ cave/forward-reference
    p : 1 : Dawn Watch
    #   ^ cave/shared-index
    c : 1 : Elf : Hob : 9 : 7 : 3 : 40
    #   ^ cave/ambiguous-index
    #                   ^ cave/unknown-party
    a : 4 : Wand : 1
    a : 5 : Wand : 8
    #              ^ cave/unknown-holder
    j : 6 : Zap : 1 : 1 : Wand : 1
    j : 7 : Zap : 0 : 1 : Wand : 5
    #             ^ cave/unknown-worker
    j : 8 : Zap : 1 : 1 : Wand : 1 : wands : 1
    #                     ^^^^^^^^ cave/impossible-job
  `);
  expect(summary).toMatchObject({ feasibleJobs: 1, impossibleJobs: 2 });
});

test.each([
  ["Wand", "WANDS", true],
  ["Torches", "torch", true],
  ["Ruby", "Rubies", true],
  ["Knife", "Knives", true],
  ["Staff", "Staves", true],
  ["Tooth", "Teeth", true],
  ["Mouse", "Mice", true],
  ["Compass", "Compasses", true],
  ["Spy Glass", "spy \u00a0 glasses", true],
  ["Potion of Healing", "Potions of Healing", true],
  ["Armour", "Armours", true],
  ["Épée", "E\u0301PE\u0301ES", true],
  ["__proto__", "__proto__", true],
  ["Cap", "Capes", false],
  ["Wand", "Ward", false],
])("%s and %s are one type: %s", (held, needed, same) => {
  expect(lastJob(`${CAMP}a : 3 : ${held} : 2\nj : 4 : Use : 2 : 1 : ${needed} : 1\n`).feasible).toBe(same);
});

test.each([
  [1, "Staves", "1 Staff"],
  [1, "STAVES of Fire", "1 STAFF of Fire"],
  [2, "Staves", "2 Staves"],
  [2, "Wand", "2 Wands"],
])("%i of %s is written as %s", (count, type, written) => {
  expect(quantity(count, type)).toBe(written);
});

test("a creature with no party has only its own artifacts", () => {
  const loners =
    "c : 1 : Elf : A : 0 : 1 : 1 : 1\nc : 2 : Elf : B : 0 : 1 : 1 : 1\na : 3 : Wand : 1\na : 4 : Wand : 2\n";
  expect(lastJob(`${loners}j : 5 : Zap : 1 : 1 : Wand : 2\n`)).toMatchObject({
    party: null,
    shortfalls: [{ type: "Wand", need: 2, have: 1 }],
  });
});

test.each([
  ["a : 3 : Wand : 0 : Birch", 'Wand "Birch" (line 3) lies loose'],
  ["a : 3 : Wnad : 2", 'did you mean "Wnad"?'],
  ["p : 3 : Owls\nc : 4 : Elf : Hob : 3 : 1 : 1 : 1\na : 5 : Wand : 4", 'give the job to a member of party "Owls" (3)'],
  ["", "add 1 Wand held by"],
])("an impossible job after %j says what would fix it", (lines, help) => {
  expect(checkOne(`${CAMP}${lines}\nj : 9 : Zap : 2 : 1 : Wands : 1\n`).diagnostics[0].help).toContain(help);
});

test("a load that just equals the capacity is no overload, whatever the rounding", () => {
  const treasure = (weight, at) => `t : ${at + 1} : Gold : 9 : ${weight} : 1\n`;
  const load = (weights) => `c : 9 : Elf : A : 0 : 1 : 1 : 3\n${weights.map(treasure).join("")}`;
  expect(codesIn(load([0.1, 2.7, 0.2]))).toEqual([]);
  expect(codesIn(load([0.1, 2.7, 0.21]))).toEqual(["cave/overloaded"]);
});

test("a broken job is left out and counted, and an impossible one is not", () => {
  const text = `${CAMP}j : 3 : =Zap : 2 : 1 : Wand : 1\nj : 4 : Nap : 2 : soon\n`;
  expect(caveJobs(filesOf(text))).toMatchObject({ jobs: [{ index: 3 }], omitted: 1 });
  const csv = render("cave jobs", text, { output: "csv" });
  expect(csv.omitted).toBe(1);
  expect(csv.text.split("\n")[1]).toMatch(/^3,3,'=Zap,2,1,1,false,"Wand: need 1, have 0"/);
});

test.each([
  ["30x", 30],
  ["3O1", 301],
  ["3w1", 321],
  ["3,001", 3001],
  ["Hob", 30],
])("the index %s gives one finding, which suggests %d", (typo, index) => {
  const { diagnostics, summary } = checkOne(
    `${CAMP}c : ${typo} : Elf : Hob : 1 : 7 : 3 : 40\nt : 6 : Gold : ${index} : 1 : 5\na : 7 : Rope : ${index}\n` +
      `j : 8 : Climb : ${index} : 3\nj : 9 : Tie : 2 : 3 : Rope : 1\n`,
  );
  expect(diagnostics).toMatchObject([{ line: 3, help: expect.stringContaining(`did you mean ${index}?`) }]);
  expect(summary).toMatchObject({ feasibleJobs: 0, impossibleJobs: 0 });
});

test("a mistyped party index explains its members, and no other undefined party", () => {
  expectFindings(`
    p : 1o : Owls
    #   ^^ cave/invalid-number
    c : 2 : Elf : Wren : 10 : 7 : 3 : 40
    c : 3 : Elf : Hob : 77 : 7 : 3 : 40
    #                   ^^ cave/unknown-party
    j : 4 : Zap : 2 : 1 : Wand : 1
  `);
});

test("each repeated index is offered a free one of its own", () => {
  const text = `${CAMP}${"t : 7 : Gold : 0 : 1 : 1\n".repeat(3)}${"a : 6 : Rope : 0\n".repeat(3)}p : 9 : Owls\n`;
  expect(checkOne(text).diagnostics.map(({ help }) => help)).toEqual(
    [8, 10, 11, 12].map((it) => `index ${it} is free`),
  );
});

test.each([
  [["Ruby"], "Rubies : 1", ["Ruby"]],
  [["Rope"], "ropes : 1", ["Rope"]],
  [["Glass"], "Glasses : 1", ["Glass"]],
  [["Old Map"], "Old  Map : 1", ["Old Map"]],
  [["rope", "Rope", "Ropes"], "rope : 2", [undefined]],
  [["Glass", "Glasses"], "glasses : 1", ["Glasses"]],
  [["Glass", "Glass", "Glasses"], "GLASSES : 1", ["Glasses"]],
  [["Glass", "Glass", "Glasses"], "glasses : 2", [undefined]],
  [["Glass", "Glass", "Glasses"], "Glasses : 2", [undefined]],
  [["Glass", "Glasses"], "glass : 1 : glasses : 1", ["Glass", "Glasses"]],
  [["Rope", "ROPE"], "rope : 1", [undefined]],
  [["rope", "Rope"], "Ropes : 2", [undefined]],
  [["rope", "Rope"], "Ropes : 1", []],
  [["Glass"], "Glass : 1", []],
  [["Ruby"], "Rubies : 0", []],
])("a program that only drops a final s, given %j, and a job that needs %s", (held, needed, fixes) => {
  const artifacts = held.map((type, at) => `a : ${10 + at} : ${type} : 2\n`).join("");
  const { diagnostics } = checkOne(`${CAMP}${artifacts}j : 4 : Use : 2 : 1 : ${needed}\n`);
  expect(diagnostics.map(({ code, fix }) => [code, fix?.edits[0].text])).toEqual(
    fixes.map((text) => ["cave/type-spelling", text]),
  );
});

test("the number map agrees with Map, even when every key collides", () => {
  const colliding = fc.integer({ min: 0, max: 200 }).map((high) => high * 2 ** 32 + (high << 3));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.maxSafeInteger(), fc.integer({ min: -9, max: 9 }), colliding), { size: "large" }),
      (keys) => {
        const [ours, theirs] = [new NumberMap(), new Map()];
        keys.forEach((key, at) => {
          expect(ours.setIfAbsent(key, 0)).toBe(theirs.get(key) ?? -1);
          ours.set(key, at);
          theirs.set(key, at);
        });
        for (const [key, value] of theirs) expect(ours.increment(key)).toBe(value + 1);
      },
    ),
    { ...SEEDED, numRuns: 30 },
  );
});
