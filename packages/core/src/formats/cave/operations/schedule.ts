import { lazyMap, type Streamed } from "../../../base/lazy.js";
import { Refusal } from "../../../base/refusal.js";
import { visible } from "../../../base/terminal.js";
import { capitalised, clipped, listed } from "../../../base/words.js";
import { defineOperation, type ResultOf } from "../../../operations/define.js";
import { omissionLine, omissionStatus } from "../../../operations/omissions.js";
import { choice, wholeNumber } from "../../../operations/option.js";
import { type CsvCell, csvTable } from "../../../report/csv.js";
import type { Style } from "../../../report/style.js";
import { tableLines } from "../../../report/table.js";
import { caveFormat } from "../format.js";
import { CAVE_CUTOFFS, CAVE_LIMITS } from "../limits.js";
import { findRecord, impossibleJobs } from "../model/records.js";
import { whyImpossible } from "../query/advice.js";
import type { ScheduledJob, ScheduleResult } from "../results.js";
import { describeJob, describePool, timesOf } from "../schedule/describe.js";
import { ganttChart } from "../schedule/gantt.js";
import { ORDERS, Plan } from "../schedule/plan.js";
import { startsInOrder } from "../schedule/waits.js";
import {
  bottleneckInWords,
  deadlockInWords,
  makespanInWords,
  replayInWords,
  waitInWords,
} from "../schedule/wording.js";
import { PARTY } from "../syntax/layout.js";
import { omittedFromJobs, verdictOn } from "./jobs.js";
import { openCave } from "./open-cave.js";

export const scheduleOperation = defineOperation({
  name: "cave schedule",
  summary: "Say when each job runs, what it waits for, and how soon all can be done.",
  reads: "file",
  formats: [caveFormat],
  examples: ["cave schedule cave/camp.txt", "cave schedule cave/camp.txt --order shortest --output svg"],
  options: {
    order: choice(ORDERS)
      .default("file-order")
      .describe("Start waiting jobs in file order, or find the shortest schedule."),
    effort: wholeNumber(0)
      .default(10_000_000)
      .describe(
        "How many search nodes `shortest` may use in the whole file. It does nothing unless `order` is `shortest`.",
      ),
    party: wholeNumber(Number.MIN_SAFE_INTEGER).optional().describe("Schedule only the party with this index."),
  },
  run(workspace, request, budget): Plan {
    budget.allow(CAVE_LIMITS.searchNodes, request.effort);
    const cave = openCave(workspace, budget);
    if (request.party !== undefined && !findRecord(cave, request.party, PARTY)) {
      throw new Refusal(
        "invalid",
        `There is no party ${request.party}. \`lorecheck cave find --kind party\` lists them.`,
      );
    }
    return new Plan(cave, request, budget);
  },
  result: (plan): ResultOf<ScheduleResult> => ({
    version: 1,
    order: plan.order,
    makespan: plan.makespan,
    pools: lazyMap(plan.pools(), describePool),
    impossible: lazyMap(impossibleJobs(plan.cave), verdictOn),
    omitted: omittedFromJobs(plan.cave),
  }),
  outputs: {
    text: scheduleAsText,
    json: "result",
    csv: (plan) => csvTable(["party", "index", "line", "name", "creature", "start", "end", "waits for"], csvRows(plan)),
    svg: ganttChart,
  },
  status: ({ cave }) => omissionStatus(omittedFromJobs(cave)),
});

function* scheduleAsText(plan: Plan, style: Style): Iterable<string> {
  let allProved = true;
  for (const pool of plan.pools()) {
    const { workload } = pool;
    const described = describePool(pool);
    allProved &&= described.optimal;
    const title = style.paint("strong", visible(capitalised(workload.pool.label)));
    yield `${title} ${makespanInWords(described, plan.order)}\n`;
    const table = tableLines(["Start", "End", "Job", "Name", "Creature", "Waits for"], () =>
      lazyMap(startsInOrder(pool), (start) => {
        const { index, name } = workload.job(start.job);
        const creature = workload.creatureName(workload.problem.creatureOf(start.job));
        const [from, to] = timesOf(pool, start.job);
        return [from, to, index, name, creature ?? null, waitInWords(pool, start)];
      }),
    );
    for (const line of table) yield `  ${line}`;
    yield `  ${style.paint("info", "bottleneck")}: ${visible(bottleneckInWords(described))}\n`;
    const label = style.paint(described.deadlockFree ? "info" : "warning", "deadlock");
    yield `  ${label}: ${visible(deadlockInWords(described))}\n`;
    for (const step of replayInWords(described)) yield `    ${visible(step)}\n`;
    yield "\n";
  }
  for (const job of impossibleJobs(plan.cave)) {
    const fault = `${job.index} ${job.label} (line ${job.line}) ${whyImpossible(job)}`;
    yield `${style.paint("error", "impossible")}: ${visible(fault)}\n`;
  }
  const ending = plan.poolCount > 0 ? `The last job ends after ${plan.makespan} s.` : "There is no feasible job.";
  yield `${style.paint("strong", ending)}\n`;
  if (!allProved) {
    yield plan.order === "shortest"
      ? "The search stopped before it proved every schedule the shortest. A higher `--effort` searches for longer.\n"
      : "`--order shortest` looks for a faster schedule.\n";
  }
  yield omissionLine(omittedFromJobs(plan.cave));
}

function* csvRows(plan: Plan): Iterable<CsvCell[]> {
  for (const pool of plan.pools()) {
    const { party } = pool.workload.pool.identity;
    for (const start of startsInOrder(pool)) {
      const job = describeJob(pool, start);
      yield [party, job.index, job.line, job.name, job.creature, job.start, job.end, waitAsCell(job)];
    }
  }
}

/** With no names or amounts, so that a spreadsheet can group rows by it. */
function waitAsCell({ waitsFor }: Streamed<ScheduledJob>): string {
  const types = Array.from(waitsFor?.artifacts ?? [], (type) => clipped(type));
  return listed(waitsFor?.creature ? ["its creature", ...types] : types, "and", CAVE_CUTOFFS.waitsNamed.value);
}
