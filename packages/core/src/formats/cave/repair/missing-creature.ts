import { insert, replace } from "../../../base/span.js";
import type { Fix } from "../../../contract/rule.js";
import { type Cave, oncePerCave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { NumberMap } from "../model/number-map.js";
import { recordsAt, soundRows } from "../model/records.js";
import { CREATURE, TREASURE } from "../syntax/layout.js";
import { linesBelow } from "./placement.js";

const LARGEST_JAVA_INT = 2 ** 31 - 1;

/** Finds a creature for a job whose own is not defined. The index that it names is kept, unless that is 0. */
export function creatureFor(job: CaveRecord): Fix[] {
  if (job.reference !== 0) return [standIn(job)];
  const { firstCreature } = surveyOf(job.cave);
  if (firstCreature === undefined) return [];
  const { label, index } = firstCreature;
  return [{ title: `give the job to ${label} (${index})`, edits: [replace(job.referenceSpan, String(index))] }];
}

/** Defines a creature above the first record that names it. It can carry its treasures, and has the usual fields. */
function standIn({ cave, start, reference: index }: CaveRecord): Fix {
  const { firstNaming, loads, firstCreature } = surveyOf(cave);
  const row = firstNaming.get(index);
  const capacity = Math.max(0, Math.min(Math.ceil(loads.get(row) ?? 0), LARGEST_JAVA_INT));
  const optional = CREATURE.fields.slice(CREATURE.required).filter(({ name }) => firstCreature?.text(name));
  const separator = /^.( ?: ?)/.exec(cave.source.text.slice(start, start + 4))?.[1] ?? " : ";
  const line = ["c", index, "Unknown", "Nameless", 0, 0, 0, capacity, ...optional.map(() => 0)].join(separator);
  const edit = row > 0 ? linesBelow(cave, row - 1, [line]) : insert(0, line + cave.source.lineEnd);
  return { title: `add a creature ${index} with no party, for you to fill in`, edits: [edit] };
}

const surveyOf = oncePerCave((cave: Cave) => {
  const { table, links } = cave;
  /** By the index of a creature that is not defined. */
  const firstNaming = new NumberMap();
  /** By that first row. */
  const loads = new Map<number, number>();
  for (const row of links.dangling.view()) {
    if (table.is(row, CREATURE)) continue;
    firstNaming.setIfAbsent(table.referenceOf(row), row);
    const first = firstNaming.get(table.referenceOf(row));
    if (table.is(row, TREASURE)) loads.set(first, (loads.get(first) ?? 0) + table.amountOf(row));
  }
  const [firstCreature] = recordsAt(cave, soundRows(cave, CREATURE));
  return { firstNaming, loads, firstCreature };
});
