import { expect, test } from "vitest";
import { contendedParty } from "../../../../bench/caves.js";
import { caveSchedule } from "../../../index.js";

test("a pool of 30 jobs is proved though its weighty jobs alone would meet the bound", () => {
  const cave = { name: "cave", content: contendedParty(163, 30) };
  const [pool] = caveSchedule([cave], { order: "shortest", effort: 600_000 }).pools;
  expect(pool).toMatchObject({ makespan: 99, lowerBound: 99, optimal: true });
});

test.each([
  ["only conflicts raise its bound", 5400, 114],
  ["only the beam search meets its bound", 5283, 85],
])("a pool of 40 jobs is proved when %s", (_, seed, makespan) => {
  const [pool] = caveSchedule([{ name: "cave", content: contendedParty(seed, 40) }], { order: "shortest" }).pools;
  expect(pool).toMatchObject({ makespan, optimal: true });
});
