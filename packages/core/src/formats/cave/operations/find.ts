import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { counted } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine, omissionStatus } from "../../../operations/omissions.js";
import { choice, list, text, wholeNumber } from "../../../operations/option.js";
import type { OptionValues } from "../../../operations/options.js";
import { type CsvCell, csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { caveFormat } from "../format.js";
import { foldName, sameTypeAs } from "../model/artifact-types.js";
import type { Cave } from "../model/cave.js";
import type { CaveRecord } from "../model/cave-record.js";
import { Job, recordsAt, soundRows } from "../model/records.js";
import { dataOf, inWords } from "../query/record-data.js";
import { searchFor } from "../query/search.js";
import type { FindResult, Match } from "../results.js";
import { KIND_NAMES, LAYOUTS } from "../syntax/layout.js";
import { openCave } from "./open-cave.js";

const options = {
  index: wholeNumber(Number.MIN_SAFE_INTEGER).optional().describe("Records with this index."),
  name: text().optional().describe("Records with this whole name, in any letter case."),
  type: text().optional().describe("Records of this type, in any letter case, singular or plural."),
  search: text()
    .optional()
    .describe("Records in which each of these words is the index, the type, or a part of the type or name."),
  kind: list(choice(KIND_NAMES)).describe("Only these kinds of record."),
};

interface Search {
  readonly cave: Cave;
  readonly matches: Iterable<CaveRecord>;
}

const COLUMNS = [...new Set(LAYOUTS.flatMap(({ fields }) => fields.map(({ name }) => name)))];

export const findOperation = defineOperation({
  name: "cave find",
  summary: "Find the records that meet every condition given.",
  reads: "file",
  formats: [caveFormat],
  examples: ["cave find cave/camp.txt --type wands", "cave find cave/camp.txt --kind creature --name wren"],
  options,
  run(workspace, wanted, budget): Search {
    const cave = openCave(workspace, budget);
    return { cave, matches: matchesIn(cave, wanted) };
  },
  result: ({ cave, matches }): ResultOf<FindResult> => ({
    version: 1,
    matches: lazyMap(matches, (record) => ({ kind: record.layout.kind, ...dataOf<object>(record) }) as Streamed<Match>),
    omitted: cave.brokenCount(),
  }),
  outputs: {
    text: matchesAsText,
    json: "result",
    csv: ({ matches }) => csvTable(["kind", "line", ...COLUMNS, "requirements"], lazyMap(matches, csvRow)),
  },
  status: ({ cave }) => omissionStatus(cave.brokenCount()),
});

function* matchesIn(cave: Cave, wanted: OptionValues<typeof options>): Iterable<CaveRecord> {
  const { index, name, type, search, kind } = wanted;
  const isFound = search === undefined ? undefined : searchFor(search);
  const foldedName = name === undefined ? undefined : foldName(name.trim());
  const isWantedType = type === undefined ? undefined : sameTypeAs(type.trim());
  for (const record of recordsAt(cave, soundRows(cave))) {
    if (kind.length > 0 && !kind.includes(record.layout.kind)) continue;
    if (index !== undefined && record.index !== index) continue;
    if (foldedName !== undefined && (record.name === null || foldName(record.name) !== foldedName)) continue;
    if (isWantedType && (record.type === null || !isWantedType(record.type))) continue;
    if (isFound && !isFound(record)) continue;
    yield record;
  }
}

function* matchesAsText({ cave, matches }: Search, style: Style): Iterable<string> {
  let count = 0;
  for (const record of matches) {
    const { title, details } = inWords(record);
    const owner = record.owner && `${record.layout.kind === "creature" ? "in" : "with"} ${visible(record.owner.label)}`;
    const rest = [details, owner].filter(Boolean).join(", ");
    yield `line ${record.line}: ${title}${rest && style.paint("faint", `: ${rest}`)}\n`;
    count++;
  }
  yield count === 0
    ? "No record matches. `name` and `type` must be given whole; `search` takes parts of them.\n"
    : `${counted(count, "match", "matches")}.\n`;
  yield omissionLine(cave.brokenCount());
}

function csvRow(record: CaveRecord): CsvCell[] {
  const data: Record<string, unknown> = dataOf(record);
  const requirements =
    record instanceof Job ? Array.from(record.requirements(), (it) => `${record.spelling(it)}: ${it.need}`) : [];
  return [
    record.layout.kind,
    record.line,
    ...COLUMNS.map((column) => (data[column] ?? null) as CsvCell),
    requirements.join("; "),
  ];
}
