import { expect, test } from "vitest";
import { contendedParty } from "../../../../bench/caves.js";
import { caveSchedule } from "../../../index.js";

test("a pool of 40 jobs is proved though its weighty jobs alone would meet the bound", () => {
  const cave = { name: "cave", content: contendedParty(1086, 40) };
  const [pool] = caveSchedule([cave], { order: "shortest", effort: 300_000 }).pools;
  expect(pool).toMatchObject({ makespan: 150, lowerBound: 150, optimal: true });
});
