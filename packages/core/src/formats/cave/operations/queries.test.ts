import { expect, test } from "vitest";
import { dedent, filesOf, render } from "../../../../test/helpers.js";
import { caveFind, caveTree, WORKER_LIMITS } from "../../../index.js";
import { FindResult, TreeResult } from "../results.js";

const CAVE = dedent(`
  p : 1 : Dawn Watch
  c : 2 : Elf : wren : 1 : 7 : 3 : 40
  c : 3 : Elf : Yarrow : 1 : 7 : 3 : 40 : 90
  c : 4 : Wood  Elf : Hob : 1 : 7 : 3 : 40 : 100
  c : 5 : Dragon : Cinder : 9 : 1 : 0 : 500
  t : 6 : Gold : 2 : 50 : 900
  t : 1 : Crown : 0 : 3 : 5000
  a : 7 : Torch : 2
  a : 8 : Knife : 2 : Edge
  j : 9 : Cut : 2 : 4 : Knives : 1
  j : 10 : Haunt : 77 : 4
  `);

test("the tree holds every record, loose ones at the cave's level", () => {
  expect(render("cave tree", CAVE).text).toBe(
    dedent(`
      cave
      ├─ party 1 "Dawn Watch"
      │  ├─ creature 2 Elf "wren": empathy 7, fear 3, capacity 40, load 50 (overloaded)
      │  │  ├─ treasure 6 Gold: weight 50, value 900
      │  │  ├─ artifact 7 Torch
      │  │  ├─ artifact 8 Knife "Edge"
      │  │  └─ job 9 "Cut": 4 s, needs 1 Knife
      │  ├─ creature 3 Elf "Yarrow": empathy 7, fear 3, capacity 40, age 90
      │  └─ creature 4 Wood Elf "Hob": empathy 7, fear 3, capacity 40, age 100
      ├─ creature 5 Dragon "Cinder": empathy 1, fear 0, capacity 500, names undefined party 9
      ├─ treasure 1 Crown: weight 3, value 5000
      └─ job 10 "Haunt": 4 s, needs nothing, impossible, names undefined creature 77
      `),
  );
  const json = JSON.parse(render("cave tree", CAVE, { output: "json" }).text);
  expect(TreeResult.parse(json)).toEqual(caveTree(filesOf(CAVE)));
  expect(json.loose).toMatchObject({
    creatures: [{ index: 5 }],
    treasures: [{ index: 1 }],
    artifacts: [],
    jobs: [{ index: 10 }],
  });
});

test.each([
  ["name", [4, 2, 3]],
  ["age", [3, 4, 2]],
  ["-age", [4, 3, 2]],
  ["-fear", [2, 3, 4]],
])("sorting by %s is stable, ignores case, and puts missing values last", (sortCreatures, order) => {
  expect(caveTree(filesOf(CAVE), { sortCreatures }).parties[0].creatures.map(({ index }) => index)).toEqual(order);
});

test("slashes stay in a name, in whatever order the records are read", () => {
  const crew = "c : 1 : Elf : A : 0 : 1 : 1 : 1\nc : 2 : Elf : B : 0 : 1 : 1 : 1\n";
  const { loose } = caveTree(filesOf(`${crew}j : 3 : Fish // Chips : 2 : 8\nj : 4 : Salt // Vinegar : 1 : 5\n`));
  expect(loose.creatures.map(({ jobs }) => jobs[0].name)).toEqual(["Salt // Vinegar", "Fish // Chips"]);
});

test("a broken creature stays in the tree when something hangs from it", () => {
  expect(caveTree(filesOf("c : 1 : Elf : A : 0 : x\nc : 2 : Elf\na : 3 : Wand : 1\n"))).toMatchObject({
    loose: { creatures: [{ index: 1, name: "A", empathy: null, broken: true, artifacts: [{ index: 3 }] }] },
    omitted: 2,
  });
});

test.each([
  [{ index: 1 }, ["party 1", "treasure 1"]],
  [{ index: "1", kind: "treasure,job" }, ["treasure 1"]],
  [{ name: "WREN" }, ["creature 2"]],
  [{ name: "wre" }, []],
  [{ search: "Wrén" }, ["creature 2"]],
  [{ type: "wood elves" }, ["creature 4"]],
  [{ type: "elf", name: "yarrow" }, ["creature 3"]],
  [{ type: "Torches" }, ["artifact 7"]],
])("finding %j", (options, expected) => {
  const { matches } = FindResult.parse(caveFind(filesOf(CAVE), options));
  expect(matches.map(({ kind, index }) => `${kind} ${index}`)).toEqual(expected);
});

test("a record past the length limit is refused, and one at it is printed", () => {
  const files = filesOf("p : 1 : Dawn Watch\n");
  expect(caveTree(files, {}, { ...WORKER_LIMITS, lineLength: 18 }).parties).toHaveLength(1);
  expect(() => caveTree(files, {}, { ...WORKER_LIMITS, lineLength: 17 })).toThrow("17 characters in one record");
});

test.each([
  ["Woman Lucy", [2]],
  [" luc  WOMEN ", [2]],
  ["wands", [3]],
  ["potions of healing", [4]],
  ["3", [3]],
  ["woman ash", []],
])("a search for %j finds %j", (search, indices) => {
  const text = "p:1:Crew\nc:2:Woman:Lucy:1:1:1:9\na:3:Wand:2:Ash\na:4:Potion of Healing:2\n";
  expect(caveFind(filesOf(text), { search }).matches.map(({ index }) => index)).toEqual(indices);
});
