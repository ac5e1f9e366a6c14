import type { Effort } from "./effort.js";
import { hasJob, type JobBits } from "./job-bits.js";
import type { Problem } from "./problem.js";
import { Team, type Teams } from "./teams.js";

const WIDTH = 20;
/** Drafts whose scores are this close have nearly always done the same work in another order, so one will do. */
const SAME_SCORE = 1e-12;

/** The start of a schedule, up to a time when jobs end. Its bits are the jobs that have started. */
export interface Draft extends JobBits {
  readonly before: Draft | undefined;
  /** The jobs that ran since the draft before. */
  readonly team: Team;
  readonly now: number;
  readonly waste: number;
  readonly score: number;
}

export interface Goal {
  /** Those that take time. */
  readonly jobs: JobBits;
  readonly teams: Teams;
  readonly span: number;
  readonly mostWaste: number;
}

/**
 * One pass through time, which goes on from only the best few drafts in each stretch.
 * It gives a whole schedule if it meets one, and otherwise the best of the drafts that got furthest.
 * It goes on when the effort runs out, since half a pass teaches nothing.
 */
export function sweep(problem: Problem, goal: Goal, effort: Effort): Draft {
  const { teams, span, mostWaste } = goal;
  const stretchesPerTick = Math.min(1, problem.size / span);
  // A draft is kept in a later stretch than the one before it, so there must be spare stretches at the end.
  const stretches = Array.from({ length: Math.ceil(span * stretchesPerTick) + problem.size + 2 }, (): Draft[] => []);
  const cuts = new Float64Array(stretches.length).fill(Number.NEGATIVE_INFINITY);
  let furthest: Draft = { low: 0, high: 0, before: undefined, team: new Team([], 0), now: 0, waste: 0, score: 0 };
  stretches[0]!.push(furthest);

  for (const [stretch, drafts] of stretches.entries()) {
    furthest = drafts[0] ?? furthest;
    for (const draft of drafts) {
      const { jobs } = draft.team;
      let runningOn = 0;
      let soonest = Number.POSITIVE_INFINITY;
      for (let at = 0; at < jobs.length; at++) {
        const left = timeLeft(problem, jobs[at]!, draft);
        if (left === 0) continue;
        runningOn |= 1 << at;
        soonest = Math.min(soonest, left);
      }
      if (runningOn === 0 && draft.low === goal.jobs.low && draft.high === goal.jobs.high) return draft;

      const moves = teams.movesAfter(draft.team, runningOn, effort);
      let steps = 16 + moves.length / 3;
      for (const move of moves) {
        if (((move.low & draft.low) | (move.high & draft.high)) !== 0) continue;
        const { team } = move;
        const elapsed = Math.min(move.shortest, soonest);
        const now = draft.now + elapsed;
        const waste = draft.waste + elapsed * team.waste;
        if (now > span || waste > mostWaste) continue;
        const score = draft.score + elapsed * team.gain;
        const later = Math.max(stretch + 1, Math.floor(now * stretchesPerTick + 0.5));
        steps++;
        if (score <= cuts[later]!) continue;
        const next = {
          low: draft.low | move.low,
          high: draft.high | move.high,
          before: draft,
          team,
          now,
          waste,
          score,
        };
        cuts[later] = keepBest(stretches[later]!, next);
        steps += 4;
      }
      effort.left -= steps;
    }
  }
  return furthest;
}

export function timeLeft(problem: Problem, job: number, draft: Draft): number {
  return Math.max(0, startOf(job, draft) + problem.durationOf(job) - draft.now);
}

/** A job that has not started is taken to start now. */
export function startOf(job: number, draft: Draft): number {
  let earlier = draft;
  while (hasJob(earlier, job)) earlier = earlier.before!;
  return earlier.now;
}

/** Adds to `drafts`, which stay in order with the best first, and gives the score that the next one must beat. */
function keepBest(drafts: Draft[], draft: Draft): number {
  let place = drafts.length;
  while (place > 0 && drafts[place - 1]!.score < draft.score - SAME_SCORE) place--;
  if (place === 0 || drafts[place - 1]!.score > draft.score + SAME_SCORE) {
    for (let at = Math.min(drafts.length, WIDTH - 1); at > place; at--) drafts[at] = drafts[at - 1]!;
    drafts[place] = draft;
  }
  return drafts.length < WIDTH ? Number.NEGATIVE_INFINITY : drafts[WIDTH - 1]!.score;
}
