import { itemAt } from "../../../base/item-at.js";
import type { Random } from "../../../base/random.js";
import { ARTIFACT_TYPES, CREATURE_NAMES, CREATURE_TYPES, JOB_NAMES, PARTY_NAMES, TREASURE_TYPES } from "./names.js";

/** A made-up party, before its records get their indices. `member` is a position in `creatures`. */
export interface SampleParty {
  readonly name: string;
  readonly creatures: readonly { type: string; name: string; traits: number[]; measures: number[] }[];
  readonly treasures: readonly { type: string; member: number; weight: number; value: number }[];
  readonly artifacts: readonly { type: string; member: number; name: string }[];
  /** `needs` and `held` follow `ARTIFACT_TYPES`. */
  readonly jobs: readonly { name: string; member: number; time: number; needs: number[] }[];
  readonly held: readonly number[];
}

/** A sound party in the proportions of the course's files. With `contention`, its jobs must queue for artifacts. */
export function makeParty(random: Random, contention: boolean): SampleParty {
  const times = <Item>(count: number, make: (position: number) => Item): Item[] =>
    Array.from({ length: count }, (_, at) => make(at));
  const size = random.between(3, 6);
  const treasures = times(random.between(size, 2 * size), () => ({
    type: random.pick(TREASURE_TYPES),
    member: random.below(size),
    weight: random.between(1, 1500) / 10,
    value: random.between(1, 999),
  }));
  const creatures = times(size, (member) => {
    const load = treasures.reduce((sum, treasure) => sum + (treasure.member === member ? treasure.weight : 0), 0);
    return {
      type: random.pick(CREATURE_TYPES),
      name: random.pick(CREATURE_NAMES),
      traits: [random.below(100), random.below(100), Math.ceil(load) + random.between(1, 60)],
      measures: [
        random.between(1500, 40_000) / 100,
        random.between(4000, 28_000) / 100,
        random.between(500, 90_000) / 100,
      ],
    };
  });
  const held = ARTIFACT_TYPES.map(() => (contention ? random.between(3, 5) : random.between(size + 1, 2 * size + 1)));
  const artifacts = ARTIFACT_TYPES.flatMap(({ type, names }, kind) =>
    times(itemAt(held, kind), () => ({ type, member: random.below(size), name: random.pick(names) })),
  );
  const jobs = times(random.between(3 * size, 5 * size - 1), (position) => ({
    name: random.pick(JOB_NAMES),
    member: position % size,
    time: random.between(1, 12),
    // Without contention every member can work at once. With it, the first two jobs are sure to clash.
    needs: held.map((have, kind) =>
      contention
        ? position < 2 && kind === 0
          ? have - 1
          : random.below(4)
        : random.below(Math.floor(have / size) + 1),
    ),
  }));
  return { name: random.pick(PARTY_NAMES), creatures, treasures, artifacts, jobs, held };
}
