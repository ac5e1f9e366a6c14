// Records as the tree and the search give them.

import { lazyIfLong, type Streamed } from "../../../base/lazy.js";
import type { CaveRecord } from "../model/cave-record.js";
import { Creature, Job, Treasure } from "../model/records.js";

/** Every field of a record under its own name, and what was worked out about it. */
export function dataOf<Data>(record: CaveRecord): Streamed<Data> {
  const data: Record<string, unknown> = { index: record.index, line: record.line };
  for (const { name, type } of record.layout.fields)
    data[name] = type === "text" ? record.text(name) : record.number(name);
  if (record instanceof Creature) data.load = record.load;
  if (record instanceof Job) {
    data.requirements = lazyIfLong(
      record.requirements(),
      ({ typeId, need }) => ({ type: record.cave.types.nameOf(typeId), need }),
      record.requirementCount,
    );
    data.feasible = record.judged ? record.feasible : null;
  }
  if (record.broken) data.broken = true;
  return data as Streamed<Data>;
}

/** `creature 21 Elf "Wren": empathy 7, fear 3, ...` */
export function inWords(record: CaveRecord): { title: string; details: string } {
  const { layout, index, type, name } = record;
  const title = `${layout.kind} ${index}${type === null ? "" : ` ${type}`}${name === null ? "" : ` "${name}"`}`;
  if (record.broken) return { title, details: `line ${record.line} is broken` };
  const details = record instanceof Job ? jobDetails(record) : [];
  for (const field of record instanceof Creature || record instanceof Treasure ? layout.fields : []) {
    const value = field.type === "integer" || field.type === "double" ? record.number(field.name) : null;
    if (value !== null) details.push(`${field.name} ${value}`);
  }
  const load = record instanceof Creature && record.load;
  if (load) details.push(`load ${load}${record.overloaded ? " (overloaded)" : ""}`);
  if (record.owner === undefined && record.reference)
    details.push(`names undefined ${record instanceof Creature ? "party" : "creature"} ${record.reference}`);
  return { title, details: details.join(", ") };
}

function jobDetails(job: Job): string[] {
  const needs = job.needs().map((it) => job.cave.types.quantity(it.need, job.spellingId(it)));
  const details = [`${job.time} s`, `needs ${needs.join(" + ") || "nothing"}`];
  if (!job.feasible) details.push(job.judged ? "impossible" : "not judged");
  return details;
}
