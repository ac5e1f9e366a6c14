import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits, checkOne, codesIn, filesOf, SEEDED } from "../../../../test/helpers.js";
import { caveJobs, fix } from "../../../index.js";

const CAMP = "p : 1 : Dawn Watch\nc : 21 : Elf : Wren : 1 : 7 : 3 : 400\n";
const member = (index, party) => `c : ${index} : Elf : Hob : ${party} : 1 : 1 : 1\n`;
const job = (index, creature, needs) => `j : ${index} : Toil : ${creature} : 5 : ${needs}\n`;
const fixed = (text) => fix(filesOf(text), { unsafe: true }).files[0];
const range = (count) => Array.from({ length: count }, (_, at) => at);

test.each([
  ["padding after", "a : 41 : Lantern : 21 : Old\na : 42 : Map     : 21 : Torn", "a : 43 : Rope    : 21 : Spare"],
  ["padding before", "a :   41 : Lantern :   21\na :   42 :     Map :   21", "a :   43 :    Rope :   21"],
  ["a single blank of padding", "a : 41 : Bell : 21\na : 42 : Map  : 21", "a : 43 : Rope : 21"],
  ["no blanks", "a:41:Map:21", "a:42:Rope:21"],
  ["tabs and an indent", "\ta\t:\t41\t:\tMap\t:\t21", "\ta\t:\t42\t:\tRope\t:\t21"],
  ["a last colon", "a : 41 : Map : 21 :", "a : 42 : Rope : 21 :"],
  ["leading zeros", "a : 0041 : Map : 21", "a : 0042 : Rope : 21"],
  ["an index that another kind has", "a : 20 : Map : 21", "a : 22 : Rope : 21"],
])("a new line follows %s", (_, artifacts, added) => {
  const jobs = `\n// Jobs\n${job(51, 21, "Ropes : 1")}`;
  expect(fixed(`${CAMP}${artifacts}\n${jobs}`).text).toBe(`${CAMP}${artifacts}\n${added}\n${jobs}`);
});

test("line ends are kept, and so is the lack of a last one", () => {
  const before = `${CAMP}${job(51, 21, "Map : 2")}a : 41 : Map : 21`.replaceAll("\n", "\r\n");
  expect(fixed(before).text).toBe(`${before}\r\na : 42 : Map : 21`);
});

test("the first artifact of a file goes above the jobs, with their colons and in the block below theirs", () => {
  expect(fixed(`${CAMP}j:5001:Toil:21:5:Maps:1`).text).toBe(`${CAMP}a:4001:Map:21\nj:5001:Toil:21:5:Maps:1`);
});

test("where each party stands with its things, so do its new ones", () => {
  const cave = (added) =>
    `${CAMP}a : 41 : Map : 21\n${added}${job(51, 21, "Map : 2")}${member(22, 0)}a : 42 : Map : 22\n`;
  expect(fixed(cave("")).text).toBe(cave("a : 43 : Map : 21\n"));
});

test("loose artifacts come first, keep their columns, and go to a creature that is defined above them", () => {
  const cave = (holder) => `${CAMP}a : 41 : Map : ${holder} : Torn\n${member(22, 1)}${job(51, 22, "Map : 1")}`;
  expect(fixed(cave(" 0")).text).toBe(cave("21"));
});

test("a pool's jobs share one suggestion, which the first one's help spells out", () => {
  const text = `${CAMP}a : 41 : Map : 0\n${job(51, 21, "Map : 2")}${job(52, 21, "Maps : 3")}`;
  const [first, second] = checkOne(text).diagnostics;
  expect(first.help).toBe(
    'Map 41 (line 3) lies loose: give it to Elf "Wren" (21), and add 2 Maps held by Elf "Wren": ' +
      "`a : 42 : Map : 21` and `a : 43 : Map : 21`; that fixes 2 jobs",
  );
  expect(second.help).toBe("the repair for the job on line 4 fixes this one too");
  expect(second.suggestions[0]).toEqual(first.suggestions[0]);
  expect(codesIn(applyEdits(text, second.suggestions[0].edits))).toEqual([]);
  expect(fixed(text).changes).toHaveLength(1);
});

