import { replace } from "../../../../base/span.js";
import { withArticle } from "../../../../base/words.js";
import type { FindingDetails, Fix, ReportFinding } from "../../../../contract/rule.js";
import { type Cave, oncePerCave } from "../../model/cave.js";
import type { CaveRecord } from "../../model/cave-record.js";
import { NumberMap } from "../../model/number-map.js";
import { findRecord, recordsAt } from "../../model/records.js";
import { type Layout, ownerLayoutOf } from "../../syntax/layout.js";

/** How one rule words a reference to a party or creature that is not defined. */
export interface DanglingWords {
  /** What follows for the record: `has no party`. */
  readonly effect: string;
  readonly advice: string;
  /** What to suggest when the index is no typo. */
  readonly otherwise?: (record: CaveRecord) => Fix[];
}

export function reportDangling(
  cave: Cave,
  layouts: readonly Layout[],
  report: ReportFinding,
  words: DanglingWords,
): void {
  for (const record of recordsAt(cave, cave.links.dangling.view())) {
    if (layouts.includes(record.layout)) report(record, () => details(record, words));
  }
}

function details(record: CaveRecord, { effect, advice, otherwise }: DanglingWords): FindingDetails {
  const { cave, reference, referenceSpan: at } = record;
  const wanted = ownerLayoutOf(record.layout);
  const message = `there is no ${wanted.kind} ${reference}, so ${record.label} ${effect}`;
  const suggestions = otherwise?.(record) ?? [];
  const namesake = findRecord(cave, reference);
  if (namesake && namesake.row !== record.row) {
    const related = [{ message: `${reference} is ${withArticle(namesake.layout.kind)}`, span: namesake.span("index") }];
    return { at, message, related, help: `this field takes the index of ${withArticle(wanted.kind)}`, suggestions };
  }
  const [meant, rival] = [...new Set(typosOf(reference))].flatMap((index) => findRecord(cave, index, wanted) ?? []);
  if (meant === undefined || rival !== undefined) return { at, message, help: advice, suggestions };
  const title = `change ${wanted.kind} ${reference} to ${meant.index}, which is ${meant.label}`;
  return {
    at,
    message,
    help: `did you mean ${meant.index}, ${meant.label}? If not, ${advice}`,
    suggestions: seemsDeleted(record, wanted)
      ? suggestions
      : [{ title, edits: [replace(at, String(meant.index))] }, ...suggestions],
  };
}

/** The numbers that this one would be with two digits swapped, or one typed twice or once too few. */
function* typosOf(index: number): Iterable<number> {
  const digits = String(index);
  for (let at = 0; at < digits.length; at++) {
    const [before, digit, next = ""] = [digits.slice(0, at), digits.charAt(at), digits[at + 1]];
    yield Number(before + digit + digits.slice(at));
    yield Number(before + (next === digit ? digit : next + digit) + digits.slice(at + 2));
  }
}

/** An index that several records name, or that continues the numbering, is more likely a lost record than a typo. */
function seemsDeleted({ cave, reference }: CaveRecord, wanted: Layout): boolean {
  const hasNeighbour = [reference - 1, reference + 1].some((index) => findRecord(cave, index, wanted));
  return hasNeighbour || timesNamedIn(cave).countOf(reference) > 1;
}

const timesNamedIn = oncePerCave(({ table, links }) => {
  const counts = new NumberMap();
  for (const row of links.dangling.view()) counts.increment(table.referenceOf(row));
  return counts;
});
