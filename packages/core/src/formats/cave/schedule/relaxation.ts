// If jobs could be paused, the shortest schedule would be a linear programme: give each set of jobs that can run
// together some time, so that every job gets its duration. Its dual gives each job a weight such that no set that can
// run together weighs more than 1. Weight times duration, summed over any jobs, is then a lower bound for them.
// It is solved by the revised simplex method, with each entering set found by a small search (column generation).

import { itemAt } from "../../../base/item-at.js";
import type { Effort } from "./effort.js";
import type { Problem } from "./problem.js";

const TOLERANCE = 1e-9;
const PIVOTS_PER_JOB = 30;

export interface Relaxation {
  readonly weights: Float64Array;
  readonly bound: number;
}

/** The best weights found before the effort runs out. They are valid even if the programme was not solved. */
export function relax(problem: Problem, effort: Effort): Relaxation {
  const { size, durations } = problem;
  // The first basis runs every job alone.
  const inverse = Array.from({ length: size }, (_, row) => new Float64Array(size).fill(1, row, row + 1));
  const times = durations.slice();
  const duals = new Float64Array(size).fill(1);
  let best = { weights: new Float64Array(size), bound: 0 };

  for (let pivots = 0; pivots < PIVOTS_PER_JOB * size; pivots++) {
    const entering = heaviestSet(problem, duals, effort);
    if (entering === undefined) break;
    const weights = duals.map((dual) => (dual > TOLERANCE ? dual / entering.weight : 0));
    const bound = weights.reduce((sum, weight, job) => sum + weight * problem.durationOf(job), 0);
    if (bound > best.bound) best = { weights, bound };
    if (entering.weight <= 1 + TOLERANCE) break;

    const direction = inverse.map((row) => entering.jobs.reduce((sum, job) => sum + row[job]!, 0));
    const leaving = leavingRow(times, direction);
    if (leaving < 0) break;
    const pivot = itemAt(direction, leaving);
    const pivotRow = itemAt(inverse, leaving).map((value) => value / pivot);
    const step = itemAt(times, leaving) / pivot;
    direction.forEach((rate, row) => {
      subtract(itemAt(inverse, row), pivotRow, rate);
      times[row] = Math.max(0, itemAt(times, row) - step * rate);
    });
    inverse[leaving] = pivotRow;
    times[leaving] = step;
    subtract(duals, pivotRow, entering.weight - 1);
    effort.left -= (size * size) / 4;
  }
  return best;
}

function subtract(values: Float64Array, others: Float64Array, factor: number): void {
  if (factor !== 0) for (let at = 0; at < values.length; at++) values[at]! -= factor * others[at]!;
}

function leavingRow(times: Float64Array, direction: readonly number[]): number {
  let leaving = -1;
  let least = Number.POSITIVE_INFINITY;
  direction.forEach((rate, row) => {
    const ratio = itemAt(times, row) / rate;
    if (rate > TOLERANCE && ratio < least) [leaving, least] = [row, ratio];
  });
  return leaving;
}

/** The heaviest set of jobs that can run together; nothing if the effort runs out first. */
function heaviestSet(
  problem: Problem,
  weights: Float64Array,
  effort: Effort,
): { jobs: number[]; weight: number } | undefined {
  const weightOf = (job: number): number => weights[job]!;
  const byCreature = new Map<number, number[]>();
  for (const job of problem.jobs().sort((a, b) => weightOf(b) - weightOf(a) || a - b)) {
    if (weightOf(job) <= TOLERANCE) break;
    const creature = problem.creatureOf(job);
    byCreature.set(creature, [...(byCreature.get(creature) ?? []), job]);
  }
  const groups = [...byCreature.values()];
  // The most that the creatures from each one on could add.
  const promise = new Float64Array(groups.length + 1);
  for (let at = groups.length - 1; at >= 0; at--) {
    promise[at] = itemAt(promise, at + 1) + weightOf(itemAt(itemAt(groups, at), 0));
  }

  const free = problem.capacities.slice();
  const chosen: number[] = [];
  let best = { jobs: [] as number[], weight: TOLERANCE };
  function extend(from: number, weight: number): void {
    if (weight > best.weight) best = { jobs: [...chosen], weight };
    for (let at = from; at < groups.length && weight + promise[at]! > best.weight && !effort.exhausted; at++) {
      for (const job of groups[at]!) {
        if (weight + weightOf(job) + promise[at + 1]! <= best.weight) break;
        effort.left -= problem.stepsPerTest;
        if (!problem.fits(job, free)) continue;
        problem.take(job, free);
        chosen.push(job);
        extend(at + 1, weight + weightOf(job));
        chosen.pop();
        problem.release(job, free);
      }
    }
  }
  effort.left -= 16 * problem.size;
  extend(0, 0);
  return effort.exhausted ? undefined : best;
}
