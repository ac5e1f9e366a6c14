// A pool's repair in words, for a reader who makes it by hand.

import { clipped, counted, listed } from "../../../base/words.js";
import { CAVE_CUTOFFS } from "../limits.js";
import { quantity } from "../model/artifact-types.js";
import { Item } from "../model/records.js";
import type { PoolRepair, SpelledSupply } from "./pool-repair.js";

export function stepsOf(repair: PoolRepair): string[] {
  const { supplies, jobCount } = repair;
  const named = [...supplies.values()].slice(0, CAVE_CUTOFFS.repairTypesNamed.value);
  const steps = named.map((supply) => stepFor(repair, supply));
  if (supplies.size > named.length) steps.push(`do likewise for ${counted(supplies.size - named.length, "more type")}`);
  if (jobCount > 1) steps.push(`that fixes ${counted(jobCount, "job")}`);
  return steps;
}

export function stepFor(repair: PoolRepair, supply: SpelledSupply): string {
  const { loose, newIndices, type } = supply;
  const steps = loose.length > 0 ? [handingOver(repair, loose)] : [];
  if (newIndices.length > 0) {
    const shown = repair.linesOf(supply, CAVE_CUTOFFS.repairLinesShown.value);
    const lines = shown.map((line) => `\`${clipped(line.trim(), CAVE_CUTOFFS.repairLineShown.value)}\``);
    if (newIndices.length > shown.length) lines.push(`${newIndices.length - shown.length} more like them`);
    steps.push(`add ${quantity(newIndices.length, clipped(type))} held by ${repair.holder.label}: ${listed(lines)}`);
  }
  return steps.join(", and ");
}

function handingOver(repair: PoolRepair, loose: readonly number[]): string {
  const first = new Item(repair.holder.cave, loose[0] ?? 0);
  const { label, index } = repair.takerOf(first.row);
  const others = loose.length > 1 ? ` and ${loose.length - 1} more lie loose: give them` : " lies loose: give it";
  return `${first.label} (line ${first.line})${others} to ${label} (${index})`;
}
