// No one search suits every pool, so they take turns.

import { BeamSearch } from "./beam-search.js";
import { refuteByConflicts } from "./conflict-search.js";
import { Core } from "./core.js";
import { type Effort, lengthOfRound } from "./effort.js";
import { ExactSearch } from "./exact-search.js";
import type { Gap } from "./gap.js";
import type { Problem } from "./problem.js";
import { Programme } from "./programme.js";

const ROUND_STEPS = 200_000;
/** The bound is usually the answer, and aiming at it prunes hardest. Times with decimals need a little more. */
const LOW_AIM = 1 / 16;
const HALFWAY = 1 / 2;

/** One step of a search, which says whether it is worth another. */
export type Attempt = (effort: Effort) => boolean;

interface Turn {
  readonly attempt: Attempt;
  /** Of a round's steps. */
  readonly share: number;
  /** By default it takes part in every round. */
  readonly isDue?: (round: number) => boolean;
}

/** Most pools are settled in the first round, which leaves out the searches that take long to set up. */
const isLater = (round: number): boolean => round > 1;
/** Rounds 2, 16, 128 and so on. The conflict search keeps little between turns, so it needs few, and long ones. */
const isRare = (round: number): boolean => round === 2 || (round > 2 && isRare(round / 8));

/** Works on a small pool's gap until it closes or the effort runs out. `weights` are those of its relaxation. */
export function closeInRounds(problem: Problem, gap: Gap, weights: Float64Array, local: Attempt, effort: Effort): void {
  const programme = effort.lend(effort.left / 4, (part) => Programme.of(problem, part));
  const exact = new ExactSearch(problem, weights, programme);
  const exactly = (share: number): Attempt =>
    aiming(gap, share, (below, part) => {
      const result = exact.search(below, part);
      return result === "found" ? exact.starts.slice() : result;
    });
  const turns: Turn[] = [{ attempt: local, share: programme ? 1 / 8 : 1 }];
  if (problem.integral) {
    const core = new Core(problem, weights);
    turns.push({ attempt: aiming(gap, LOW_AIM, (below, part) => core.search(below, part)), share: 1 / 2 });
  }
  turns.push({ attempt: exactly(HALFWAY), share: programme ? 1 / 16 : 5 / 4 });
  if (programme) {
    const byConflicts = aiming(gap, LOW_AIM, (below, part) =>
      refuteByConflicts(programme, below, part) ? "none" : "unknown",
    );
    const [low, high] = [new BeamSearch(problem, programme), new BeamSearch(problem, programme)];
    turns.push(
      { attempt: exactly(LOW_AIM), share: 1 / 4 },
      { attempt: (part) => gap.offer(low.search(gap.aim(LOW_AIM), part)), share: 3 / 2, isDue: isLater },
      { attempt: (part) => gap.offer(high.search(gap.makespan, part)), share: 3 / 4, isDue: isLater },
      { attempt: byConflicts, share: 8, isDue: isRare },
    );
  }

  for (let round = 1; gap.isOpen && !effort.exhausted; round++) {
    for (const { attempt, share, isDue } of turns) {
      if (isDue?.(round) ?? true) persist(gap, attempt, share * ROUND_STEPS * lengthOfRound(round), effort);
    }
  }
}

/** Repeats `attempt` for at most `steps` of the effort. */
export function persist(gap: Gap, attempt: Attempt, steps: number, effort: Effort): void {
  effort.lend(steps, (part) => {
    while (gap.isOpen && !part.exhausted && attempt(part));
  });
}

/** For a search that finds a schedule or proves that there is none. */
function aiming(
  gap: Gap,
  share: number,
  search: (below: number, effort: Effort) => Float64Array | "none" | "unknown",
): Attempt {
  return (effort) => {
    const below = gap.aim(share);
    const result = search(below, effort);
    if (result === "none") gap.lowerBound = below;
    else if (result !== "unknown") gap.offer(result);
    return result !== "unknown";
  };
}
