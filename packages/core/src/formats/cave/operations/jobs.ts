import { lazyIfLong, lazyMap, type Streamed } from "../../../base/lazy.js";
import { visible } from "../../../base/terminal.js";
import { capitalised } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine, omissionStatus } from "../../../operations/omissions.js";
import { type CsvTable, csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { tableLines } from "../../../report/table.js";
import { caveFormat } from "../format.js";
import type { Cave } from "../model/cave.js";
import { inventoryOf } from "../model/inventory.js";
import { impossibleJobs, type Job, soundJobs } from "../model/records.js";
import { howToFix, howToSupply, whyImpossible } from "../query/advice.js";
import { jobTally, unjudgedJobs } from "../query/tally.js";
import type { JobsResult, JobVerdict } from "../results.js";
import { JOB } from "../syntax/layout.js";
import { openCave } from "./open-cave.js";

export const jobsOperation = defineOperation({
  name: "cave jobs",
  summary: "Say which jobs can be done, and what the others lack.",
  reads: "file",
  formats: [caveFormat],
  examples: ["cave jobs cave/camp.txt", "cave jobs cave/camp.txt --output csv"],
  options: {},
  run: (workspace, _options, budget) => openCave(workspace, budget),
  result: (cave): ResultOf<JobsResult> => ({
    version: 1,
    jobs: lazyMap(judgedJobs(cave), verdictOn),
    pools: poolsOf(cave),
    omitted: omittedFromJobs(cave),
  }),
  outputs: { text: jobsAsText, json: "result", csv: jobsAsCsv },
  status: (cave) => omissionStatus(omittedFromJobs(cave)),
});

/** Jobs that got no verdict, and the other broken lines, any of which might have changed one. */
export function omittedFromJobs(cave: Cave): number {
  return unjudgedJobs(cave) + cave.brokenCount() - cave.brokenCount([JOB]);
}

export function verdictOn(job: Job): Streamed<JobVerdict> {
  const shortfalls = job.shortfalls();
  const help = howToFix(job, shortfalls);
  return {
    index: job.index,
    line: job.line,
    name: job.name,
    creature: job.reference,
    party: job.owner?.owner?.index ?? null,
    time: job.time,
    feasible: job.feasible,
    shortfalls: lazyIfLong(
      shortfalls,
      (shortfall) => ({
        type: job.cave.types.nameOf(shortfall.typeId),
        need: shortfall.need,
        have: shortfall.have,
        help: howToSupply(job, shortfall),
      }),
      shortfalls.length,
    ),
    ...(job.feasible ? {} : { reason: whyImpossible(job, shortfalls) }),
    ...(help === undefined ? {} : { help }),
  };
}

function* judgedJobs(cave: Cave): Iterable<Job> {
  for (const job of soundJobs(cave)) if (job.judged) yield job;
}

function poolsOf(cave: Cave): Iterable<JobsResult["pools"][number]> {
  const inventory = inventoryOf(cave);
  return lazyMap(inventory.pools(), (pool) => ({
    ...pool.identity,
    artifacts: inventory.typesIn(pool).map((typeId) => ({ type: cave.types.nameOf(typeId), count: pool.held(typeId) })),
  }));
}

function* jobsAsText(cave: Cave, style: Style): Iterable<string> {
  if (cave.count(JOB) > 0) {
    yield* tableLines(["Job", "Line", "Name", "Creature", "Party", "Time", "Verdict"], () =>
      lazyMap(judgedJobs(cave), (job) => {
        const { index, line, name, owner: creature, time, feasible } = job;
        return [
          index,
          line,
          name,
          creature?.shortName ?? null,
          creature?.owner?.shortName ?? null,
          time,
          feasible ? "feasible" : "impossible",
        ];
      }),
    );
    yield "\n";
  }
  for (const job of impossibleJobs(cave)) {
    const help = howToFix(job);
    const fault = `${job.label} (line ${job.line}) ${whyImpossible(job)}`;
    yield `${style.paint("error", "impossible")}: ${visible(fault)}\n`;
    yield help ? `  ${style.paint("good", "help")}: ${visible(help)}\n\n` : "\n";
  }
  const { types } = cave;
  const inventory = inventoryOf(cave);
  for (const pool of inventory.pools()) {
    const held = inventory.typesIn(pool).map((type) => types.quantity(pool.held(type), types.usualSpellingOf(type)));
    yield `${visible(`${capitalised(pool.label)} holds ${held.join(", ") || "no artifacts"}`)}\n`;
  }
  yield `${style.paint("strong", `${capitalised(jobTally(cave))}.`)}\n`;
  yield omissionLine(omittedFromJobs(cave));
}

function jobsAsCsv(cave: Cave): CsvTable {
  return csvTable(
    ["index", "line", "name", "creature", "party", "time", "feasible", "shortfalls", "help"],
    lazyMap(judgedJobs(cave), (job) => {
      const { index, line, name, creature, party, time, feasible, shortfalls, help } = verdictOn(job);
      const short = Array.from(shortfalls, ({ type, need, have }) => `${type}: need ${need}, have ${have}`);
      return [index, line, name, creature, party, time, feasible, short.join("; "), help ?? null];
    }),
  );
}
