// What the operations give as JSON. They import only the types, so that the schemas are built for OpenAPI alone.

import * as z from "zod";
import { omittedField } from "../../report/report.js";
import { ORDERS } from "./schedule/plan.js";

const common = { index: z.int(), line: z.int() };
const owner = z.int().describe("As written: 0 or an undefined index means none");
/** A field of a party or creature is also null when its line is broken there. */
const measure = z.number().nullable();
const broken = z.literal(true).optional().describe("The line is broken, and is shown only because others refer to it");

export const PartyData = z.object({ ...common, name: z.string().nullable(), broken });
export type PartyData = z.infer<typeof PartyData>;
export const CreatureData = z.object({
  ...common,
  type: z.string().nullable(),
  name: z.string().nullable(),
  party: owner.nullable(),
  empathy: measure,
  fear: measure,
  capacity: measure,
  age: measure,
  height: measure,
  weight: measure,
  load: z.number().describe("The weight of its treasures"),
  broken,
});
export type CreatureData = z.infer<typeof CreatureData>;
export const TreasureData = z.object({
  ...common,
  type: z.string(),
  creature: owner,
  weight: z.number(),
  value: z.number(),
});
export type TreasureData = z.infer<typeof TreasureData>;
export const ArtifactData = z.object({ ...common, type: z.string(), creature: owner, name: z.string().nullable() });
export type ArtifactData = z.infer<typeof ArtifactData>;
export const JobData = z.object({
  ...common,
  name: z.string(),
  creature: owner,
  time: z.number(),
  requirements: z
    .array(z.object({ type: z.string(), need: z.int() }))
    .describe("As listed, each type spelled as its artifacts spell it"),
  feasible: z.boolean().nullable().describe("Null when a broken line leaves it unknown"),
});
export type JobData = z.infer<typeof JobData>;

/** The fields by which results name a pool. */
const poolIdentity = {
  party: z.int().nullable().describe("Null for a creature with no party"),
  creature: z.int().nullable().describe("The lone creature, when there is no party"),
  name: z.string().nullable(),
};

export const JobVerdict = z.object({
  index: z.int(),
  line: z.int(),
  name: z.string(),
  creature: z.int(),
  party: z.int().nullable(),
  time: z.number(),
  feasible: z.boolean(),
  shortfalls: z.array(z.object({ type: z.string(), need: z.int(), have: z.int(), help: z.string() })),
  reason: z.string().optional().describe("Why it is impossible"),
  help: z.string().optional().describe("What would fix it"),
});
export type JobVerdict = z.infer<typeof JobVerdict>;

export const JobsResult = z.object({
  version: z.literal(1),
  jobs: z.array(JobVerdict).describe("In file order"),
  pools: z.array(z.object({ ...poolIdentity, artifacts: z.array(z.object({ type: z.string(), count: z.int() })) })),
  omitted: omittedField,
});
export type JobsResult = z.infer<typeof JobsResult>;

export const Supply = z.object({
  type: z.string(),
  count: z.int(),
  changes: z
    .array(z.object({ time: z.number(), free: z.int() }))
    .describe("How many are free from each time on, in order. Before the first, all are"),
});
export type Supply = z.infer<typeof Supply>;

const DeadlockStep = z.object({
  index: z.int(),
  line: z.int(),
  name: z.string(),
  creature: z.int(),
  takes: z.array(z.object({ type: z.string(), count: z.int() })).describe("The first part of its list, in order"),
  waitsFor: z.string().describe("The type of its next artifact, of which none is free after the last step"),
});
export type DeadlockStep = z.infer<typeof DeadlockStep>;

export const DeadlockVerdict = z.object({
  deadlock: z
    .object({
      jobs: z.array(z.int()).describe("Two or more, in file order"),
      lines: z.array(z.int()),
      types: z.array(z.object({ type: z.string(), have: z.int() })).describe("The types that they wait for"),
      smallest: z.boolean().describe("True when it is proved that no deadlock has fewer jobs"),
      steps: z.array(DeadlockStep).describe("The order of taking: each job in turn takes this much, and is paused"),
    })
    .nullable()
    .describe("Jobs that can deadlock a program which takes artifacts one at a time, in the listed order"),
  deadlockFree: z
    .boolean()
    .nullable()
    .describe("True when proved, false when a deadlock is named, and null when the search ran out of steps"),
});
export type DeadlockVerdict = z.infer<typeof DeadlockVerdict>;

const ScheduledJob = z.object({
  index: z.int(),
  line: z.int(),
  name: z.string(),
  creature: z.int(),
  start: z.number(),
  end: z.number(),
  waitsFor: z
    .object({ creature: z.boolean(), artifacts: z.array(z.string()) })
    .nullable()
    .describe("What it still lacked just before it started; null if it starts at once"),
});
export type ScheduledJob = z.infer<typeof ScheduledJob>;

export const PoolSchedule = z.object({
  ...poolIdentity,
  makespan: z.number().describe("When the last job of this pool ends"),
  lowerBound: z.number().describe("No schedule is shorter than this"),
  optimal: z.boolean().describe("True when it is proved that no schedule is shorter"),
  bottleneck: z
    .object({
      kind: z.enum(["creature", "artifact"]),
      name: z.string(),
      use: z.number().describe("The share of the time for which it is busy, 0 to 1"),
    })
    .describe("The creature or artifact type that is busiest"),
  ...DeadlockVerdict.shape,
  artifacts: z.array(Supply).describe("The types that its jobs use"),
  jobs: z.array(ScheduledJob).describe("In order of starting"),
});
export type PoolSchedule = z.infer<typeof PoolSchedule>;

export const ScheduleResult = z.object({
  version: z.literal(1),
  order: z.enum(ORDERS),
  makespan: z.number().describe("When the last job of any pool ends"),
  pools: z.array(PoolSchedule).describe("One for each pool that has a feasible job"),
  impossible: z.array(JobVerdict),
  omitted: omittedField,
});
export type ScheduleResult = z.infer<typeof ScheduleResult>;

const Belongings = z.object({
  treasures: z.array(TreasureData),
  artifacts: z.array(ArtifactData),
  jobs: z.array(JobData),
});
export type Belongings = z.infer<typeof Belongings>;
const CreatureNode = CreatureData.extend(Belongings.shape);
export type CreatureNode = z.infer<typeof CreatureNode>;

export const TreeResult = z.object({
  version: z.literal(1),
  parties: z.array(PartyData.extend({ creatures: z.array(CreatureNode) })),
  loose: z
    .object({ creatures: z.array(CreatureNode), ...Belongings.shape })
    .describe("What has no party or no creature"),
  omitted: omittedField,
});
export type TreeResult = z.infer<typeof TreeResult>;

const Match = z.discriminatedUnion("kind", [
  PartyData.extend({ kind: z.literal("party") }),
  CreatureData.extend({ kind: z.literal("creature") }),
  TreasureData.extend({ kind: z.literal("treasure") }),
  ArtifactData.extend({ kind: z.literal("artifact") }),
  JobData.extend({ kind: z.literal("job") }),
]);
export type Match = z.infer<typeof Match>;

export const FindResult = z.object({
  version: z.literal(1),
  matches: z.array(Match).describe("In file order"),
  omitted: omittedField,
});
export type FindResult = z.infer<typeof FindResult>;
