import type { Budget } from "../../../base/budget.js";
import { IntList } from "../../../base/int-list.js";
import { itemAt } from "../../../base/item-at.js";
import { LIMITS } from "../../../base/limits.js";
import { Random } from "../../../base/random.js";
import { ARTIFACT, CREATURE, JOB, LAYOUTS, type Layout, PARTY, synopsis, TREASURE } from "../syntax/layout.js";
import { ARTIFACT_TYPES } from "./names.js";
import { makeParty, type SampleParty } from "./party.js";

/** No party has more records of one kind than this. */
const INDICES_PER_PARTY = 52;

export interface SampleShape {
  readonly seed: number;
  readonly parties: number;
  readonly contention: boolean;
  /** How many indices of each kind to leave free at the end of its range. */
  readonly spareIndices: number;
}

/** A sound cave, a kind of record at a time. Each party is made again from its seed when needed: none is kept. */
export class SampleSections {
  private readonly shape: SampleShape;
  /** Each kind's indices start at its own multiple of this. */
  private readonly indexStep: number;

  constructor(shape: SampleShape) {
    this.shape = shape;
    this.indexStep = 10 ** Math.max(4, String(shape.parties * INDICES_PER_PARTY + shape.spareIndices).length);
  }

  party(position: number): SampleParty {
    return makeParty(new Random(this.shape.seed, position), this.shape.contention);
  }

  firstIndex(layout: Layout): number {
    return (layout.id + 1) * this.indexStep;
  }

  firstSpareIndex(layout: Layout): number {
    return this.firstIndex(layout) + this.shape.parties * INDICES_PER_PARTY;
  }

  /** How many records there are, and how many creatures come before each party's. */
  census(budget: Budget): { records: number; firstMembers: IntList } {
    const firstMembers = new IntList();
    let records = 0;
    let members = 0;
    for (let position = 0; position < this.shape.parties; position++) {
      const { creatures, treasures, artifacts, jobs } = this.party(position);
      const count = 1 + creatures.length + treasures.length + artifacts.length + jobs.length;
      budget.spend(LIMITS.records, count);
      firstMembers.push(members);
      members += creatures.length;
      records += count;
    }
    return { records, firstMembers };
  }

  *lines(): Iterable<string> {
    for (const layout of LAYOUTS) {
      yield "";
      yield `// ${synopsis(layout)}`;
      let index = this.firstIndex(layout);
      let firstMember = this.firstIndex(CREATURE);
      for (let position = 0; position < this.shape.parties; position++) {
        const party = this.party(position);
        for (const fields of this.fieldsOf(layout, party, this.firstIndex(PARTY) + position, firstMember)) {
          yield [layout.flag, index++, ...fields].join(" : ");
        }
        firstMember += party.creatures.length;
      }
    }
  }

  private fieldsOf(layout: Layout, party: SampleParty, partyIndex: number, firstMember: number): (string | number)[][] {
    const right = (number: number, width: number, decimals = 0): string => number.toFixed(decimals).padStart(width);
    switch (layout) {
      case CREATURE:
        return party.creatures.map(({ type, name, traits, measures }) => [
          type.padEnd(11),
          name.padEnd(8),
          partyIndex,
          ...traits.map((trait) => right(trait, 3)),
          ...measures.map((measure) => right(measure, 6, 2)),
        ]);
      case TREASURE:
        return party.treasures.map(({ type, member, weight, value }) => [
          type.padEnd(11),
          firstMember + member,
          right(weight, 5, 1),
          right(value, 3),
        ]);
      case ARTIFACT:
        return party.artifacts.map(({ type, member, name }) => [type.padEnd(6), firstMember + member, name]);
      case JOB:
        return party.jobs.map(({ name, member, time, needs }) => [
          name.padEnd(16),
          firstMember + member,
          right(time, 2),
          ...needs.flatMap((need, kind) => [`${itemAt(ARTIFACT_TYPES, kind).type}s`, need]),
        ]);
      default:
        return [[party.name]];
    }
  }
}
