import { once, remembered } from "../../../../base/remembered.js";
import type { Cave } from "../../model/cave.js";
import { UNKNOWN_POOL } from "../../model/feasibility.js";
import { ABSENT, NumberMap } from "../../model/number-map.js";
import { Job, soundJobs } from "../../model/records.js";
import { ARTIFACT, JOB } from "../../syntax/layout.js";
import type { JobDirectory } from "../syntax/log.js";

/** A cave's jobs as a log refers to them, and what its broken lines and repeated indices leave in doubt. */
export class Roster implements JobDirectory {
  readonly cave: Cave;
  /** Indices that several jobs have. A log cannot say which of them it means. */
  readonly sharedIndices = new Set<number>();
  /** The cave's own map has every record, and is too large for the processor's cache. */
  private readonly rowByIndex: NumberMap;
  private readonly untypedArtifacts: number = 0;
  private readonly byName = once(() => indicesByName(this.cave));
  private readonly firstWords = once(() => new Set(Array.from(this.byName().keys(), (name) => name.split(" ")[0])));

  constructor(cave: Cave) {
    const { table, types } = cave;
    this.cave = cave;
    this.rowByIndex = new NumberMap(table.soundCountOf(JOB));
    for (let row = 0; row < table.count; row++) {
      const index = table.indexOf(row);
      if (!table.is(row, JOB) || Number.isNaN(index)) continue;
      if (this.rowByIndex.setIfAbsent(index, row) !== ABSENT) this.sharedIndices.add(index);
    }
    for (let row = table.brokenCountOf(ARTIFACT) > 0 ? 0 : table.count; row < table.count; row++) {
      if (table.is(row, ARTIFACT) && types.ofArtifact(row) === ABSENT) this.untypedArtifacts++;
    }
  }

  rowOf(index: number): number {
    return this.rowByIndex.get(index);
  }

  has(index: number): boolean {
    return this.rowOf(index) !== ABSENT;
  }

  nameOf(index: number): string | undefined {
    return this.has(index) ? new Job(this.cave, this.rowOf(index)).name : undefined;
  }

  indicesNamed(name: string): readonly number[] {
    return this.byName().get(nameKey(name)) ?? [];
  }

  beginsName(word: string): boolean {
    return this.firstWords().has(word.toLowerCase());
  }

  /** Whether it is certain which job a log means by this row's index, and whether that job can be done. */
  isCertain(row: number): boolean {
    const { feasibility, table } = this.cave;
    return row !== ABSENT && feasibility.isJudged(row) && !this.sharedIndices.has(table.indexOf(row));
  }

  /** Whether an index that no job has may be that of a broken line. */
  get mayLackJobs(): boolean {
    return this.cave.table.unindexedCountOf(JOB) > 0;
  }

  /** The most of a type that a pool can have, if every artifact on a broken line is its own. */
  mostHeld(pool: number, type: number): number {
    const { feasibility } = this.cave;
    return feasibility.held(pool, type) + feasibility.held(UNKNOWN_POOL, type) + this.untypedArtifacts;
  }
}

function indicesByName(cave: Cave): Map<string, number[]> {
  const byName = new Map<string, number[]>();
  for (const { name, index } of soundJobs(cave)) remembered(byName, nameKey(name), () => []).push(index);
  byName.delete("");
  return byName;
}

function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s"'.,:;!()[\]]+/g, " ")
    .trim();
}
