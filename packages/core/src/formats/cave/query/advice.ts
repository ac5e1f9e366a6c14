// Says why a job is impossible, and what would fix it.

import { listed, quoted } from "../../../base/words.js";
import { CAVE_CUTOFFS } from "../limits.js";
import type { CaveRecord } from "../model/cave-record.js";
import { inventoryOf } from "../model/inventory.js";
import { nearestTypesOf } from "../model/nearest-type.js";
import { Job, Party, type Shortfall } from "../model/records.js";
import { Remedy, repairPlanOf } from "../repair/plan.js";
import { type PoolRepair, repairOf } from "../repair/pool-repair.js";
import { stepFor, stepsOf } from "../repair/steps.js";

/** `needs 3 Wands, but party "Dawn Watch" holds 2` */
export function whyImpossible(job: Job, shortfalls: readonly Shortfall[] = job.shortfalls()): string {
  const { pool } = job;
  if (pool === undefined) return `names creature ${job.reference}, which is not defined`;
  const named = shortfalls.slice(0, CAVE_CUTOFFS.shortfallsNamed.value);
  const needs = listed(named.map((shortfall) => quantityOf(job, shortfall, shortfall.need)));
  const amounts = named.map((shortfall) =>
    named.length > 1 ? quantityOf(job, shortfall, shortfall.have) : shortfall.have,
  );
  const held = named.every(({ have }) => have === 0) ? "none" : listed(amounts);
  const unnamed = shortfalls.length - named.length;
  return `needs ${needs}, but ${pool.label} holds ${held}${unnamed > 0 ? `, and lacks ${unnamed} more types` : ""}`;
}

/** Every way to fix the job that can be seen in the file. A pool's repair is spelled out once, at its first job. */
export function howToFix(job: Job, shortfalls: readonly Shortfall[] = job.shortfalls()): string | undefined {
  const [first] = shortfalls;
  if (first === undefined) return undefined;
  const named = shortfalls.slice(0, CAVE_CUTOFFS.shortfallsNamed.value);
  const repair = repairLedBy(job);
  const ways = repair
    ? [...named.flatMap((shortfall) => typoHint(job, shortfall) ?? []), ...stepsOf(repair)]
    : [...new Set(named.map((shortfall) => howToSupply(job, shortfall)))];
  const party = partyAbleToDo(job, first);
  if (party) ways.push(`or give the job to a member of ${party.label} (${party.index}), which holds all that it needs`);
  return ways.join("; ");
}

export function howToSupply(job: Job, shortfall: Shortfall): string {
  const hint = typoHint(job, shortfall);
  if (hint !== undefined) return hint;
  const { cave } = job;
  const plan = repairPlanOf(cave);
  const remedy = plan.remedyFor(job);
  if (remedy === Remedy.Lower) return "that is too much to add, so lower what the job needs";
  const repair = repairLedBy(job);
  const supply = repair?.supplies.get(shortfall.typeId);
  if (repair && supply) return stepFor(repair, supply);
  const [leader] = remedy === Remedy.Supply ? plan.jobsIn(cave.feasibility.poolOfOwner(job.row)) : [];
  if (leader !== undefined) return `the repair for the job on line ${new Job(cave, leader).line} fixes this one too`;
  return `give ${job.pool?.keeper.label} another ${quantityOf(job, shortfall, shortfall.need - shortfall.have)}`;
}

/** The repair of the job's pool, if this is the first job that it is for. */
function repairLedBy({ cave, row }: Job): PoolRepair | undefined {
  const pool = cave.feasibility.poolOfOwner(row);
  return repairPlanOf(cave).jobsIn(pool)[0] === row ? repairOf(cave, pool) : undefined;
}

function typoHint(job: Job, shortfall: Shortfall): string | undefined {
  const { cave } = job;
  const written = job.spelling(shortfall);
  const meant = cave.types.isDefined(shortfall.typeId) ? undefined : nearestTypesOf(cave).nearest(written);
  return meant && `no artifact has the type ${quoted(written)}: did you mean ${quoted(meant)}?`;
}

/** Only the richest parties are tried, or the search would grow with jobs times parties. */
function partyAbleToDo(job: Job, shortfall: Shortfall): CaveRecord | undefined {
  const { cave } = job;
  const needs = job.needs();
  const party = inventoryOf(cave)
    .partiesHolding(shortfall.typeId)
    .subarray(0, CAVE_CUTOFFS.partiesTried.value)
    .find((row) => needs.every(({ typeId, need }) => cave.feasibility.held(row, typeId) >= need));
  return party === undefined ? undefined : new Party(cave, party);
}

function quantityOf(job: Job, shortfall: Shortfall, count: number): string {
  return job.cave.types.quantity(count, job.spellingId(shortfall));
}
