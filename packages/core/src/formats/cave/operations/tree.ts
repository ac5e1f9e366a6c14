import * as z from "zod";
import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { defineOperation } from "../../../operations/define.js";
import { omissionLine, omissionStatus, omittedField } from "../../../operations/omissions.js";
import { choice } from "../../../operations/options.js";
import type { Style } from "../../../report/style.js";
import { caveFormat } from "../format.js";
import type { CaveRecord } from "../model/cave-record.js";
import { ArtifactData, CreatureData, dataOf, inWords, JobData, PartyData, TreasureData } from "../query/record-data.js";
import { SORT_FIELDS } from "../query/sort-fields.js";
import { Tree } from "../query/tree.js";
import { ARTIFACT, CREATURE, JOB, PARTY, TREASURE } from "../syntax/layout.js";
import { openCave } from "./open-cave.js";

const Belongings = z.object({
  treasures: z.array(TreasureData),
  artifacts: z.array(ArtifactData),
  jobs: z.array(JobData),
});
const CreatureNode = CreatureData.extend(Belongings.shape);

export const TreeResult = z.object({
  version: z.literal(1),
  parties: z.array(PartyData.extend({ creatures: z.array(CreatureNode) })),
  loose: z
    .object({ creatures: z.array(CreatureNode), ...Belongings.shape })
    .describe("What has no party or no creature"),
  omitted: omittedField,
});
export type TreeResult = z.infer<typeof TreeResult>;

function sortKey<const Key extends string>(
  what: string,
  keys: readonly Key[],
): z.ZodOptional<z.ZodType<Key | `-${Key}`>> {
  return choice([...keys, ...keys.map((key) => `-${key}` as const)])
    .optional()
    .describe(`Sort ${what} by this field. Put - before it for descending order.`);
}

export const treeOperation = defineOperation({
  name: "cave tree",
  summary: "Show the cave as a tree of parties, creatures and their things.",
  reads: "file",
  formats: [caveFormat],
  examples: ["cave tree cave/camp.txt", "cave tree cave/camp.txt --sort-creatures -age --sort-artifacts name"],
  options: {
    sortCreatures: sortKey("each party's creatures", SORT_FIELDS.creatures),
    sortTreasures: sortKey("each creature's treasures", SORT_FIELDS.treasures),
    sortArtifacts: sortKey("each creature's artifacts", SORT_FIELDS.artifacts),
  },
  run: (workspace, { sortCreatures, sortTreasures, sortArtifacts }, budget) =>
    new Tree(openCave(workspace, budget), {
      creature: sortCreatures,
      treasure: sortTreasures,
      artifact: sortArtifacts,
    }),
  result: {
    schema: TreeResult,
    of: (tree) => ({
      version: 1 as const,
      parties: lazyMap(tree.under(undefined, PARTY), (party) => ({
        ...dataOf<typeof PartyData>(party),
        creatures: creaturesOf(tree, party),
      })),
      loose: { creatures: creaturesOf(tree, undefined), ...belongingsOf(tree, undefined) },
      omitted: tree.cave.brokenCount(),
    }),
  },
  outputs: {
    *text(tree, style): Iterable<string> {
      yield `${style.paint("strong", "cave")}\n`;
      yield* branches(tree, undefined, "", style);
      yield omissionLine(tree.cave.brokenCount());
    },
    json: "result",
  },
  status: ({ cave }) => omissionStatus(cave.brokenCount()),
});

function creaturesOf(tree: Tree, party: CaveRecord | undefined): Iterable<Streamed<z.infer<typeof CreatureNode>>> {
  return lazyMap(tree.under(party, CREATURE), (creature) => ({
    ...dataOf<typeof CreatureData>(creature),
    ...belongingsOf(tree, creature),
  }));
}

function belongingsOf(tree: Tree, creature: CaveRecord | undefined): Streamed<z.infer<typeof Belongings>> {
  return {
    treasures: lazyMap(tree.under(creature, TREASURE), dataOf<typeof TreasureData>),
    artifacts: lazyMap(tree.under(creature, ARTIFACT), dataOf<typeof ArtifactData>),
    jobs: lazyMap(tree.under(creature, JOB), dataOf<typeof JobData>),
  };
}

function* branches(tree: Tree, parent: CaveRecord | undefined, indent: string, style: Style): Iterable<string> {
  const { count, records } = tree.allUnder(parent);
  let left = count;
  for (const record of records) {
    const last = --left === 0;
    const { title, details } = inWords(record);
    const rest = details && style.paint("faint", `: ${visible(details)}`);
    yield `${indent}${last ? "└─" : "├─"} ${visible(title)}${rest}\n`;
    yield* branches(tree, record, indent + (last ? "   " : "│  "), style);
  }
}
