// Each kind of record has its own indices. References lead to the first record with an index, so a later one with the
// same index is a thing of its own, which nothing uses.

import { Refusal } from "../../../base/refusal.js";
import { replace, type Span } from "../../../base/span.js";
import { quoted } from "../../../base/words.js";
import type { NamedThing, Occurrence } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { findRecord, recordAt } from "../model/records.js";
import { CREATURE, type Layout, ownerLayoutOf, PARTY } from "../syntax/layout.js";
import { fitsJavaInt } from "../syntax/numbers.js";
import { unreadUse } from "./unread.js";

export function ownIndex(record: CaveRecord): NamedThing | undefined {
  return Number.isNaN(record.index) ? undefined : definedIndex(record, indexSpan(record));
}

export function referredIndex(record: CaveRecord): NamedThing | undefined {
  const { cave, owner, reference, referenceSpan } = record;
  if (owner) return definedIndex(owner, referenceSpan);
  // 0 says that there is no owner.
  if (reference === 0 || Number.isNaN(reference)) return undefined;
  const layout = ownerLayoutOf(record.layout);
  return {
    start: referenceSpan.start,
    end: referenceSpan.end,
    occurrences: () => uses(cave, layout, reference),
    rename() {
      throw new Refusal("invalid", `No ${layout.kind} has index ${reference}, so there is nothing to rename.`);
    },
  };
}

function definedIndex(record: CaveRecord, { start, end }: Span): NamedThing {
  const { cave, layout, index } = record;
  const { source } = cave;
  const definition: Occurrence = { ...indexSpan(record), source, isDefinition: true };
  const isFirst = cave.links.find(index, layout) === record.row;
  const occurrences = (): Occurrence[] =>
    [definition, ...(isFirst ? uses(cave, layout, index) : [])].sort((a, b) => a.start - b.start);
  return {
    start,
    end,
    occurrences,
    definitions: () => [definition],
    rename(name) {
      const wanted = readIndex(name.trim(), layout);
      if (wanted === index) return [];
      ensureFree(cave, layout, wanted);
      if (isFirst) ensureUsesAreRead(record);
      return occurrences().map((place) => ({ ...replace(place, String(wanted)), source }));
    },
  };
}

/** In `c : 3 Elf : ...` the index is only the start of its field. */
function indexSpan(record: CaveRecord): Span {
  const { start, end } = record.span("index");
  return { start, end: start + record.cave.source.slice({ start, end }).search(/\s|$/) };
}

function* uses(cave: Cave, layout: Layout, index: number): Iterable<Occurrence> {
  for (const { referenceSpan } of referrers(cave, layout, index)) {
    yield { start: referenceSpan.start, end: referenceSpan.end, source: cave.source, isDefinition: false };
  }
}

/** The records that name an index of a kind; for NaN, those where that field cannot be read. */
function* referrers(cave: Cave, layout: Layout, index: number): Iterable<CaveRecord> {
  const { table } = cave;
  for (let row = 0; row < table.count; row++) {
    if (!Object.is(table.referenceOf(row), index) || table.is(row, PARTY)) continue;
    if (ownerLayoutOf(table.layoutOf(row)) === layout) yield recordAt(cave, row);
  }
}

function readIndex(name: string, layout: Layout): number {
  const index = Number(name);
  if (!/^\d+$/.test(name) || !fitsJavaInt(index)) {
    throw new Refusal("invalid", `${quoted(name)} is no index. Use a whole number from 1 to 2147483647.`);
  }
  if (index === 0 && (layout === PARTY || layout === CREATURE)) {
    throw new Refusal("invalid", `0 stands for "no ${layout.kind}". Use another number.`);
  }
  return index;
}

function ensureFree(cave: Cave, layout: Layout, index: number): void {
  const holder = findRecord(cave, index, layout);
  if (holder) throw new Refusal("invalid", `Index ${index} is already used by ${holder.label} on line ${holder.line}.`);
  const [stray] = referrers(cave, layout, index);
  if (stray === undefined) return;
  throw new Refusal(
    "invalid",
    `Line ${stray.line} names ${layout.kind} ${index}, which is not defined, and would then lead to this one.`,
  );
}

function ensureUsesAreRead({ cave, layout, index }: CaveRecord): void {
  const number = new RegExp(`(?<![\\d.])0*${index}(?!\\d)`);
  for (const record of referrers(cave, layout, Number.NaN)) {
    const start = Number.isNaN(record.index) ? record.start : indexSpan(record).end;
    if (number.test(cave.source.slice({ start, end: record.end }))) {
      throw unreadUse(cave, record, `${layout.kind} ${index}`);
    }
  }
}