test("the second suggestion lowers the job's numbers", () => {
  const cave = (needs) => `${CAMP}a : 41 : Map : 21\na : 42 : Map : 21\n${job(51, 21, needs)}`;
  const before = cave("Map : 1 : Maps : 4");
  const [, { title, edits }] = checkOne(before).diagnostics[0].suggestions;
  expect(title).toBe("lower the job's 5 Maps to 2");
  expect(applyEdits(before, edits)).toBe(cave("Map : 1 : Maps : 1"));
});

test("a job that needs too many is lowered, and says why", () => {
  const cave = (number) => `${CAMP}a : 41 : Wand : 21\n${job(51, 21, `Wands : ${number}`)}`;
  const { text, changes } = fixed(cave(2_000_000_000));
  expect(text).toBe(cave(1));
  expect(changes).toMatchObject([{ title: expect.stringContaining("too much to add") }]);
});

test.each([
  ["Torches : 2", "a : 41 : Torch : 21"],
  ["Torches : 2", "a : 41 : Map : 21"],
  ["torch : 3", "a : 41 : Torch : 21\na : 42 : TORCHES : 0"],
  ["Compass : 1", "a : 41 : Map : 21"],
])("after the repair for %j beside %j, a Java program matches every type", (needs, artifacts) => {
  const text = `${CAMP}${artifacts}\n${job(51, 21, needs)}`;
  expect(codesIn(applyEdits(text, checkOne(text).diagnostics[0].suggestions[0].edits))).toEqual([]);
});

describe("a type that is near another", () => {
  const ROPE = `${CAMP}a : 41 : Rope : 21\n`;

  test("is corrected before anything is added", () => {
    expect(fixed(ROPE + job(51, 21, "Roep : 2")).text).toBe(`${ROPE}a : 42 : Rope : 21\n${job(51, 21, "Rope : 2")}`);
  });

  test.each([
    ["two are as near", "a : 42 : Robe : 21\n", job(51, 21, "Rode : 1"), "a : 43 : Rode : 21\n"],
    ["it is the commoner", "", job(51, 21, "Robe : 1") + job(52, 21, "Robe : 1"), "a : 42 : Robe : 21\n"],
  ])("is added as written when %s", (_, artifacts, jobs, added) => {
    expect(checkOne(ROPE + artifacts + jobs).diagnostics[0].help).toContain("did you mean");
    expect(fixed(ROPE + artifacts + jobs).text).toBe(ROPE + artifacts + added + jobs);
  });
});

test("a job that a comment lets be impossible gets nothing", () => {
  const jobs = `${job(51, 21, "Map : 1")}// lorecheck-ignore impossible-job\n${job(52, 21, "Map : 9")}`;
  expect(fixed(CAMP + jobs).text).toBe(`${CAMP}a : 41 : Map : 21\n${jobs}`);
});

test("it gets what it lacks when ignore comments are not respected", () => {
  const cave = `${CAMP}// lorecheck-ignore impossible-job\n${job(52, 21, "Map : 2")}`;
  const { text } = fix(filesOf(cave), { unsafe: true, respectIgnoreComments: false }).files[0];
  expect(text.match(/^a : \d+ : Map : 21$/gm)).toHaveLength(2);
});

test("a creature that is not defined is added, and keeps its things", () => {
  const things = `t : 31 : Gold : 37 : 2.5 : 9\na : 41 : Map : 37\n${job(51, 37, "Map : 1")}${job(52, 37, "Map : 1")}`;
  expect(fixed(CAMP + things).text).toBe(`${CAMP}c : 37 : Unknown : Nameless : 0 : 0 : 0 : 3\n${things}`);
});

