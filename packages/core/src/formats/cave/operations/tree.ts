import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine, omissionStatus } from "../../../operations/omissions.js";
import { choice, type Option } from "../../../operations/option.js";
import type { Style } from "../../../report/style.js";
import { caveFormat } from "../format.js";
import type { CaveRecord } from "../model/cave-record.js";
import { recordAt } from "../model/records.js";
import { dataOf, inWords } from "../query/record-data.js";
import { SORT_FIELDS } from "../query/sort-fields.js";
import { Tree } from "../query/tree.js";
import type {
  ArtifactData,
  Belongings,
  CreatureData,
  CreatureNode,
  JobData,
  PartyData,
  TreasureData,
  TreeResult,
} from "../results.js";
import { ARTIFACT, CREATURE, JOB, PARTY, TREASURE } from "../syntax/layout.js";
import { openCave } from "./open-cave.js";

function sortKey<const Key extends string>(what: string, keys: readonly Key[]): Option<Key | `-${Key}` | undefined> {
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
  result: (tree): ResultOf<TreeResult> => ({
    version: 1,
    parties: lazyMap(tree.under(undefined, PARTY), (party) => ({
      ...dataOf<PartyData>(party),
      creatures: creaturesOf(tree, party),
    })),
    loose: { creatures: creaturesOf(tree, undefined), ...belongingsOf(tree, undefined) },
    omitted: tree.cave.brokenCount(),
  }),
  outputs: {
    *text(tree, style): Iterable<string> {
      yield `${style.paint("strong", "cave")}\n`;
      yield* branches(tree, style);
      yield omissionLine(tree.cave.brokenCount());
    },
    json: "result",
  },
  status: ({ cave }) => omissionStatus(cave.brokenCount()),
});

function creaturesOf(tree: Tree, party: CaveRecord | undefined): Iterable<Streamed<CreatureNode>> {
  return lazyMap(tree.under(party, CREATURE), (creature) => ({
    ...dataOf<CreatureData>(creature),
    ...belongingsOf(tree, creature),
  }));
}

function belongingsOf(tree: Tree, creature: CaveRecord | undefined): Streamed<Belongings> {
  return {
    treasures: lazyMap(tree.under(creature, TREASURE), dataOf<TreasureData>),
    artifacts: lazyMap(tree.under(creature, ARTIFACT), dataOf<ArtifactData>),
    jobs: lazyMap(tree.under(creature, JOB), dataOf<JobData>),
  };
}

interface Level {
  /** The last comes first. */
  readonly rowsLeft: number[];
  readonly indent: string;
}

/** It keeps its own stack, since each line would otherwise pass through a generator for every level. */
function* branches(tree: Tree, style: Style): Iterable<string> {
  const levelUnder = (parent: CaveRecord | undefined, indent: string): Level => ({
    rowsLeft: tree.rowsOfAllUnder(parent).reverse(),
    indent,
  });
  const levels = [levelUnder(undefined, "")];
  for (let level = levels.at(-1); level; level = levels.at(-1)) {
    const { rowsLeft, indent } = level;
    const row = rowsLeft.pop();
    const isLast = rowsLeft.length === 0;
    if (isLast) levels.pop();
    if (row === undefined) continue;
    const record = recordAt(tree.cave, row);
    const { title, details } = inWords(record);
    yield `${indent}${isLast ? "└─ " : "├─ "}${title}${details && style.paint("faint", `: ${details}`)}\n`;
    if (tree.hasChildren(record)) levels.push(levelUnder(record, indent + (isLast ? "   " : "│  ")));
  }
}
