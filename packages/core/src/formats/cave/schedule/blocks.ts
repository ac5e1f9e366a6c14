import { itemAt } from "../../../base/item-at.js";
import type { Random } from "../../../base/random.js";
import type { Problem } from "./problem.js";

/** A stretch of a schedule that no job runs into or out of. */
interface Block {
  readonly jobs: number[];
  readonly start: number;
  end: number;
}

/** A schedule that is no longer than `starts`: its blocks in any order, each forwards or backwards. */
export function shuffleBlocks(problem: Problem, starts: Float64Array, random: Random): Float64Array {
  const blocks = blocksOf(problem, starts);
  const moved = new Float64Array(problem.size);
  for (let now = 0; blocks.length > 0; ) {
    const { jobs, start, end } = itemAt(blocks.splice(random.below(blocks.length), 1), 0);
    const isReversed = random.below(2) === 0;
    for (const job of jobs) {
      moved[job] = now + (isReversed ? end - problem.endOf(job, starts) : itemAt(starts, job) - start);
    }
    now += end - start;
  }
  return moved;
}

export function inOrderOfStart(starts: Float64Array): number[] {
  return Array.from(starts.keys()).sort((a, b) => starts[a]! - starts[b]!);
}

function blocksOf(problem: Problem, starts: Float64Array): Block[] {
  const blocks: Block[] = [];
  for (const job of inOrderOfStart(starts)) {
    const [start, end] = [itemAt(starts, job), problem.endOf(job, starts)];
    const block = blocks.at(-1);
    if (block === undefined || start >= block.end) blocks.push({ jobs: [job], start, end });
    else {
      block.jobs.push(job);
      block.end = Math.max(block.end, end);
    }
  }
  return blocks;
}
