import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../../test/helpers.js";
import { BeamSearch } from "./beam-search.js";
import { refuteByConflicts } from "./conflict-search.js";
import { Core } from "./core.js";
import { dispatch } from "./dispatch.js";
import { Effort } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import { Problem } from "./problem.js";
import { Programme } from "./programme.js";
import { relax } from "./relaxation.js";

const CAPACITIES = Int32Array.of(1, 1, 1, 1, 1, 4, 5);
const endless = () => new Effort(Number.POSITIVE_INFINITY);

const problemsOf = (minLength, maxLength, leastTime = 1) =>
  fc
    .array(fc.tuple(fc.integer({ min: leastTime, max: 9 }), fc.nat(4), fc.nat(3), fc.nat(3)), {
      minLength,
      maxLength,
      size: "max",
    })
    .map(
      (jobs) =>
        new Problem(
          Float64Array.from(jobs, ([time]) => time),
          CAPACITIES,
          Int32Array.from({ length: jobs.length + 1 }, (_, job) => 3 * job),
          Int32Array.from(jobs.flatMap(([, creature]) => [creature, 5, 6])),
          Int32Array.from(jobs.flatMap(([, , wands, ropes]) => [1, wands, ropes])),
        ),
    );
const problems = problemsOf(7, 9);

/** Starts the jobs in every order, each as soon as it fits after the one before. */
function leastMakespan(problem) {
  let best = problem.makespan(dispatch(problem, problem.jobs(), endless()));
  function extend(now, running, left) {
    if (left.length === 0) best = Math.max(...running.map(([, end]) => end));
    for (const job of left) {
      const free = CAPACITIES.slice();
      for (const [other] of running) problem.take(other, free);
      const rest = running.toSorted((a, b) => a[1] - b[1]);
      let start = now;
      while (!problem.fits(job, free)) {
        start = rest[0][1];
        problem.release(rest.shift()[0], free);
      }
      rest.push([job, start + problem.durations[job]]);
      if (rest.every(([, end]) => end < best))
        extend(
          start,
          rest,
          left.filter((other) => other !== job),
        );
    }
  }
  extend(0, [], [...problem.jobs()]);
  return best;
}

// Most small pools are settled by their bounds, so the search's own pruning is tested apart from them.
const retimed = (problem, timeOf) => Problem.of({ ...problem, durations: problem.durations.map(timeOf) });

test("the search finds the least makespan and refutes anything shorter, with or without weights and sets", () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const least = leastMakespan(problem);
      const { weights, bound } = relax(problem, endless());
      expect(problem.roundBound(bound)).toBeLessThanOrEqual(least);
      for (const search of [
        new ExactSearch(problem, weights, Programme.of(problem, endless())),
        new ExactSearch(problem, weights),
        new ExactSearch(problem, new Float64Array(problem.size)),
      ]) {
        // What it learns from a refutation, or from a search that is cut short, must not hide a schedule.
        expect(search.search(least, endless())).toBe("none");
        for (const steps of [100, 1000, 3000]) expect(search.search(least + 1, new Effort(steps))).not.toBe("none");
        expect(search.search(least + 1, endless())).toBe("found");
        expect(problem.makespan(search.starts)).toBe(least);
        expect(search.search(least, endless())).toBe("none");
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test("the programme's proofs hold when times are billions of ticks", () => {
  fc.assert(
    fc.property(problems, (small) => {
      const problem = retimed(small, (time, job) => time * 1e9 + job);
      const least = leastMakespan(problem);
      const search = new ExactSearch(problem, relax(problem, endless()).weights, Programme.of(problem, endless()));
      expect(search.search(least, endless())).toBe("none");
      expect(search.search(least + 1, endless())).toBe("found");
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test("a core refutes what the relaxation does, and grows until it has a schedule of the least makespan", () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const { weights, bound } = relax(problem, endless());
      const core = new Core(problem, weights);
      const least = leastMakespan(problem);
      expect(core.search(problem.roundBound(bound), endless())).toBe("none");
      expect(problem.makespan(core.search(least + 1, endless()))).toBe(least);
      expect(core.search(least, endless())).toBe("none");
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test("ordering the blocks hides no schedule that a search without that rule finds", () => {
  fc.assert(
    fc.property(problemsOf(10, 13), (problem) => {
      const { weights, bound } = relax(problem, endless());
      const ordered = new ExactSearch(problem, weights, Programme.of(problem, endless()));
      const unordered = new ExactSearch(problem, weights);
      let below = problem.roundBound(bound);
      while (unordered.search(below, endless()) === "none") below++;
      expect(ordered.search(below - 1, endless())).toBe("none");
      for (const steps of [2000, 4000, 8000]) expect(ordered.search(below, new Effort(steps))).not.toBe("none");
      expect(ordered.search(below, endless())).toBe("found");
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("conflicts refute spans that the relaxation allows, and hide no schedule from the search that follows", () => {
  let gains = 0;
  fc.assert(
    fc.property(problemsOf(8, 12), (problem) => {
      const { weights, bound } = relax(problem, endless());
      const plain = new ExactSearch(problem, weights);
      let least = problem.roundBound(bound);
      while (plain.search(least + 1, endless()) === "none") least++;
      const programme = Programme.of(problem, endless());
      if (least > problem.roundBound(bound) && refuteByConflicts(programme, least, endless())) gains++;
      expect(refuteByConflicts(programme, least + 1, endless())).toBe(false);
      expect(new ExactSearch(problem, weights, programme).search(least + 1, endless())).toBe("found");
    }),
    { ...SEEDED, numRuns: 300 },
  );
  expect(gains).toBeGreaterThan(5);
});

test.each([1, 1e6])("the beam search gives shorter schedules in which every job fits, with ticks of 1/%d", (scale) => {
  let improvements = 0;
  fc.assert(
    fc.property(problemsOf(26, 36, 0), (coarse) => {
      const problem = retimed(coarse, (time, job) => time * (scale + (job % scale)));
      const first = problem.makespan(dispatch(problem, problem.jobs(), endless()));
      const starts = new BeamSearch(problem, Programme.of(problem, endless())).search(first, new Effort(2_000_000));
      if (starts === undefined) return;
      improvements++;
      expect(problem.makespan(starts)).toBeLessThan(first);
      for (const now of starts) {
        const free = CAPACITIES.slice();
        for (const job of problem.jobs())
          if (starts[job] <= now && now < problem.endOf(job, starts)) problem.take(job, free);
        expect(Math.min(now, ...free)).toBeGreaterThanOrEqual(0);
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
  expect(improvements).toBeGreaterThan(12);
});
