// Records may stand in any order, and an outline must follow the text. So a file that puts each record under its owner
// is shown as that tree, and any other as its runs of one kind of record.

import { CUTOFFS } from "../../../base/limits.js";
import type { Span } from "../../../base/span.js";
import { capitalised, clipped, formatCount } from "../../../base/words.js";
import type { OutlineItem } from "../../../contract/language.js";
import type { Cave } from "../model/cave.js";
import { ABSENT } from "../model/number-map.js";
import { recordAt } from "../model/records.js";
import { indentStart } from "../syntax/blanks.js";
import { isLineBreak } from "../syntax/java-lines.js";
import { CREATURE, type KindName, PARTY } from "../syntax/layout.js";

const ITEM_KINDS: Record<KindName, OutlineItem["kind"]> = {
  party: "namespace",
  creature: "class",
  treasure: "field",
  artifact: "object",
  job: "function",
};

const TIES: Record<KindName, string> = {
  party: "",
  creature: "in",
  treasure: "held by",
  artifact: "held by",
  job: "for",
};

/** Consecutive rows, both ends included. */
interface Rows {
  readonly first: number;
  readonly last: number;
}

export function* outline(cave: Cave): Iterable<OutlineItem> {
  const { table } = cave;
  const lastListed = Math.min(table.count, CUTOFFS.editorItems.value) - 1;
  const ends = treeEnds(cave);
  if (ends) {
    yield* items(cave, { first: 0, last: lastListed }, ends);
    return;
  }
  for (const run of runs(cave, () => true)) {
    const { start, end } = spanOf(cave, run);
    yield {
      start,
      end,
      name: capitalised(table.layoutOf(run.first).plural),
      detail: formatCount(run.last - run.first + 1),
      kind: "array",
      nameSpan: { start, end: start + 1 },
      children: items(cave, { first: run.first, last: Math.min(run.last, lastListed) }),
    };
  }
}

export function* folds(cave: Cave): Iterable<Span> {
  const { links, source } = cave;
  const ends = treeEnds(cave);
  for (const [first, last] of ends?.entries() ?? []) if (last > first) yield spanOf(cave, { first, last });
  // In a tree, a run must not reach into or out of an owner's fold.
  const staysInFold = (row: number): boolean =>
    !ends || (ends[row] === row && links.ownerOf(row) === links.ownerOf(row - 1));
  for (const run of runs(cave, staysInFold)) {
    if (run.last > run.first) yield spanOf(cave, run);
  }
  for (const { start, end } of cave.syntax.comments.stretches) {
    const lineStart = indentStart(source.text, start);
    const trails = lineStart > 0 && !isLineBreak(source.text.charAt(lineStart - 1));
    const [first, second] = cave.syntax.comments.on({ start, end });
    const opening = trails ? second : first;
    if (opening && opening.end < end) yield { start: opening.start, end };
  }
}

/** For each row, the last of those under it. Nothing, unless most records that have an owner stand under it. */
function treeEnds({ table, links }: Cave): Int32Array | undefined {
  const ends = new Int32Array(table.count).map((_, row) => row);
  const open: number[] = [];
  let owned = 0;
  let nested = 0;
  for (let row = 0; row < table.count; row++) {
    const owner = links.ownerOf(row);
    open.length = open.indexOf(owner) + 1;
    if (owner !== ABSENT) owned++;
    if (open.length > 0) nested++;
    for (const above of open) ends[above] = row;
    if (table.is(row, PARTY) || table.is(row, CREATURE)) open.push(row);
  }
  return nested > owned / 2 ? ends : undefined;
}

function* runs({ table }: Cave, mayContinue: (row: number) => boolean): Iterable<Rows> {
  for (let first = 0, row = 1; row <= table.count; row++) {
    if (row < table.count && table.is(row, table.layoutOf(first)) && mayContinue(row)) continue;
    yield { first, last: row - 1 };
    first = row;
  }
}

function items(cave: Cave, rows: Rows, ends?: Int32Array): OutlineItem[] {
  const found: OutlineItem[] = [];
  for (let first = rows.first; first <= rows.last; ) {
    const last = ends?.[first] ?? first;
    const record = recordAt(cave, first);
    const { layout, index, name, type, owner } = record;
    const { start, end } = record.span("index");
    const details = [
      `${name && type ? clipped(type) : layout.kind}${Number.isNaN(index) ? "" : ` ${index}`}`,
      ...(owner ? [`${TIES[layout.kind]} ${owner.shortName}`] : []),
    ];
    found.push({
      ...spanOf(cave, { first, last }),
      name: clipped(name ?? type ?? record.label),
      detail: details.join(", "),
      kind: ITEM_KINDS[layout.kind],
      nameSpan: { start, end },
      children: items(cave, { first: first + 1, last: Math.min(last, rows.last) }, ends),
    });
    first = last + 1;
  }
  return found;
}

function spanOf({ table }: Cave, { first, last }: Rows): Span {
  return { start: table.startOf(first), end: table.endOf(last) };
}
