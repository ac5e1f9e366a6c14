import { readFileSync } from "node:fs";
import { join } from "node:path";
import { caveSchedule, type ScheduleResult } from "../src/index.js";
import { contendedParty, courseLikeCave } from "./caves.js";
import { milliseconds, show } from "./measure.js";

const POOLS_PER_SIZE = 400;
/** The search was tuned on lower seeds. */
const FIRST_SEED = 30_000;
const PERCENT_TO_PROVE = new Map([
  [20, 100],
  [30, 95],
  [40, 95],
  [50, 85],
]);

function timed(
  content: string,
  order: "file-order" | "shortest" = "shortest",
): { time: number; pools: ScheduleResult["pools"] } {
  let pools: ScheduleResult["pools"] = [];
  const time = milliseconds(() => {
    pools = caveSchedule([{ name: "cave", content }], { order }).pools;
  });
  return { time, pools };
}

export function benchCaveSchedule(): void {
  const corpus = process.env.LORECHECK_CORPUS;
  if (corpus) {
    const lines = readFileSync(join(corpus, "cave/contended.jsonl"), "utf8").trim().split("\n");
    const runs = lines.map((line) => timed(JSON.parse(line).text));
    show(
      `corpus: contended caves proved, of ${runs.length}`,
      runs.filter(({ pools }) => pools[0]!.optimal).length,
      "",
      { least: runs.length },
    );
    show("corpus: the slowest of them, with no warm-up", Math.max(...runs.map(({ time }) => time)), "ms", {
      most: 100,
    });
  }
  for (const [jobs, least] of PERCENT_TO_PROVE) {
    const runs = Array.from({ length: POOLS_PER_SIZE }, (_, seed) => timed(contendedParty(FIRST_SEED + seed, jobs)));
    const gaps = runs.map(({ pools: [pool] }) => 100 * (pool!.makespan / pool!.lowerBound - 1));
    show(
      `${jobs} jobs: share of ${POOLS_PER_SIZE} pools proved`,
      (100 * gaps.filter((gap) => gap === 0).length) / POOLS_PER_SIZE,
      "%",
      { least },
    );
    show(`${jobs} jobs: widest gap to the bound`, Math.max(...gaps), "%", { most: 5 });
    show(`${jobs} jobs: mean`, runs.reduce((sum, { time }) => sum + time, 0) / runs.length, "ms");
    show(`${jobs} jobs: slowest`, Math.max(...runs.map(({ time }) => time)), "ms");
  }
  const large = { "10 MB cave": courseLikeCave(10e6), "one party, 10,000 jobs": contendedParty(1, 10_000, 20) };
  for (const [name, cave] of Object.entries(large)) {
    const [inOrder, shortest] = [timed(cave, "file-order"), timed(cave)];
    show(`${name}: file order`, inOrder.time, "ms");
    show(`${name}: shortest / file order`, shortest.time / inOrder.time, "times");
    show(
      `${name}: pools proved`,
      (100 * shortest.pools.filter(({ optimal }) => optimal).length) / shortest.pools.length,
      "%",
    );
  }
}
