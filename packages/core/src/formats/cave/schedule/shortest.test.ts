import { expect, test } from "vitest";
import { contendedParty } from "../../../../bench/caves.js";
import { caveSchedule } from "../../../index.js";

test("a pool of 30 jobs is proved though its weighty jobs alone would meet the bound", () => {
  const cave = { name: "cave", content: contendedParty(163, 30) };
  const [pool] = caveSchedule([cave], { order: "shortest", effort: 300_000 }).pools;
  expect(pool).toMatchObject({ makespan: 99, lowerBound: 99, optimal: true });
});
