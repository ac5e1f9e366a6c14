import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filesOf, render, SEEDED } from "../../../../test/helpers.js";
import { caveSample, caveSchedule, WORKER_LIMITS } from "../../../index.js";
import { ScheduleResult } from "../results.js";

const TYPES = ["Wand", "Rope", "Torch"];

/** Times are in tenths, so that the reference solutions below can count exactly. */
const pools = (mostJobs, tenths = fc.constantFrom(0, 1, 2, 3, 10, 20, 30, 50, 70)) =>
  fc.tuple(...TYPES.map(() => fc.integer({ min: 1, max: 4 }))).chain((held) =>
    fc.record({
      held: fc.constant(held),
      jobs: fc.array(fc.record({ creature: fc.nat(3), tenths, needs: fc.tuple(...held.map((have) => fc.nat(have))) }), {
        minLength: mostJobs - 3,
        maxLength: mostJobs,
      }),
    }),
  );

function caveOf({ held, jobs }) {
  return [
    "p : 1 : Crew",
    ...[0, 1, 2, 3].map((creature) => `c : ${creature + 1} : Elf : E${creature} : 1 : 1 : 1 : 1`),
    ...held.flatMap((count, type) => Array(count).fill(`a : 1 : ${TYPES[type]} : 1`)),
    ...jobs.map(
      (job, at) =>
        `j : ${at} : J : ${job.creature + 1} : ${job.tenths / 10}` +
        job.needs.map((need, type) => ` : ${TYPES[type]} : ${need}`).join(""),
    ),
    "",
  ].join("\n");
}

const schedule = (text, options = {}) => caveSchedule(filesOf(text), options);
const startsOf = (pool) => pool.jobs.toSorted((a, b) => a.index - b.index).map(({ start }) => Math.round(start * 10));

function fitTogether({ held }, jobs) {
  const enough = held.every((have, type) => jobs.reduce((sum, job) => sum + job.needs[type], 0) <= have);
  return enough && new Set(jobs.map(({ creature }) => creature)).size === jobs.length;
}

function isValid(pool, placed) {
  return placed.every(({ start: now }) =>
    fitTogether(
      pool,
      placed.filter(({ start, tenths }) => start <= now && now < start + tenths),
    ),
  );
}

/** Tries every order, with each job as early as it can go. */
function bruteForce(pool, placed = [], left = pool.jobs) {
  const ends = [0, ...placed.map(({ start, tenths }) => start + tenths)].sort((a, b) => a - b);
  if (left.length === 0) return ends.at(-1);
  const outcomes = left.map((job, at) => {
    const start = ends.find((start) => isValid(pool, [...placed, { ...job, start }]));
    return bruteForce(pool, [...placed, { ...job, start }], left.toSpliced(at, 1));
  });
  return Math.min(...outcomes);
}

function plainFileOrder(pool) {
  const starts = [];
  let running = [];
  for (let now = 0; Object.keys(starts).length < pool.jobs.length; ) {
    pool.jobs.forEach((job, at) => {
      if (at in starts || !fitTogether(pool, [...running, job])) return;
      starts[at] = now;
      running.push({ ...job, end: now + job.tenths });
    });
    now = Math.min(...running.map(({ end }) => end));
    running = running.filter(({ end }) => end > now);
  }
  return starts;
}

