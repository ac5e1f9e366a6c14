import type { Budget } from "../../../base/budget.js";
import { itemAt } from "../../../base/item-at.js";
import { LIMITS } from "../../../base/limits.js";
import { Random } from "../../../base/random.js";
import { CREATURE, LAYOUTS, PARTY } from "../syntax/layout.js";
import { type Fault, FOUND_ON_FIRST_LINE, LINE_FAULTS, type LineFault, ONCE_IN_A_FILE, type Site } from "./faults.js";
import { ARTIFACT_TYPES } from "./names.js";
import { SampleSections } from "./sections.js";

/** Each party's stream of random numbers is its position, so this one is no party's. */
const FAULT_STREAM = -1;
/** The most records that one planted fault adds. */
const RECORDS_PER_FAULT = 2;

export interface SampleRequest {
  readonly seed: number;
  readonly parties: number;
  readonly impossible: number;
  readonly contention: boolean;
  readonly faults: readonly Fault[];
}

/** A cave file's lines: a comment that lists what was planted and where, the sound cave, then the planted records. */
export function sampleLines(request: SampleRequest, budget: Budget): Iterable<string> {
  const { seed, parties, impossible, contention } = request;
  budget.spend(LIMITS.records, RECORDS_PER_FAULT * (impossible + request.faults.length));
  const named = request.faults.filter((fault, at, all) => !ONCE_IN_A_FILE.has(fault) || all.indexOf(fault) === at);
  const faults = [
    ...named.filter((fault) => fault !== "byte-order-mark"),
    ...Array<LineFault>(impossible).fill("impossible-job"),
  ];
  const marked = named.includes("byte-order-mark");
  const sections = new SampleSections({ seed, parties, contention, spareIndices: faults.length });
  const { records, firstMembers } = sections.census(budget);

  function* planted(): Iterable<{ fault: LineFault; lines: string[] }> {
    const random = new Random(seed, FAULT_STREAM);
    for (const [number, fault] of faults.entries()) {
      const position = random.below(parties);
      const { creatures, held } = sections.party(position);
      const kind = random.below(held.length);
      const free = Object.fromEntries(
        LAYOUTS.map((layout) => [layout.flag, sections.firstSpareIndex(layout) + number]),
      ) as Site["free"];
      const member = sections.firstIndex(CREATURE) + firstMembers.at(position) + random.below(creatures.length);
      const site = {
        party: sections.firstIndex(PARTY) + position,
        member,
        type: itemAt(ARTIFACT_TYPES, kind).type,
        held: itemAt(held, kind),
        free,
      };
      yield { fault, lines: LINE_FAULTS[fault](site) };
    }
  }

  function* lines(): Iterable<string> {
    const size = `${parties} ${parties === 1 ? "party" : "parties"}`;
    const opening = [`${marked ? "\ufeff" : ""}// A Sorcerer's Cave made by Lorecheck, with seed ${seed} and ${size}.`];
    if (contention) opening.push("// Contention: in every party, jobs must wait for one another's artifacts.");
    if (marked) opening.push("// Planted: cave/byte-order-mark on line 1");
    yield* opening;
    // Each section has a blank line and a comment before it, and a blank line comes before the planted records.
    let line = opening.length + faults.length + 2 * LAYOUTS.length + records + 1;
    for (const { fault, lines } of planted()) {
      yield `// Planted: cave/${fault} on line ${line + (FOUND_ON_FIRST_LINE.has(fault) ? 1 : lines.length)}`;
      line += lines.length;
    }
    yield* sections.lines();
    if (faults.length > 0) yield "";
    for (const { lines } of planted()) yield* lines;
  }
  return lines();
}
