import { expect, test } from "vitest";
import { expectToReplay, fewestStuck } from "../../../../test/deadlock.js";
import { filesOf, render } from "../../../../test/helpers.js";
import { Random } from "../../../base/random.js";
import { caveSchedule } from "../../../index.js";
import { ScheduleResult } from "../results.js";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each job is its creature, then its list: `1 Rope:1 Lamp:2`. */
function poolOf(held, ...rows) {
  const jobs = rows.map((row, at) => {
    const [creature, ...entries] = row.split(" ");
    const list = entries.map((entry) => entry.split(":")).map(([type, count]) => [type, Number(count)]);
    return { line: at + 1, creature, list };
  });
  return { held, jobs };
}

function caveOf({ held, jobs }) {
  const creatures = [...new Set(jobs.map(({ creature }) => creature))];
  return [
    ...jobs.map(({ line, creature, list }) => ["j", 100 + line, "Dig", creature, 1, ...list.flat()].join(" : ")),
    "p : 1 : Crew",
    ...creatures.map((creature) => `c : ${creature} : Elf : E : 1 : 1 : 1 : 1`),
    ...Object.entries(held).flatMap(([type, count]) => times(count, () => `a : 1 : ${type} : ${creatures[0]}`)),
    "",
  ].join("\n");
}

/** Every deadlock that a test meets is replayed. */
function verdictOn(pool) {
  const [verdict] = ScheduleResult.parse(caveSchedule(filesOf(caveOf(pool)))).pools;
  if (verdict.deadlock) expectToReplay(pool, verdict.deadlock);
  return verdict;
}

const textOf = (pool) => render("cave schedule", caveOf(pool)).text;

function randomPool(random, { types, mostHeld, creatures, jobs, entries, mostNeed }) {
  const names = times(types, (at) => `Rune${at}`);
  const held = Object.fromEntries(names.map((name) => [name, random.between(1, mostHeld)]));
  const entry = () => `${random.pick(names)}:${random.below(8) === 0 ? 0 : random.between(1, mostNeed)}`;
  const row = () => [random.between(1, creatures), ...times(entries, entry)].join(" ");
  return poolOf(held, ...times(jobs, row), "1");
}

test.each([
  { types: 4, mostHeld: 1, creatures: 9, jobs: 6, entries: 2, mostNeed: 1 },
  { types: 3, mostHeld: 3, creatures: 4, jobs: 5, entries: 3, mostNeed: 1 },
  { types: 2, mostHeld: 6, creatures: 4, jobs: 4, entries: 2, mostNeed: 3 },
  { types: 3, mostHeld: 5, creatures: 3, jobs: 6, entries: 3, mostNeed: 2 },
])("the verdict and the size equal those of a walk through every state: %j", (shape) => {
  const sizes = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const pool = randomPool(new Random(seed), shape);
    const fewest = fewestStuck(pool);
    const { deadlock, deadlockFree } = verdictOn(pool);
    expect([deadlockFree, deadlock?.jobs.length ?? Infinity], caveOf(pool)).toEqual([fewest === Infinity, fewest]);
    expect(deadlock?.smallest).not.toBe(false);
    sizes.add(fewest);
  }
  expect([...sizes]).toEqual(expect.arrayContaining([2, 3, Infinity]));
});

test.each([
  ["a creature does one job at a time", { Rope: 2 }, ["1 Rope:2", "1 Rope:2"], true],
  ["two jobs can split a type", { Rope: 2 }, ["1 Rope:2", "2 Rope:2"], false],
  ["a type that both take first guards the rest", { Key: 1, Rope: 2 }, ["1 Key:1 Rope:2", "2 Key:1 Rope:2"], true],
  ["a need of 0 guards nothing", { Key: 1, Rope: 2 }, ["1 Key:0 Rope:2", "2 Key:1 Rope:2"], false],
  ["an impossible job never starts", { Rope: 2 }, ["1 Rope:2", "2 Rope:3"], true],
  ["a type listed twice is taken twice", { Key: 1, Rope: 2 }, ["1 Rope:1 Key:1 Rope:1", "2 Rope:1 Key:1"], false],
  ["the same type listed once is not", { Key: 1, Rope: 2 }, ["1 Rope:2 Key:1", "2 Rope:1 Key:1"], true],
])("%s", (_, held, rows, free) => {
  expect(verdictOn(poolOf(held, ...rows)).deadlockFree).toBe(free);
});

function ringOf(size, closed = true) {
  const held = Object.fromEntries(times(size, (at) => [`Rune${at}`, 1]));
  return poolOf(held, ...times(closed ? size : size - 1, (at) => `${at + 1} Rune${at}:1 Rune${(at + 1) % size}:1`));
}

test("a ring of any length is found, and is safe with one link gone", () => {
  expect(verdictOn(ringOf(5000)).deadlock.jobs).toHaveLength(5000);
  expect(verdictOn(ringOf(5000, false)).deadlockFree).toBe(true);
  expect(textOf(ringOf(9))).toContain("jobs 101, 102, 103, 104, 105, 106 and 3 more over");
});

test("many like jobs behind a scarce type are decided", () => {
  const rows = times(2000, (at) => `${at + 1} Key:1 Rope:2`);
  expect(verdictOn(poolOf({ Key: 30, Rope: 31 }, ...rows)).deadlockFree).toBe(true);
  expect(verdictOn(poolOf({ Key: 30, Rope: 30 }, ...rows)).deadlock).toMatchObject({ smallest: true });
});

test("the text gives the steps, and a large count is one step", () => {
  expect(textOf(poolOf({ Lamp: 2, Rope: 9000 }, "1 Lamp:1 Ropes:6000", "2 rope:7000"))).toContain(
    [
      "  deadlock: a program that takes artifacts one at a time can hang with jobs 101 and 102 over 9000 Ropes",
      "    1. Job 101 (Dig, line 1) takes 1 Lamp, then 5999 Ropes. Next it needs 1 Rope.",
      "    2. Job 102 (Dig, line 2) takes 3001 Ropes. Next it needs 1 Rope.",
      "    3. Each job now asks for its next artifact. None is free, so they all wait forever.\n",
    ].join("\n"),
  );
  expect(textOf(ringOf(3, false))).toContain("deadlock: proved impossible");
});

test("a search that runs out says so, and claims nothing", () => {
  // A hang would need even numbers of Keys that add up to an odd one, which the search finds out only by trying.
  const rows = times(60, (at) => `${at + 1} Key:${2 * at + 2} Rope:${2 * at + 3}`);
  const pool = poolOf({ Key: 1001, Rope: 1001 }, ...rows);
  expect(verdictOn(pool)).toMatchObject({ deadlock: null, deadlockFree: null });
  expect(textOf(pool)).toContain("deadlock: not ruled out: the search ran out of steps");
});
