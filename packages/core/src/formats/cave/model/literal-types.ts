// The assignment's sample code matches types by dropping a final "s". It keeps letter case, and knows no other plural.

import { withPlainSpaces } from "../syntax/blanks.js";
import { foldName } from "./artifact-types.js";
import type { Cave } from "./cave.js";
import { ABSENT, NumberMap } from "./number-map.js";
import { Item, type Job, type Requirement, soundJobs } from "./records.js";

/** A requirement that the pool meets, but not for a program that matches types literally. */
export interface Mismatch {
  readonly job: Job;
  readonly requirement: Requirement;
  /** How many of the pool's artifacts that program finds. */
  readonly found: number;
  /** The artifact of the pool whose spelling the job most likely means. */
  readonly artifact: Item;
  /** That spelling, if the pool has enough in it for the whole job. */
  readonly sufficientSpelling: string | undefined;
  /** Whether the program finds none as it is, and the pool has no other spelling that is as likely to be meant. */
  readonly isCertain: boolean;
}

/** What that program compares. */
export function literalStem(spelling: string): string {
  return spelling.replace(/s$/, "");
}

export function* literalMismatches(cave: Cave): Iterable<Mismatch> {
  const spellings = cave.syntax.spellings.map(withPlainSpaces);
  const stems = firstsAlike(spellings, literalStem);
  if (new Set(stems).size === cave.types.all().length) return;

  const stemOf = (spelling: number): number => stems[spelling] ?? ABSENT;
  const folded = firstsAlike(spellings, (spelling) => literalStem(foldName(spelling)));
  const byStem = new Holdings(cave, stemOf);
  const anyCase = new Holdings(cave, (spelling) => folded[spelling] ?? ABSENT, byStem);
  const byType = new Holdings(cave, (spelling) => cave.types.ofSpelling(spelling), byStem);
  for (const job of soundJobs(cave)) {
    const pool = job.feasible ? job.pool?.keeper.row : undefined;
    if (pool === undefined) continue;
    const requirements = [...job.requirements()].filter(({ need }) => need > 0);
    const needed = totals(requirements, (it) => stemOf(job.spellingId(it)));
    const meant = new Map<Requirement, { artifact: Item; candidates: number }>();
    for (const requirement of requirements) {
      const spelling = job.spellingId(requirement);
      if (byStem.held(pool, spelling) >= (needed.get(stemOf(spelling)) ?? 0)) continue;
      const nearest = anyCase.held(pool, spelling) > byStem.held(pool, spelling) ? anyCase : byType;
      meant.set(requirement, { artifact: nearest.commonest(pool, spelling), candidates: nearest.held(pool, spelling) });
    }
    if (meant.size === 0) continue;
    const neededAfter = totals(requirements, (it) => stemOf(meant.get(it)?.artifact.spellingId ?? job.spellingId(it)));
    for (const [requirement, { artifact, candidates }] of meant) {
      const found = byStem.held(pool, job.spellingId(requirement));
      const foundAfter = byStem.held(pool, artifact.spellingId);
      const suffices = foundAfter >= (neededAfter.get(stemOf(artifact.spellingId)) ?? 0);
      const sufficientSpelling = suffices ? spellings[artifact.spellingId] : undefined;
      const isCertain = found === 0 && foundAfter === candidates;
      yield { job, requirement, found, artifact, sufficientSpelling, isCertain };
    }
  }
}

/** For each spelling, the first with the same key. */
function firstsAlike(spellings: readonly string[], keyOf: (spelling: string) => string): number[] {
  const firsts = new Map<string, number>();
  return spellings.map((spelling, id) => {
    const key = keyOf(spelling);
    if (!firsts.has(key)) firsts.set(key, id);
    return firsts.get(key) ?? id;
  });
}

function totals(requirements: readonly Requirement[], keyOf: (it: Requirement) => number): Map<number, number> {
  const sums = new Map<number, number>();
  for (const it of requirements) sums.set(keyOf(it), (sums.get(keyOf(it)) ?? 0) + it.need);
  return sums;
}

/** Each pool's artifacts, counted by groups of spellings. */
class Holdings {
  private readonly cave: Cave;
  private readonly groupOf: (spelling: number) => number;
  private readonly counts = new NumberMap();
  /** By pool and group, the row of an artifact with the commonest stem. */
  private readonly leaders = new NumberMap();

  /** Without `byStem` it only counts. */
  constructor(cave: Cave, groupOf: (spelling: number) => number, byStem?: Holdings) {
    const { table, feasibility, types } = cave;
    this.cave = cave;
    this.groupOf = groupOf;
    for (let row = 0; row < table.count; row++) {
      const pool = types.ofArtifact(row) === ABSENT ? ABSENT : feasibility.poolOfOwner(row);
      if (pool < 0) continue;
      const key = this.keyOf(pool, table.amountOf(row));
      this.counts.increment(key);
      if (byStem === undefined) continue;
      const leader = this.leaders.get(key);
      const toBeat = leader === ABSENT ? 0 : byStem.held(pool, table.amountOf(leader));
      if (byStem.held(pool, table.amountOf(row)) > toBeat) this.leaders.set(key, row);
    }
  }

  /** How many the pool has in a spelling's group. */
  held(pool: number, spelling: number): number {
    return this.counts.countOf(this.keyOf(pool, spelling));
  }

  commonest(pool: number, spelling: number): Item {
    return new Item(this.cave, this.leaders.get(this.keyOf(pool, spelling)));
  }

  private keyOf(pool: number, spelling: number): number {
    return pool * this.cave.types.spellingCount + this.groupOf(spelling);
  }
}
