import { type Edit, replace } from "../../../base/span.js";
import { quantity, sameTypeAs } from "../model/artifact-types.js";
import { type Cave, oncePerCave } from "../model/cave.js";
import { literalStem } from "../model/literal-types.js";
import { Creature, Item, Job } from "../model/records.js";
import { withPlainSpaces } from "../syntax/blanks.js";
import { ARTIFACT, CREATURE, JOB } from "../syntax/layout.js";
import { artifactStyleOf } from "./artifact-style.js";
import { linesBelow, rowToFollow } from "./placement.js";
import { repairPlanOf, type Supply } from "./plan.js";
import { rowsInPool } from "./pool-rows.js";

/** The repair of a pool with more records or changes than this is remembered, since each of its jobs asks for it. */
const LARGE_POOL = 32;

export interface SpelledSupply extends Supply {
  readonly type: string;
}

/** One pool's part of the plan, as edits. */
export class PoolRepair {
  readonly firstJob: Job;
  readonly jobCount: number;
  /** The creature of the first job, who gets what is added. */
  readonly holder: Creature;
  /** By type. */
  readonly supplies: ReadonlyMap<number, SpelledSupply>;
  /** In order. */
  readonly edits: readonly Edit[];
  /** How many types in the pool's artifacts and jobs are spelled anew. */
  readonly respelled: number;
  /** How many lines it adds, and fields it changes. */
  readonly size: number;
  private readonly cave: Cave;
  private readonly pool: number;
  private readonly firstMember: number;

  constructor(cave: Cave, pool: number) {
    const plan = repairPlanOf(cave);
    const jobs = plan.jobsIn(pool);
    this.cave = cave;
    this.pool = pool;
    this.firstJob = new Job(cave, jobs[0] ?? 0);
    this.jobCount = jobs.length;
    this.holder = new Creature(cave, cave.links.ownerOf(this.firstJob.row));
    this.firstMember = rowsInPool(cave, pool, CREATURE)[0] ?? this.holder.row;
    const held = commonestSpellings(cave, rowsInPool(cave, pool, ARTIFACT));
    const supplies = Array.from(plan.suppliesOf(pool), (supply) => ({
      ...supply,
      type: held.get(supply.typeId) ?? newSpelling(cave, supply),
    }));
    this.supplies = new Map(supplies.map((supply) => [supply.typeId, supply]));

    const loose = supplies.flatMap((supply) => supply.loose);
    const handovers = loose.map((row) => handover(new Item(cave, row), this.takerOf(row)));
    const respellings = [...this.respellings(loose)];
    const lines = supplies.flatMap((supply) => this.linesOf(supply));
    const added = lines.length > 0 ? [linesBelow(cave, rowToFollow(cave, pool, this.holder.row), lines)] : [];
    this.edits = [...handovers, ...respellings, ...added].sort((a, b) => a.start - b.start);
    this.respelled = respellings.length;
    this.size = handovers.length + respellings.length + lines.length;
  }

  linesOf({ newIndices, type }: SpelledSupply, most = newIndices.length): string[] {
    const style = artifactStyleOf(this.cave);
    return newIndices.slice(0, most).map((index) => style.line(index, type, this.holder.index));
  }

  /** Who gets a loose artifact. A program that links as it reads knows only the creatures above that. */
  takerOf(artifact: number): Creature {
    const isOnlyFirstKnown = this.firstMember < artifact && artifact < this.holder.row;
    return isOnlyFirstKnown ? new Creature(this.cave, this.firstMember) : this.holder;
  }

  /** Spells each supplied type in one way throughout the pool, so that a Java program finds all of it. */
  private *respellings(loose: readonly number[]): Iterable<Edit> {
    const { cave, pool } = this;
    const respelling = (spellingId: number): string | undefined => {
      const type = this.supplies.get(cave.types.ofSpelling(spellingId))?.type;
      return type === undefined || literalStem(type) === literalStem(written(cave, spellingId)) ? undefined : type;
    };
    for (const row of [...rowsInPool(cave, pool, ARTIFACT), ...loose]) {
      const artifact = new Item(cave, row);
      const type = respelling(artifact.spellingId);
      if (type !== undefined) yield replace(artifact.span("type"), type);
    }
    for (const row of rowsInPool(cave, pool, JOB)) {
      const job = new Job(cave, row);
      for (const requirement of job.requirements()) {
        const type = requirement.need > 0 ? respelling(job.spellingId(requirement)) : undefined;
        if (type !== undefined) yield replace(job.requiredTypeSpan(requirement), type);
      }
    }
  }
}

export function repairOf(cave: Cave, pool: number): PoolRepair {
  const remembered = largeRepairsOf(cave);
  const repair = remembered.get(pool) ?? new PoolRepair(cave, pool);
  if (rowsInPool(cave, pool).length > LARGE_POOL || repair.size > LARGE_POOL) remembered.set(pool, repair);
  return repair;
}

const largeRepairsOf = oncePerCave(() => new Map<number, PoolRepair>());

function written({ syntax }: Cave, spellingId: number): string {
  return withPlainSpaces(syntax.spellings[spellingId] ?? "");
}

/** By type. */
function commonestSpellings(cave: Cave, artifacts: Int32Array): Map<number, string> {
  const counts = new Map<number, number>();
  for (const row of artifacts) {
    const { spellingId } = new Item(cave, row);
    counts.set(spellingId, (counts.get(spellingId) ?? 0) + 1);
  }
  const rarestFirst = [...counts].reverse().sort(([, a], [, b]) => a - b);
  return new Map(rarestFirst.map(([spellingId]) => [cave.types.ofSpelling(spellingId), written(cave, spellingId)]));
}

/** For a type that the pool has none of: as other artifacts spell it, or else as jobs do, in the singular. */
function newSpelling(cave: Cave, { typeId, loose: [firstLoose] }: Supply): string {
  if (firstLoose !== undefined) return written(cave, new Item(cave, firstLoose).spellingId);
  const name = cave.types.nameOf(typeId);
  // Rubies may be a Ruby, but Cookies are no Cooky.
  const singular = cave.types.isDefined(typeId) || /ies\b/i.test(name) ? name : quantity(1, name).replace("1 ", "");
  return singular === name || sameTypeAs(name)(singular) ? singular : name;
}

/** Writes the new holder over the old one and its padding, so that the columns stay in line. */
function handover(artifact: Item, taker: Creature): Edit {
  const { text } = artifact.cave.source;
  const index = String(taker.index);
  let { start, end } = artifact.referenceSpan;
  while (end - start < index.length && text.startsWith("  ", start - 2)) start--;
  while (end - start < index.length && text.startsWith("  ", end)) end++;
  return replace({ start, end }, index);
}
