import { describe, expect, test } from "vitest";
import { expectSafeRename } from "../../../../test/cave-renames.js";
import { openEditor } from "../../../../test/editor.js";
import { Random } from "../../../base/random.js";
import { rewrite } from "../../../base/rewrite.js";

const CAMP = "p:1:Owls\nc:1:Elf:Wren:1:1:1:1\n";

function thingIn(marked) {
  const { language, file, offset } = openEditor(marked);
  return language.thingAt(file, offset);
}
const renamed = (marked, name) => rewrite(marked.replace("¦", ""), thingIn(marked).rename(name)).text;

describe("an index", () => {
  test("is renamed within its kind, however it is written, on broken lines too", () => {
    expect(renamed(`${CAMP}t:1:Tin:+01¦:1:1\nA;1;Wand;1\nj:1:Dig:1`, "7")).toBe(
      "p:1:Owls\nc:7:Elf:Wren:1:1:1:1\nt:1:Tin:7:1:1\nA;1;Wand;7\nj:1:Dig:7",
    );
    expect(renamed(`${CAMP}c:3¦ Imp:Soot\na:1:Wand:3`, "4")).toBe(`${CAMP}c:4 Imp:Soot\na:1:Wand:4`);
  });

  test("that is repeated has its references at the first", () => {
    expect(renamed(`${CAMP}p:1¦:Larks`, "2")).toBe(`${CAMP}p:2:Larks`);
    expect(renamed(`${CAMP.replace("1", "1¦")}p:1:Larks`, "2")).toBe("p:2:Owls\nc:1:Elf:Wren:2:1:1:1\np:1:Larks");
  });

  test("of 0 is nothing, unless a record has it", () => {
    expect(thingIn(`${CAMP}a:1:Wand:0¦`)).toBeUndefined();
    expect(renamed("p:0:Owls\nc:1:Elf:Wren:0¦:1:1:1\na:1:Wand:0", "5")).toBe(
      "p:5:Owls\nc:1:Elf:Wren:5:1:1:1\na:1:Wand:0",
    );
  });

  test("that is not defined has uses and no definition", () => {
    const places = [...thingIn(`${CAMP}a:1:Wand:9¦\nj:1:Dig:9:1\nc:2:Imp:Soot:9:1:1:1`).occurrences()];
    expect(places.map((place) => place.isDefinition)).toEqual([false, false]);
  });

  test.each([
    ["p:2¦:Larks", "01", 'already used by party "Owls" on line 1'],
    ["p:2¦:Larks\nc:2:Imp:Soot:9:1:1:1", "9", "Line 4 names party 9"],
    ["p:2¦:Larks", "0", '0 stands for "no party"'],
    ["p:2¦:Larks", "2.5", "is no index"],
    ["p:2¦:Larks", "2147483648", "is no index"],
    ["p:2¦:Larks\nc|3|Imp|Soot|2|1|1|1", "9", "Line 4 cannot be read, and may name party 2"],
    ["a:1:Wand:9¦", "1", "No creature has index 9"],
  ])("in %j cannot become %s", (lines, name, reason) => expect(() => renamed(CAMP + lines, name)).toThrow(reason));
});

describe("an artifact type", () => {
  const cave = ([held, ...needed]) => `${CAMP}a:1:${held}:1\nt:1:Wand:1:1:1\nj:1:Wand:1:5:${needed.join(":1:")}:1`;

  test.each([
    [["Wa¦nd", "Wands", "wands", "WAND"], "Rod", ["Rod", "Rods", "rods", "ROD"]],
    [["Wand", "Wa¦nds"], "Rods", ["Rod", "Rods"]],
    [["Wand", "wa¦nds"], "Wands", ["Wand", "Wands"]],
    [["Wa¦nd", "Wands"], "Torch", ["Torch", "Torch"]],
    [["Kni¦fe", "Knives"], "Potion of Luck", ["Potion of Luck", "Potions of Luck"]],
    [["Wa¦nd", "WAND"], "Straße", ["Straße", "Straße"]],
  ])("spelled %j and renamed to %s", (before, name, after) => expect(renamed(cave(before), name)).toBe(cave(after)));

  test("is renamed in a half-written job and a mistyped artifact", () => {
    expect(renamed(`${CAMP}a 1 Wand,1 Old\nj:1:Dig:1:5:Wands¦:1`, "Rods")).toBe(
      `${CAMP}a 1 Rod,1 Old\nj:1:Dig:1:5:Rods:1`,
    );
    expect(renamed(`${CAMP}a:1:Wand¦:1\nj:1:Dig:1:5:wands`, "Rod")).toBe(`${CAMP}a:1:Rod:1\nj:1:Dig:1:5:rods`);
  });

  test.each([
    ["a:2:Ruby:1", "rubies", 'the same type as "Ruby"'],
    ["j:1:Dig:1:5:Ropes:1", "Rope", 'the same type as "Ropes"'],
    ["j:1:Dig:1:5:Ropes", "Rope", 'the same type as "Ropes"'],
    ["", " ", "it is empty"],
    ["", "a:b", "a colon"],
    ["", "a // b", "a comment"],
    ["", "a\u2028b", "a line break"],
    ["", "12", "a number"],
    ["a,2,Wand,1", "Rod,7", "Line 4 would be read differently"],
    ["j:1:Dig:1:5:\nWands:1", "Rod", "Line 4 cannot be read"],
  ])("beside %j cannot become %j", (line, name, reason) => {
    expect(() => renamed(`${CAMP}a:1:Wand¦:1\n${line}`, name)).toThrow(reason);
  });
});

test("no rename changes what a cave means", () => {
  const random = new Random(335);
  const pick = (choices) => choices[random.below(choices.length)];
  const index = () => String(random.below(5));
  const type = () => pick(["Wand", "wands", "Torch", "TORCHES", "Torchs", "Staff", "Staves", "Stave", "Old Key"]);
  const records = [
    () => ["p", index(), "Owls"],
    () => ["c", index(), "Elf", "Wren", index(), 1, 2, 3],
    () => ["t", index(), type(), index(), 1, 2],
    () => ["a", index(), type(), index()],
    () => ["j", index(), type(), index(), 3, type(), random.below(2), type(), 1],
  ];
  const line = () =>
    pick(records)()
      .slice(0, random.below(8) === 0 ? random.between(2, 6) : undefined)
      .join(pick([":", ":", " : ", " : ", " : ", ",", "\t", " ", "|"]));
  const names = [index, () => "77", type, () => pick(["Rod", "rubies", "Axe, big", "Key 2", '"Staff"'])];

  let done = 0;
  for (let round = 0; round < 200; round++) {
    const editor = openEditor(CAMP + Array.from({ length: 14 }, line).join(pick(["\n", "\r\r\n"])));
    if (editor.language === undefined) continue;
    const starts = Array.from(editor.language.tokens(editor.file, { start: 0, end: 1000 }), (it) => it.start);
    for (let tries = 0; tries < 30; tries++) if (expectSafeRename(editor, pick(starts), pick(names)())) done++;
  }
  expect(done).toBeGreaterThan(500);
});
