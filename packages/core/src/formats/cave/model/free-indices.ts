import { ARTIFACT, JOB, LAYOUTS, type Layout } from "../syntax/layout.js";
import { type Cave, oncePerCave } from "./cave.js";
import type { CaveRecord } from "./cave-record.js";
import { ABSENT, NumberMap } from "./number-map.js";

/** Counting on from a larger index could leave the range of Java's `int`. */
const HIGH_INDEX = 2 ** 30;

/**
 * A new index for a record that repeats one or has 0. It lies just past those of its kind. No record has it, no other
 * is offered it, and no record names it, since that reference would then link to the wrong record.
 */
export function freeIndexFor({ cave, row }: CaveRecord): number {
  return renumberingsOf(cave).byRow[row] ?? 0;
}

/** An index for a new record of a kind. It is as free as those. */
export function nextFreeIndex(cave: Cave, { id }: Layout): number {
  const { latest, isFree } = renumberingsOf(cave);
  let index = (latest[id] ?? 0) + 1;
  while (!isFree(index)) index++;
  return index;
}

/** Indices for artifacts that are to be added. They are as free as those, and come after them. */
export function* newArtifactIndices(cave: Cave): Iterator<number, never> {
  const { latest, isFree } = renumberingsOf(cave);
  let index = latest[ARTIFACT.id] || blockBelow(latest[JOB.id] ?? 0);
  for (;;) if (isFree(++index)) yield index;
}

/** Most files give each kind a block of its own, with artifacts just below jobs: 40000 for job 50007. */
function blockBelow(jobIndex: number): number {
  const size = 10 ** (String(jobIndex).length - 1);
  return size === 1 ? 0 : (Math.floor(jobIndex / size) - 1) * size;
}

const renumberingsOf = oncePerCave(({ table, links }: Cave) => {
  const latest = LAYOUTS.map(() => 0);
  const dangling = new NumberMap();
  for (let row = 0; row < table.count; row++) {
    const { id } = table.layoutOf(row);
    if (table.indexOf(row) < HIGH_INDEX) latest[id] = Math.max(latest[id] ?? 0, table.indexOf(row));
    if (links.ownerOf(row) === ABSENT && table.referenceOf(row) > 0) dangling.set(table.referenceOf(row), row);
  }

  // A kind is offered each free index in turn, so none is left between its own highest and its latest.
  const highest = [...latest];
  const isPassed = (index: number): boolean => latest.some((last, id) => index <= last && index > highest[id]!);
  const isFree = (index: number): boolean =>
    !isPassed(index) && links.find(index) === ABSENT && dangling.get(index) === ABSENT;
  const byRow = new Int32Array(table.count);
  for (let row = 0; row < table.count; row++) {
    const layout = table.layoutOf(row);
    const own = table.indexOf(row);
    if (Number.isNaN(own) || (own !== 0 && links.find(own, layout) === row)) continue;
    let index = (latest[layout.id] ?? 0) + 1;
    while (!isFree(index)) index++;
    latest[layout.id] = index;
    byRow[row] = index;
  }
  return { byRow, latest, isFree };
});
