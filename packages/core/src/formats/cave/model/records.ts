// Records as objects, and the ways to get them from a cave.

import { lazyMap } from "../../../base/lazy.js";
import type { Span } from "../../../base/span.js";
import { CREATURE, JOB, type Layout, PARTY } from "../syntax/layout.js";
import type { RecordTable } from "../syntax/record-table.js";
import type { Cave } from "./cave.js";
import { CaveRecord } from "./cave-record.js";
import { UNKNOWN_POOL } from "./feasibility.js";
import { ABSENT } from "./number-map.js";
import { Pool } from "./pool.js";

/** Sums of decimal weights are rounded to this many digits, so that 0.1 + 0.2 is 0.3. */
const SUM_DIGITS = 14;

export class Party extends CaveRecord {
  get owner(): undefined {
    return undefined;
  }
}

export class Creature extends CaveRecord {
  get owner(): Party | undefined {
    const row = this.cave.links.ownerOf(this.row);
    return row === ABSENT ? undefined : new Party(this.cave, row);
  }

  get capacity(): number {
    return this.cave.table.amountOf(this.row);
  }

  /** The weight of its treasures. */
  get load(): number {
    return Number(this.cave.links.loadOf(this.row).toPrecision(SUM_DIGITS));
  }

  get overloaded(): boolean {
    const excess = this.cave.links.loadOf(this.row) - this.capacity;
    return excess >= 1 || (excess > 0 && this.load > this.capacity);
  }

  /** Nothing when its line is broken where it names its party. */
  get pool(): Pool | undefined {
    const pool = this.cave.feasibility.poolOf(this.row);
    return pool === UNKNOWN_POOL ? undefined : new Pool(recordAt(this.cave, pool));
  }
}

/** A record that belongs to a creature. */
abstract class Belonging extends CaveRecord {
  get owner(): Creature | undefined {
    const row = this.cave.links.ownerOf(this.row);
    return row === ABSENT ? undefined : new Creature(this.cave, row);
  }
}

/** A treasure or an artifact. They share a class, since V8 slows down code that meets more than four. */
export class Item extends Belonging {
  /** Which of the cave's spellings an artifact's type has. */
  get spellingId(): number {
    return this.cave.table.amountOf(this.row);
  }
}

export interface Requirement {
  readonly typeId: number;
  readonly need: number;
  /** Its place among the job's requirements. */
  readonly position: number;
}

export interface Shortfall extends Requirement {
  readonly have: number;
}

export class Job extends Belonging {
  /** Only a broken job can be without one. */
  override get name(): string {
    return super.name ?? "";
  }

  get time(): number {
    return this.cave.table.amountOf(this.row);
  }

  /** The artifacts that it may use. */
  get pool(): Pool | undefined {
    return this.owner?.pool;
  }

  /** False for a broken job, and for one whose verdict depends on another broken line. */
  get judged(): boolean {
    return this.cave.feasibility.isJudged(this.row);
  }

  get feasible(): boolean {
    return this.cave.feasibility.isFeasible(this.row);
  }

  get requirementCount(): number {
    return this.cave.table.requirementsEndOf(this.row) - this.cave.table.requirementsStartOf(this.row);
  }

  /** As written, zeros and repeats too. */
  *requirements(): Iterable<Requirement> {
    for (let position = 0; position < this.requirementCount; position++) yield this.requirementAt(position);
  }

  /** What it takes: each type once, and none that it needs none of. */
  needs(): Requirement[] {
    const needs: Requirement[] = [];
    const { placeOfType } = this.cave.types;
    for (let position = 0, count = this.requirementCount; position < count; position++) {
      const requirement = this.requirementAt(position);
      const { typeId, need } = requirement;
      if (need === 0) continue;
      const place = placeOfType[typeId]!;
      const earlier = place < needs.length ? needs[place] : undefined;
      if (earlier?.typeId === typeId) needs[place] = { typeId, need: earlier.need + need, position: earlier.position };
      else placeOfType[typeId] = needs.push(requirement) - 1;
    }
    return needs;
  }

  shortfalls(): Shortfall[] {
    const pool = this.feasible ? undefined : this.pool;
    if (pool === undefined) return [];
    return this.needs()
      .filter(({ typeId, need }) => need > pool.held(typeId))
      .map(({ typeId, need, position }) => ({ typeId, need, position, have: pool.held(typeId) }));
  }

  /** A requirement's type and number. */
  requirementSpan(requirement: Requirement): Span {
    const number = this.spanAt(JOB.fields.length + 2 * requirement.position + 1) ?? this;
    return { start: this.requiredTypeSpan(requirement).start, end: number.end };
  }

  requiredTypeSpan({ position }: Requirement): Span {
    return this.spanAt(JOB.fields.length + 2 * position) ?? this;
  }

  /** The type as this job spells it. */
  spelling(requirement: Requirement): string {
    return this.cave.types.spelling(this.spellingId(requirement));
  }

  spellingId({ position }: Requirement): number {
    const { table } = this.cave;
    return table.requiredSpellingAt(table.requirementsStartOf(this.row) + position);
  }

  private requirementAt(position: number): Requirement {
    const { table, types } = this.cave;
    const at = table.requirementsStartOf(this.row) + position;
    return { typeId: types.ofRequirement(at), need: table.requiredNumberAt(at), position };
  }
}

export function recordAt(cave: Cave, row: number): CaveRecord {
  const layout = cave.table.layoutOf(row);
  if (layout === JOB) return new Job(cave, row);
  if (layout === CREATURE) return new Creature(cave, row);
  return layout === PARTY ? new Party(cave, row) : new Item(cave, row);
}

export function recordsAt(cave: Cave, rows: Iterable<number>): Iterable<CaveRecord> {
  return lazyMap(rows, (row) => recordAt(cave, row));
}

/** The first record with an index, of the given kind or of any. */
export function findRecord(cave: Cave, index: number, layout?: Layout): CaveRecord | undefined {
  const row = cave.links.find(index, layout);
  return row === ABSENT ? undefined : recordAt(cave, row);
}

/** The rows of the sound records of a kind, or of every kind, in file order. */
export function soundRows({ table }: Cave, layout?: Layout): Iterable<number> {
  return { [Symbol.iterator]: () => soundRowsIn(table, layout) };
}

function* soundRowsIn(table: RecordTable, layout: Layout | undefined): Iterator<number> {
  const end = layout === undefined ? table.count : table.lastRowOf(layout) + 1;
  for (let row = 0; row < end; row++) {
    if ((layout === undefined || table.is(row, layout)) && !table.isBroken(row)) yield row;
  }
}

export function soundJobs(cave: Cave): Iterable<Job> {
  return lazyMap(soundRows(cave, JOB), (row) => new Job(cave, row));
}

export function impossibleJobs(cave: Cave): Iterable<Job> {
  return lazyMap(cave.feasibility.impossible.view(), (row) => new Job(cave, row));
}
