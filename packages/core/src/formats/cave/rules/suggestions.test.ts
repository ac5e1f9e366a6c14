import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits, checkOne, filesOf, SEEDED } from "../../../../test/helpers.js";
import { messyCaves } from "../../../../test/messy-caves.js";
import { fix } from "../../../index.js";

const CAMP = "p : 1 : Dawn Watch\nc : 21 : Elf : Wren : 1 : 7 : 3 : 400\na : 41 : Rope : 21\n";
const fixed = (text) => fix(filesOf(text), { unsafe: true }).files[0];
const suggestionsFor = (text) => checkOne(text).diagnostics.flatMap((it) => it.suggestions ?? []);

test.each([
  ["t : 3 : Gold : 21 : 1 : 2,000", "t : 3 : Gold : 21 : 1 : 2000"],
  ["t : 3 : Gold : 21 : 1 : 12.000", "t : 3 : Gold : 21 : 1 : 12000"],
  ["t : 3 : Gold : 21 : 1.250 : 12.000", "t : 3 : Gold : 21 : 1.250 : 12"],
  ["t : 3 : Gold : 21 : 1 : 4.459", "t : 3 : Gold : 21 : 1 : 4"],
  ["j : 3 : Nap : 21.000 : 8.000", "j : 3 : Nap : 21 : 8"],
  ["c : 3 : Elf : Hob : 1 : 1 : 1 : 1 : 9,5 : 1,750", "c : 3 : Elf : Hob : 1 : 1 : 1 : 1 : 9.5 : 1.75"],
  ["t : 3O : Gold : 21 : 1 : 5", "t : 30 : Gold : 21 : 1 : 5"],
  ["t : 3 : Gold : 21 : 1 : 5;", "t : 3 : Gold : 21 : 1 : 5"],
  ["a : 3 : Wand : 21 # birch", "// birch\na : 3 : Wand : 21"],
  ["t : 3 Gold : 21 : 1 : 5", "t : 3 : Gold : 21 : 1 : 5"],
  ["t : 3 : Gold : 21 : 1 : 5// mine", "// mine\nt : 3 : Gold : 21 : 1 : 5"],
  ["j : 3 : Quest: Find : 21 : 8", "j : 3 : Quest, Find : 21 : 8"],
  ["c : 3x : Elf : Hob : 1 : 1 : 1 : 1\nj : 4 : Nap : 3 : 1", "c : 3 : Elf : Hob : 1 : 1 : 1 : 1\nj : 4 : Nap : 3 : 1"],
  ["party : 2 : Salt, Pepper", "p : 2 : Salt, Pepper"],
  ["Artefact : 7 : Map : 21", "a : 7 : Map : 21"],
  ["artifact 7 Map 21", "a : 7 : Map : 21"],
  ["a;7:Map:21 // mine", "// mine\na : 7 : Map : 21"],
  ["\u0430：7：Map：21", "a : 7 : Map : 21"],
  ['"a","7","Map","21","Old, torn"', "a : 7 : Map : 21 : Old, torn"],
  ['"a : 7 : Map : 21 : Old, torn"', "a : 7 : Map : 21 : Old, torn"],
  ["c|24|Elf|Hob|1|7|3|40", "c : 24 : Elf : Hob : 1 : 7 : 3 : 40"],
  ["j : 8 : Climb : 21 : 5 :\n: Rope : 1", "j : 8 : Climb : 21 : 5 : Rope : 1"],
  ["j : 8 : Climb : 21 : 5\nRopes : 1", "j : 8 : Climb : 21 : 5 : Ropes : 1"],
  ["j : 8 : Climb : 21 : 5 : Rope :\n1", "j : 8 : Climb : 21 : 5 : Rope : 1"],
  ["p : 2 : Owls // the late shift", "// the late shift\np : 2 : Owls"],
  ["a file for the class of 2031", "// a file for the class of 2031"],
  ["  created: 3/4/2031 10:30 am", "  // created: 3/4/2031 10:30 am"],
  ["// see\u2028the notes", "// see the notes"],
  ["t : 3 : Gold\x85Bars : 21 : 1 : 2", "t : 3 : Gold Bars : 21 : 1 : 2"],
  ["// see\u2028a7 : Map : 21", "// see\na : 7 : Map : 21"],
])("%j becomes %j", (line, expected) => {
  expect(fixed(`${CAMP}${line}\n`).text).toBe(`${CAMP}${expected}\n`);
});

