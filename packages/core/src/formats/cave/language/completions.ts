import { CUTOFFS } from "../../../base/limits.js";
import { holds } from "../../../base/span.js";
import { clipped, formatCount } from "../../../base/words.js";
import type { Completion, Completions } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { freeIndexFor, nextFreeIndex } from "../model/free-indices.js";
import { ABSENT } from "../model/number-map.js";
import { Job, recordAt } from "../model/records.js";
import { Column, JOB, ownerLayoutOf, PARTY } from "../syntax/layout.js";
import { fieldAround, isArtifactType, recordAround } from "./fields.js";
import { placesOfType, typeSpelled } from "./type-places.js";

export function completions(cave: Cave, offset: number): Completions | undefined {
  const record = recordAround(cave, offset);
  const written = record && fieldAround(record, offset);
  if (!record || !written?.field) return undefined;
  const { field } = written;
  const isEmpty = written.start === written.end;
  const span = { start: isEmpty ? offset : written.start, end: isEmpty ? offset : Math.max(offset, written.end) };
  // After a blank a type may go on, but a number is done.
  if (!holds(span, offset) || (!isEmpty && offset > written.end && !isArtifactType(field))) return undefined;

  if (field.column === Column.Index) return { ...span, items: [freeIndex(record)] };
  if (field.column === Column.Reference)
    return { ...span, items: owners(record, cave.source.text.slice(span.start, offset)) };
  if (!isArtifactType(field)) return undefined;
  const items = record instanceof Job ? typesToNeed(record) : typesToHave(cave, cave.source.slice(written));
  return { ...span, items };
}

function freeIndex(record: CaveRecord): Completion {
  const index = freeIndexFor(record) || nextFreeIndex(record.cave, record.layout);
  return { label: String(index), detail: `free ${record.layout.kind} index`, kind: "value" };
}

function owners({ cave, layout: ownLayout }: CaveRecord, typed: string): Completion[] {
  const { table, links } = cave;
  const layout = ownerLayoutOf(ownLayout);
  const most = CUTOFFS.editorItems.value;
  // An editor filters what it is given, but it cannot be given them all.
  const prefix = cave.count(layout) > most ? typed : "";
  const items: Completion[] = [];
  for (let row = 0; row < table.count && items.length <= most; row++) {
    const index = table.indexOf(row);
    if (!table.is(row, layout) || Number.isNaN(index) || !String(index).startsWith(prefix)) continue;
    if (links.find(index, layout) !== row) continue;
    items.push({ label: String(index), detail: recordAt(cave, row).label, kind: "reference" });
  }
  if (ownLayout !== JOB && links.find(0, layout) === ABSENT) {
    items.push({ label: "0", detail: layout === PARTY ? "no party" : "loose in the cave", kind: "value" });
  }
  return items;
}

/** Those in the job's pool come first. */
function typesToNeed({ cave, pool }: Job): Completion[] {
  const { types } = cave;
  const keeper = pool?.label;
  const held = (type: number): number => pool?.held(type) ?? 0;
  return types
    .all()
    .filter((type) => types.isDefined(type))
    .sort((a, b) => Math.sign(held(b)) - Math.sign(held(a)))
    .map((type) => typeItem(cave, type, keeper && `${keeper} holds ${held(type) ? formatCount(held(type)) : "none"}`));
}

/** Those that jobs need and no artifact has come first. */
function typesToHave(cave: Cave, typed: string): Completion[] {
  const { types } = cave;
  // What is half typed is itself a type, which no other line has.
  const own = typeSpelled(cave, typed);
  const [, elsewhere] = typed === "" ? [] : placesOfType(cave, own);
  return types
    .all()
    .filter((type) => type !== own || elsewhere !== undefined)
    .sort((a, b) => Number(types.isDefined(a)) - Number(types.isDefined(b)))
    .map((type) => typeItem(cave, type, types.isDefined(type) ? undefined : "a job names it, and no artifact has it"));
}

function typeItem({ types }: Cave, type: number, detail: string | undefined): Completion {
  const text = types.nameOf(type);
  return { label: clipped(text), text, kind: "value", ...(detail && { detail }) };
}