describe("properties", () => {
  test("file order equals the plain loop", () => {
    fc.assert(
      fc.property(
        pools(25),
        (pool) => void expect(startsOf(schedule(caveOf(pool)).pools[0])).toEqual(plainFileOrder(pool)),
      ),
      SEEDED,
    );
  });

  test("on tiny pools the shortest equals brute force, and is proved", () => {
    fc.assert(
      fc.property(pools(6), (pool) => {
        const best = bruteForce(pool) / 10;
        expect(schedule(caveOf(pool), { order: "shortest" }).pools[0]).toMatchObject({
          makespan: best,
          lowerBound: best,
          optimal: true,
        });
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });

  test("at any effort a schedule is valid, each wait has a cause, and shortest is no worse than file order", () => {
    fc.assert(
      fc.property(pools(16), fc.constantFrom(0, 50, 1000, 50_000), (pool, effort) => {
        const [inOrder, shortest] = ["file-order", "shortest"].map(
          (order) => schedule(caveOf(pool), { order, effort }).pools[0],
        );
        for (const result of [inOrder, shortest]) {
          expect(result.jobs.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...pool.jobs.keys()]);
          expect(
            isValid(
              pool,
              startsOf(result).map((start, at) => ({ ...pool.jobs[at], start })),
            ),
          ).toBe(true);
          for (const { start, waitsFor } of result.jobs) expect(waitsFor === null).toBe(start === 0);
          expect(result.lowerBound).toBeLessThanOrEqual(shortest.makespan);
          expect(result.optimal).toBe(result.lowerBound === result.makespan);
        }
        expect(shortest.makespan).toBeLessThanOrEqual(inOrder.makespan);
      }),
      SEEDED,
    );
  });
});

const job = (creature, tenths, needs) => ({ creature, tenths, needs });

test("a wait names its cause, and the pool its bottleneck", () => {
  const text = caveOf({ held: [1, 1, 1], jobs: [job(0, 50, [1, 0, 0]), job(0, 10, [0, 0, 0]), job(1, 30, [1, 1, 0])] });
  expect(ScheduleResult.parse(schedule(text)).pools[0]).toMatchObject({
    bottleneck: { kind: "artifact", name: "Wand", use: 1 },
    deadlock: null,
    jobs: [
      { waitsFor: null },
      { waitsFor: { creature: true, artifacts: [] } },
      { waitsFor: { creature: false, artifacts: ["Wand"] } },
    ],
  });
});

test("lone creatures have pools of their own, and impossible jobs are listed", () => {
  expect(
    schedule("c : 1 : Elf : A : 0 : 1 : 1 : 1\nj : 2 : Nap : 1 : 1e-12\nj : 3 : Zap : 1 : 4 : Wand : 1\n", {
      order: "shortest",
    }),
  ).toMatchObject({
    makespan: 1e-12,
    pools: [{ party: null, creature: 1, optimal: true }],
    impossible: [{ index: 3 }],
  });
});

test("the same input gives the same schedule, and effort has a limit", () => {
  const text = caveSample({ contention: true });
  expect(schedule(text, { order: "shortest", effort: 20_000 })).toEqual(
    schedule(text, { order: "shortest", effort: 20_000 }),
  );
  expect(() => caveSchedule(filesOf(text), { effort: 10_000_001 }, WORKER_LIMITS)).toThrow("10,000,000");
});

test("the chart has a bar for each job, and names stay text", () => {
  const { text } = render(
    "cave schedule",
    "c : 1 : Elf : <b>&\x01 : 0 : 1 : 1 : 1\nj : 2 : <script> : 1 : 0\nj : 3 : Nap : 1 : 2\n",
    { output: "svg" },
  );
  expect(text.match(/data-line="\d"/g)).toEqual(['data-line="2"', 'data-line="3"']);
  expect(text).toContain("&#60;b&#62;&#38;\ufffd");
  expect(text).not.toMatch(/<script|NaN/);
});

test("one party can be scheduled alone", () => {
  expect(schedule(caveSample(), { party: 10001 }).pools).toEqual([schedule(caveSample()).pools[1]]);
  expect(() => schedule(caveSample(), { party: 7 })).toThrow("no party 7");
});

test("the text names the creature and the artifacts that a job waits for", () => {
  const text = "c : 1 : Elf : Aron : 0 : 1 : 1 : 1\na : 2 : Sword : 1\nj : 3 : Cut : 1 : 5 : Swords : 1\n";
  expect(render("cave schedule", `${text}j : 4 : Slash : 1 : 5 : Swords : 1\n`).text).toContain("Aron and 1 Sword\n");
});

test("a pool tells how many artifacts are free from each time on", () => {
  const text = "p:1:Crew\nc:2:Elf:Ann:1:1:1:9\na:3:Wand:2\na:4:Wand:2\nj:5:A:2:0.1:Wands:2\nj:6:B:2:0.2:Wand:1\n";
  const changes = [
    { time: 0, free: 0 },
    { time: 0.1, free: 1 },
    { time: 0.3, free: 2 },
  ];
  expect(schedule(text).pools[0].artifacts).toEqual([{ type: "Wand", count: 2, changes }]);
});
