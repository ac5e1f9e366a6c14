// Brings weights of any size down to what a target can write, with helper tables and exactly the same odds.

import type { Budget } from "../../../base/budget.js";
import { gcd } from "../../../base/fraction.js";
import { addTo } from "../model/lists.js";
import type { StaticRow, StaticTable, StaticTables } from "../static/static-tables.js";
import { EXPORT_LIMITS } from "./limits.js";
import { Names } from "./names.js";

/** What the weights of one table may add up to in a target. */
export interface Capacity {
  /** For a table of this many rows to stay whole. */
  whole(rows: number): number;
  /** What to aim for in each part of a table that does not. */
  readonly part: number;
}

/** For a target in which the only weight is to write a row again. */
export const REPEATED_ROWS: Capacity = { whole: (rows) => 100 + 8 * rows, part: 20 };
/** For a target whose weights are floating-point numbers. */
export const SAFE_NUMBERS: Capacity = { whole: () => Number.MAX_SAFE_INTEGER, part: 1_000_000_000 };

/** A prime factor makes a part of up to that many rows for each weight. Past this many, rolling again is smaller. */
const ROWS_FOR_ONE_FACTOR = 4_000;
/** A total that is rounded up keeps this many bits, so that under 1 roll in 16 has to be made again. */
const BITS_KEPT = 5;

export function totalOf(rows: readonly StaticRow[]): bigint {
  return rows.reduce((total, { weight }) => total + weight, 0n);
}

/** The tables keep their positions, with equal rows merged. Helper tables follow them. */
export function fitWeights(tables: StaticTables, capacity: Capacity, budget: Budget): StaticTables {
  const fitted: StaticTable[] = [...tables];
  const names = new Names(tables.map(({ name }) => name));
  for (const [position, { name, rows }] of tables.entries()) {
    const addHelper = (helperRows: readonly StaticRow[]): number => {
      budget.spend(EXPORT_LIMITS.exportedRows, helperRows.length);
      return fitted.push({ name: names.claim(name), rows: helperRows }) - 1;
    };
    const isWhole = (it: readonly StaticRow[]): boolean => totalOf(it) <= capacity.whole(it.length);
    let own = inLowestTerms(merged(rows));
    if (!isWhole(own)) own = inLowestTerms(groupedByWeight(own, addHelper));
    if (!isWhole(own)) own = inParts(own, position, capacity, addHelper);
    fitted[position] = { name, rows: own };
  }
  return fitted;
}

type AddHelper = (rows: readonly StaticRow[]) => number;

function callTo(table: number, weight: bigint): StaticRow {
  return { weight, literals: ["", ""], calls: [table], written: undefined };
}

function merged(rows: readonly StaticRow[]): readonly StaticRow[] {
  const byContent = new Map<string, StaticRow>();
  for (const row of rows) {
    // No literal holds a line end.
    const content = row.literals.concat(row.calls.map(String)).join("\n");
    const first = byContent.get(content);
    byContent.set(content, first ? { ...first, weight: first.weight + row.weight } : row);
  }
  return byContent.size === rows.length ? rows : [...byContent.values()];
}

function inLowestTerms(rows: readonly StaticRow[]): readonly StaticRow[] {
  const divisor = rows.reduce((common, { weight }) => gcd(weight, common), 0n);
  return divisor === 1n ? rows : rows.map((row) => ({ ...row, weight: row.weight / divisor }));
}

/** Rows of one weight go into a plain list, so that the weight is written only once. */
function groupedByWeight(rows: readonly StaticRow[], addHelper: AddHelper): StaticRow[] {
  // A map hashes only the lowest bits of a big integer.
  const groups = new Map<string, StaticRow[]>();
  for (const row of rows) addTo(groups, row.weight.toString(16), row);
  return [...groups.values()].flatMap((group) =>
    group.length === 1 ? group : callTo(addHelper(group.map((row) => ({ ...row, weight: 1n }))), totalOf(group)),
  );
}

/**
 * Writes the weights digit by digit: each part has the whole units of every weight, and calls the next part, with a
 * smaller unit, for what is left over. That needs a total with small factors, so any other is first rounded up with
 * a row that calls the table again.
 */
function inParts(rows: readonly StaticRow[], self: number, capacity: Capacity, addHelper: AddHelper): StaticRow[] {
  const total = totalOf(rows);
  const factors = smallFactors(total, Math.max(7, ROWS_FOR_ONE_FACTOR / rows.length)) ?? roundedUpFactors(total);
  let unit = factors.reduce((product, factor) => product * factor, 1n);
  let left = unit > total ? [...rows, callTo(self, unit - total)] : rows;
  const parts: { readonly rows: StaticRow[]; readonly passedOn: bigint }[] = [];
  while (left.length > 0) {
    const leftTotal = totalOf(left);
    const room = Math.max(capacity.part, 2 * left.length);
    do unit /= factors.pop() ?? 1n;
    while (factors.length > 0 && (leftTotal / unit) * (factors.at(-1) ?? 1n) <= room);
    const whole = left.filter(({ weight }) => weight >= unit).map((row) => ({ ...row, weight: row.weight / unit }));
    left = left.map((row) => ({ ...row, weight: row.weight % unit })).filter(({ weight }) => weight > 0n);
    if (whole.length > 0) parts.push({ rows: whole, passedOn: totalOf(left) / unit });
  }
  return parts.reduceRight<StaticRow[]>(
    (next, part) => (next.length > 0 ? [...part.rows, callTo(addHelper(next), part.passedOn)] : part.rows),
    [],
  );
}

/** Its prime factors in ascending order, unless one is too large. */
function smallFactors(total: bigint, largest: number): bigint[] | undefined {
  const factors: bigint[] = [];
  let rest = total;
  for (let factor = 2n; factor <= largest && rest > 1n; factor++) {
    for (; rest % factor === 0n; rest /= factor) factors.push(factor);
  }
  return rest === 1n ? factors : undefined;
}

function roundedUpFactors(total: bigint): bigint[] {
  const dropped = Math.max(0, total.toString(2).length - BITS_KEPT);
  return [...new Array<bigint>(dropped).fill(2n), (total >> BigInt(dropped)) + 1n];
}
