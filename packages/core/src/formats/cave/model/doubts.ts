// A party or creature whose index cannot be read may be the very one that an undefined reference means.

import { CAVE_CUTOFFS } from "../limits.js";
import type { Layout } from "../syntax/layout.js";
import { withDigitsForLookalikes } from "../syntax/numbers.js";
import type { CaveSyntax } from "../syntax/parse.js";

/** Likeliest first: `2O1` and `201x` for 201, `2w1` for 221. */
const READINGS: readonly ((written: string) => string)[] = [
  withDigitsForLookalikes,
  (written) => written.replace(/\D/g, ""),
  (written) => written.replace(/\D.*/s, ""),
  ...[..."0123456789"].map((digit) => (written: string) => written.replace(/\D/, digit)),
];

export interface Doubts {
  /** The undefined indices that may belong to a broken line. */
  readonly indices: ReadonlySet<number>;
  /** By the row of a record whose index cannot be read, the one that other records use for it. */
  readonly meant: ReadonlyMap<number, number>;
}

/** Pairs the unreadable indices of a kind with the `missing` ones, which records refer to and nothing defines. */
export function doubtsAbout({ source, table, faults }: CaveSyntax, layout: Layout, missing: Set<number>): Doubts {
  const unclaimed = new Set(missing);
  const meant = new Map<number, number>();
  let unpaired: number | undefined;
  for (const fault of faults.of("invalid-index")) {
    const row = fault.row;
    if (table.layoutOf(row) !== layout) continue;
    const index = firstReading(source.slice(fault), unclaimed);
    if (index === undefined) {
      unpaired = row;
    } else {
      meant.set(row, index);
      unclaimed.delete(index);
    }
  }
  const unexplained = table.unindexedCountOf(layout) - meant.size;
  if (unexplained === 0) return { indices: new Set(meant.values()), meant };
  const [only] = unclaimed;
  if (unexplained === 1 && unclaimed.size === 1 && unpaired !== undefined && only !== undefined)
    meant.set(unpaired, only);
  return { indices: missing, meant };
}

/** The likeliest of some numbers that a mistyped one may stand for. */
function firstReading(written: string, among: ReadonlySet<number>): number | undefined {
  if (written.length > CAVE_CUTOFFS.mistypedIndexLength.value || !/\d/.test(written)) return undefined;
  for (const read of READINGS) {
    const reading = read(written);
    if (/^\d+$/.test(reading) && among.has(Number(reading))) return Number(reading);
  }
  return undefined;
}
