// Runs jobs as a threaded program would: whenever jobs end, it goes through the waiting ones in order and starts each
// that fits. To avoid trying every job every time, a waiting job is parked on the one need that last stopped it, and is
// tried again only while that need can be met. Of jobs with the very same needs, only the first waits at all.

import TinyQueue from "tinyqueue";
import type { Effort } from "./effort.js";
import { type Line, Lines } from "./lines.js";
import type { Problem } from "./problem.js";

/** Trying a job moves it between heaps, which costs more than a simple step. */
const STEPS_PER_TRY = 8;
const HASH_FACTOR = 0x01000193;

/** Each job's start, or nothing if the effort runs out. */
export function dispatch(problem: Problem, order: Int32Array, effort: Effort): Float64Array | undefined {
  const starts = new Float64Array(problem.size);
  const free = problem.capacities.slice();
  const lines = new Lines(problem);
  const endOf = (job: number): number => problem.endOf(job, starts);
  const running = new TinyQueue<number>([], (a, b) => endOf(a) - endOf(b));
  // A line gains jobs only when its need cannot be met, and is then dropped from here as soon as it comes up.
  const firstOfCalled = new TinyQueue<number>();
  const calledLineOf = new Array<Line>(order.length);
  const { nextTwin, isLaterTwin } = twinsIn(problem, order);
  let now = 0;

  function tryToStart(place: number): void {
    const job = order[place]!;
    const blocked = problem.blockedUse(job, free);
    effort.left -= STEPS_PER_TRY + problem.firstUseOf(job + 1) - problem.firstUseOf(job);
    if (blocked >= 0) {
      lines.forUse(blocked).waiting.push(place);
      return;
    }
    problem.take(job, free);
    starts[job] = now;
    running.push(job);
    const twin = nextTwin[place];
    if (twin) lines.forUse(problem.firstUseOf(job)).waiting.push(twin);
  }

  function canMeet({ resource, amount }: Line): boolean {
    return (free[resource] ?? 0) >= amount;
  }

  function call(line: Line): void {
    const first = line.waiting.peek();
    if (line.called || first === undefined || !canMeet(line)) return;
    line.called = true;
    calledLineOf[first] = line;
    firstOfCalled.push(first);
  }

  for (let place = 0; place < order.length; place++) if (!isLaterTwin[place]) tryToStart(place);
  for (let next = running.peek(); next !== undefined; next = running.peek()) {
    if (effort.exhausted) return undefined;
    now = endOf(next);
    for (let job = running.peek(); job !== undefined && endOf(job) === now; job = running.peek()) {
      running.pop();
      problem.release(job, free);
      for (let use = problem.firstUseOf(job); use < problem.firstUseOf(job + 1); use++) {
        const waiting = lines.ofResource(problem.resourceOf(use));
        effort.left -= waiting.length;
        for (const line of waiting) call(line);
      }
    }
    for (let first = firstOfCalled.pop(); first !== undefined; first = firstOfCalled.pop()) {
      const line = calledLineOf[first]!;
      line.called = false;
      const place = canMeet(line) ? line.waiting.pop() : undefined;
      if (place !== undefined) tryToStart(place);
      call(line);
    }
  }
  return starts;
}

/** Chains, by their places in the order, the jobs that have the same creature and the same needs. */
function twinsIn(problem: Problem, order: Int32Array): { nextTwin: Int32Array; isLaterTwin: Uint8Array } {
  const nextTwin = new Int32Array(order.length);
  const isLaterTwin = new Uint8Array(order.length);
  const latestByHash = new Map<number, number>();
  for (let place = 0; place < order.length; place++) {
    const job = order[place]!;
    const hash = hashOfUses(problem, job);
    const earlier = latestByHash.get(hash);
    latestByHash.set(hash, place);
    // A twin that is missed merely waits on its own.
    if (earlier === undefined || !problem.haveSameUses(job, order[earlier]!)) continue;
    nextTwin[earlier] = place;
    isLaterTwin[place] = 1;
  }
  return { nextTwin, isLaterTwin };
}

function hashOfUses(problem: Problem, job: number): number {
  let hash = 0;
  for (let use = problem.firstUseOf(job); use < problem.firstUseOf(job + 1); use++) {
    hash = Math.imul(Math.imul(hash + problem.resourceOf(use), HASH_FACTOR) + problem.amountOf(use), HASH_FACTOR);
  }
  return hash;
}
