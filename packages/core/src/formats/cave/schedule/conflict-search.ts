// Raises the bound without placing any job in time. A schedule must do without some pattern of each conflict, so if the
// linear programme cannot be done in time without any one of them, there is no schedule. If it can do without just one,
// that one is ruled out. If it can do without several, each is tried in turn.

import { type Conflict, claws, conflictsIn, type Pattern, rings, triples } from "./conflicts.js";
import type { Effort } from "./effort.js";
import type { Programme } from "./programme.js";
import type { Remainder } from "./remainder.js";

/** How many conflicts of each kind are tried at a step. The first steps try every triple, as they settle the most. */
const KINDS = [
  { kind: triples, atFirst: Number.POSITIVE_INFINITY, later: 4 },
  { kind: rings, atFirst: 4, later: 4 },
  { kind: claws, atFirst: 8, later: 8 },
] as const;

interface Fork {
  /** The patterns that the programme can do without. */
  readonly ways: readonly Pattern[];
  /** A guess at the work of trying them all. */
  readonly size: number;
}

/** Whether it is proved that no schedule is shorter than `below`. What it rules out on the way stays ruled out. */
export function refuteByConflicts(programme: Programme, below: number, effort: Effort): boolean {
  const span = below - 1;

  function refute(node: Remainder, stage: "atFirst" | "later"): boolean {
    for (let solved = node.solve(span, effort); solved; solved = node.solve(span, effort)) {
      const fork = narrow(node, stage, solved.weightLeft);
      if (fork === "narrowed") continue;
      if (fork === undefined) return false;
      // Once the others are refuted, the likeliest way is the only one, and is taken in place.
      const [likeliest, ...others] = fork.ways;
      if (!others.every((way) => refute(node.without(way, effort), "later"))) return false;
      if (likeliest === undefined) return true;
      node.ruleOut(likeliest, effort);
    }
    return true;
  }

  /**
   * Rules out each pattern that is a conflict's only way. If there is none, it gives the smallest fork, which is a
   * refutation if it has no ways; or nothing, if the solution has no conflict or the effort runs out.
   */
  function narrow(node: Remainder, stage: "atFirst" | "later", bound: number): Fork | "narrowed" | undefined {
    const solution = node.setsInUse();
    let best: Fork | "narrowed" | undefined;
    for (const { kind, [stage]: most } of KINDS) {
      for (const conflict of conflictsIn(programme.sets, solution, kind, effort).slice(0, most)) {
        // After a narrowing, forks of several ways are out of date, and no size will do.
        const fork = forkAt(node, conflict, bound, best === "narrowed" ? 0 : best?.size);
        if (fork?.ways.length === 0) return fork;
        if (fork?.ways.length === 1) node.ruleOut(fork.ways[0]!, effort);
        if (fork) best = fork.ways.length === 1 ? "narrowed" : fork;
      }
      if (best === "narrowed") break;
    }
    return best;
  }

  /** Nothing, if the conflict has several ways and is no smaller than `largest`. */
  function forkAt(node: Remainder, { patterns }: Conflict, bound: number, largest = Infinity): Fork | undefined {
    const ways: Pattern[] = [];
    let size = 0;
    for (const pattern of patterns) {
      if (effort.exhausted) return undefined;
      const solved = node.without(pattern, effort).solve(span, effort);
      if (solved === undefined) continue;
      ways.push(pattern);
      // The more that a way raises the bound, the sooner its search ends.
      const rise = 1 + 2 * (solved.weightLeft - bound);
      size += 1 / (rise * rise);
      if (ways.length > 1 && size >= largest) return undefined;
    }
    return { ways, size };
  }

  return refute(programme.whole(span, effort), "atFirst");
}