test.each([
  ["a unit", "j : 3 : Nap : 21 : 5 min"],
  ["a space that groups thousands", "c : 3 : Elf : Hob : 1 : 1 : 1 : 1 000"],
  ["a word for a party", "c : 3 : Elf : Hob : one : 7 : 3 : 40 : 12"],
  ["a missing index", "c : Elf : Hob : 1 : 7 : 3 : 40 : 12\nj : 4 : Nap : 30 : 1"],
  ["a field of the author's own", "p : 2 : Owls : 3"],
  ["a kind of the author's own", "player : 3 : Robin"],
  ["a mistyped record with a second fault", "c;3;Elf;Hob;1;x;3;40"],
  ["what could be a note or a record", "a 2 ton boulder 1"],
  ["a note shaped like a requirement", "j : 8 : Climb : 21 : 5\nTotal: 5"],
  ["prose that may be a party", "party : Owls"],
  ["prose that may be a creature", "troll Hob 1 7 3 40"],
  ["prose that may be the end of a job", "p : 2 : Owls\n\ntorches : 2"],
  ["an index that several records name", "a : 5 : Map : 12\na : 6 : Map : 12"],
  ["an index that continues the numbering", "c : 11 : Elf : Hob : 1 : 1 : 1 : 1\na : 5 : Map : 12"],
])("there is none for %s", (_, lines) => {
  expect(checkOne(`${CAMP}${lines}\n`).diagnostics).not.toEqual([]);
  expect(suggestionsFor(`${CAMP}${lines}\n`)).toEqual([]);
});

describe("renumbering", () => {
  const member = (index, party) => `c : ${index} : Elf : Hob : ${party} : 1 : 1 : 1\n`;
  const twoCaves = (second, reference) => `${CAMP}p : ${second} : Owls\n${member(22, reference)}${member(23, 2)}`;

  test("leaves references with the first, captures no dangling one, and says so", () => {
    const { text, changes } = fixed(twoCaves(1, 1));
    expect(text).toBe(twoCaves(3, 1));
    expect(changes).toMatchObject([{ title: expect.stringContaining('stay with the first, party "Dawn Watch"') }]);
  });

  test("offers second to take the references below it", () => {
    const [, { title, edits }] = suggestionsFor(twoCaves(1, 1));
    expect(title).toBe("renumber party 1 to 3, and change the 1 reference below it to match");
    expect(applyEdits(twoCaves(1, 1), edits)).toBe(twoCaves(3, 3));
  });

  test("takes references to index 0 along, from above it too", () => {
    const cave = (party) => `${member(22, party)}p : ${party} : Owls\n${member(23, party)}`;
    expect(fixed(cave(0)).text).toBe(cave(1));
  });
});

test("applying them all settles, and loses no record", () => {
  const records = (text) => Object.values(checkOne(text).summary.records).reduce((sum, count) => sum + count);
  const linesWithText = (text) => text.split(/[\r\n]/).filter((line) => /^[^/]*\d/.test(line)).length;
  fc.assert(
    fc.property(messyCaves, (before) => {
      const { text, changes } = fixed(before);
      const joins = changes.filter(({ title }) => title.startsWith("join")).length;
      expect(fixed(text).changed).toBe(false);
      expect(records(text)).toBeGreaterThanOrEqual(records(before));
      const adds = changes.some(({ title }) => /\badd (\d|a creature)/.test(title));
      if (joins === 0 && !adds) expect(linesWithText(text)).toBe(linesWithText(before));
      if (joins === 0 && adds) expect(linesWithText(text)).toBeGreaterThan(linesWithText(before));
    }),
    SEEDED,
  );
});

test("a guess makes no word into another, and no time into none", () => {
  const crew = "p : 1 : Owls\nc : 2 : Elf : Wren : 1 : 7 : 3 : 40\na : 3 : Rope : 2\n";
  const { text } = fix(filesOf(`${crew}j : 9 : Wait : 2 : 0.2 : Hope : 1\n`), { unsafe: true }).files[0];
  expect(text).toContain("j : 9 : Wait : 2 : 1 : Hope : 1");
});
