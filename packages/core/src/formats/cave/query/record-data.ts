// Records as the tree and the search give them.

import { lazyIfLong, type Streamed } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import type { CaveRecord } from "../model/cave-record.js";
import { Creature, Job } from "../model/records.js";
import { CREATURE, FieldType, TREASURE } from "../syntax/layout.js";

/** Every field of a record under its own name, and what was worked out about it. */
export function dataOf<Data>(record: CaveRecord): Streamed<Data> {
  const data: Record<string, unknown> = { index: record.index, line: record.line };
  for (const { name, type } of record.layout.fields)
    data[name] = type === FieldType.Text ? record.text(name) : record.number(name);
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

/** `creature 21 Elf "Wren": empathy 7, fear 3, ...`, safe for a terminal. */
export function inWords(record: CaveRecord): { title: string; details: string } {
  const { layout, index, type, name } = record;
  let title = `${layout.kind} ${index}`;
  if (type !== null) title += ` ${visible(type)}`;
  if (name !== null) title += ` "${visible(name)}"`;
  if (record.broken) return { title, details: `line ${record.line} is broken` };
  let details = record instanceof Job ? jobDetails(record) : "";
  const add = (detail: string): void => {
    details = details === "" ? detail : `${details}, ${detail}`;
  };
  if (layout === CREATURE || layout === TREASURE) {
    for (const field of layout.fields) {
      const value =
        field.type === FieldType.Integer || field.type === FieldType.Double ? record.number(field.name) : null;
      if (value !== null) add(`${field.name} ${value}`);
    }
  }
  const load = record instanceof Creature && record.load;
  if (load) add(`load ${load}${record.overloaded ? " (overloaded)" : ""}`);
  if (record.owner === undefined && record.reference)
    add(`names undefined ${layout === CREATURE ? "party" : "creature"} ${record.reference}`);
  return { title, details };
}

function jobDetails(job: Job): string {
  const needs = job.needs().map((it) => job.cave.types.quantity(it.need, job.spellingId(it)));
  const verdict = job.feasible ? "" : job.judged ? ", impossible" : ", not judged";
  return `${job.time} s, needs ${visible(needs.join(" + ")) || "nothing"}${verdict}`;
}