test("a job of creature 0 goes to the first creature", () => {
  expect(fixed(`${CAMP}j : 51 : Nap : 0 : 5\n`).text).toBe(`${CAMP}j : 51 : Nap : 21 : 5\n`);
});

test("one suggestion repairs any number of pools", () => {
  const pools = range(500);
  const text = [...pools.map((at) => member(1000 + at, 0)), ...pools.map((at) => job(5000 + at, 1000 + at, "Map : 2"))];
  const after = fixed(text.join(""));
  expect(after.changes).toMatchObject([{ title: "for all 500 pools that are short, add 1,000 artifacts" }]);
  expect(codesIn(after.text)).toEqual([]);
});

test("a report leaves out the text of a very long repair", () => {
  const text = range(9).map((at) => member(10 + at, 0) + job(50 + at, 10 + at, "Map : 1000"));
  expect(checkOne(text.join("")).diagnostics[0].suggestions[0]).toMatchObject({ edits: [], tooManyEdits: true });
});

test("the fewest artifacts are added, nothing is taken from a pool, and no job changes", () => {
  const TYPES = ["Wand", "Scroll", "Lantern"];
  const CREATURES = 8;
  const caves = fc.record({
    parties: fc.array(fc.nat(3), { minLength: CREATURES, maxLength: CREATURES }),
    artifacts: fc.array(fc.record({ type: fc.constantFrom(...TYPES), holder: fc.integer({ min: -4, max: 7 }) })),
    jobs: fc.array(fc.record({ creature: fc.nat(7), needs: fc.tuple(...TYPES.map(() => fc.nat(3))) })),
  });
  fc.assert(
    fc.property(caves, ({ parties, artifacts, jobs }) => {
      const jobLines = jobs.map(({ creature, needs }, at) =>
        job(501 + at, 21 + creature, TYPES.map((type, kind) => `${type}s : ${needs[kind]}`).join(" : ")),
      );
      const artifactLines = artifacts.map(
        ({ type, holder }, at) => `a : ${401 + at} : ${type} : ${holder < 0 ? 0 : 21 + holder}\n`,
      );
      const head = `p : 1 : A\np : 2 : B\np : 3 : C\n${parties.map((party, at) => member(21 + at, party)).join("")}`;
      const { text } = fixed(head + artifactLines.join("") + jobLines.join(""));

      // No fewer can do: each pool must end with what its greediest job needs, and only loose ones can move.
      const poolOf = (creature) => (creature < 0 ? "loose" : parties[creature] || `creature ${creature}`);
      const held = (pool, type) => artifacts.filter((it) => it.type === type && poolOf(it.holder) === pool).length;
      let fewest = 0;
      TYPES.forEach((type, kind) => {
        let lacking = 0;
        for (const pool of new Set(range(CREATURES).map(poolOf))) {
          const needs = jobs.filter(({ creature }) => poolOf(creature) === pool).map((it) => it.needs[kind]);
          lacking += Math.max(0, Math.max(0, ...needs) - held(pool, type));
        }
        fewest += Math.max(0, lacking - held("loose", type));
      });

      expect(checkOne(text).summary.records.artifacts).toBe(artifacts.length + fewest);
      expect(caveJobs(filesOf(text)).jobs.map(({ feasible }) => feasible)).toEqual(jobs.map(() => true));
      expect(codesIn(text).filter((code) => code !== "cave/unknown-artifact-type")).toEqual([]);
      for (const line of [...jobLines, ...artifactLines.filter((it) => !it.endsWith(" 0\n"))]) {
        expect(text).toContain(line);
      }
    }),
    SEEDED,
  );
});

test("a new artifact is given no singular that may be misspelled", () => {
  const cave = "p : 1 : Owls\nc : 2 : Elf : Wren : 1 : 7 : 3 : 40\nj : 3 : Bake : 2 : 1 : Brownies : 1\n";
  expect(fix(filesOf(cave), { unsafe: true }).files[0].text).toMatch(/^a : \d+ : Brownies : 2\nj .* Brownies : 1$/m);
});
