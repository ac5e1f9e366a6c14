// The sentences that the text output and the chart share.

import type { Streamed } from "../../../base/lazy.js";
import { clipped, listed } from "../../../base/words.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { quantity } from "../model/artifact-types.js";
import type { DeadlockStep, DeadlockVerdict, PoolSchedule } from "../results.js";
import type { Order, PoolPlan } from "./plan.js";
import type { Start } from "./waits.js";

export function makespanInWords({ makespan, lowerBound, optimal }: Streamed<PoolSchedule>, order: Order): string {
  if (optimal) return `takes ${makespan} s, which is the shortest possible`;
  if (order === "file-order") return `takes ${makespan} s in file order`;
  return `takes ${makespan} s; the shortest possible is at least ${lowerBound} s`;
}

export function bottleneckInWords({ bottleneck: { kind, name, use } }: Streamed<PoolSchedule>): string {
  return `${clipped(name)}, ${kind === "creature" ? "busy" : "in use"} ${Math.round(use * 100)}% of the time`;
}

/** The verdict in one line. */
export function deadlockInWords({ deadlock, deadlockFree }: Streamed<DeadlockVerdict>): string {
  if (deadlockFree) return "proved impossible for a program that takes artifacts one at a time, in the listed order";
  if (deadlock === null)
    return "not ruled out: the search ran out of steps before it found one or proved there is none";
  const named = (items: readonly (string | number)[]): string => listed(items, "and", CAVE_CUTOFFS.deadlockNames.value);
  const stakes = named(Array.from(deadlock.types, ({ type, have }) => quantity(have, clipped(type))));
  return `a program that takes artifacts one at a time can hang with jobs ${named([...deadlock.jobs])} over ${stakes}`;
}

/** Numbered lines that lead to the deadlock, if there is one. */
export function* replayInWords({ deadlock }: Streamed<DeadlockVerdict>): Iterable<string> {
  if (deadlock === null) return;
  let number = 1;
  for (const step of deadlock.steps) yield `${number++}. ${stepInWords(step)}`;
  yield `${number}. Each job now asks for its next artifact. None is free, so they all wait forever.`;
}

function stepInWords({ index, name, line, takes, waitsFor }: Streamed<DeadlockStep>): string {
  const taken = Array.from(takes, ({ type, count }) => quantity(count, clipped(type))).join(", then ");
  const job = `Job ${index} (${name ? `${clipped(name)}, ` : ""}line ${line})`;
  return `${job} takes ${taken || "only its creature"}. Next it needs ${quantity(1, clipped(waitsFor))}.`;
}

/** `Aron and 1 Sword`: the creature, and how many the job needs of each type that it lacked. */
export function waitInWords({ workload }: PoolPlan, { lacked }: Start): string {
  const names = lacked.map(
    ({ resource, amount }) => workload.creatureName(resource) ?? workload.quantity(amount, resource),
  );
  return listed(names, "and", CAVE_CUTOFFS.waitsNamed.value);
}
