import type { Budget } from "../../base/budget.js";
import type { Source } from "../../base/source.js";
import { codePointName } from "../../base/terminal.js";
import { counted, formatCount, quoted, withArticle } from "../../base/words.js";
import type { Analysis, SummaryRow } from "../../contract/summary.js";
import { CAVE_CUTOFFS } from "./limits.js";
import type { Cave } from "./model/cave.js";
import { impossibleJobs, type Job, soundJobs } from "./model/records.js";
import { whyImpossible } from "./query/advice.js";
import { jobTally } from "./query/tally.js";
import { ganttChart } from "./schedule/gantt.js";
import { Plan } from "./schedule/plan.js";
import { NO_BREAK_SPACE } from "./syntax/blanks.js";
import { charsetTrapIn } from "./syntax/charset.js";
import type { JavaCrash } from "./syntax/java-reader.js";
import { FieldType, LAYOUTS } from "./syntax/layout.js";

const JAVA_PROGRAM = "a Java program that reads fields with Scanner, as the assignment shows,";

export function analyse(cave: Cave, budget: Budget): Analysis {
  const { source, syntax, feasibility } = cave;
  const { feasibleCount } = feasibility;
  const picture = (): Iterable<string> => ganttChart(new Plan(cave, { order: "file-order", effort: 0 }, budget));
  const crash = syntax.javaCrash && {
    line: source.lineAt(syntax.javaCrash.lineStart),
    reason: reasonFor(source, syntax.javaCrash),
  };
  const doubt = charsetDoubt(source);
  const caveat = crash ? `a Java program crashes at line ${crash.line}` : doubt;
  const javaFault = crash ? `${JAVA_PROGRAM} crashes at line ${crash.line}: ${crash.reason}` : doubt;
  const javaRow: SummaryRow = {
    label: "Java reader",
    ...(javaFault ? { text: javaFault, role: "warning" } : { text: `${JAVA_PROGRAM} gets through this file` }),
  };
  return {
    summary: {
      records: Object.fromEntries(LAYOUTS.map((layout) => [layout.plural, cave.count(layout)])),
      brokenLines: cave.brokenCount(),
      feasibleJobs: feasibleCount,
      impossibleJobs: feasibility.impossible.length,
      strictReaderStopsAt: crash?.line ?? null,
      strictReaderReason: crash?.reason ?? null,
      strictReaderDoubt: doubt ?? null,
    },
    ...(caveat !== undefined && { caveat }),
    holdsNoData: LAYOUTS.every((layout) => cave.count(layout) === 0),
    rows: (limit) => [recordsRow(cave), javaRow, ...jobRows(cave, limit)],
    // A larger chart would swamp a report. `cave schedule` draws any.
    ...(feasibleCount > 0 && feasibleCount <= CAVE_CUTOFFS.jobsPictured.value && { picture }),
  };
}

function reasonFor(source: Source, crash: JavaCrash): string {
  const { kind } = crash.layout;
  switch (crash.cause) {
    case "utf-16":
      return "the file is saved as UTF-16, so it sees a zero byte beside every character";
    case "no-colon":
      return `it takes the line for ${withArticle(kind)}, and finds no colon`;
    case "line-ends":
      return `the line ends before the ${kind}'s ${crash.field.name}`;
    case "bad-number":
    case "unusual-blank": {
      const { field, span, cause } = crash;
      const written = source.slice(span);
      const found = cause === "unusual-blank" ? blankName(written) : written === "" ? "nothing" : quoted(written);
      return `${field.type === FieldType.Double ? "nextDouble" : "nextInt"}() finds ${found} in the ${kind}'s ${field.name}`;
    }
  }
}

function blankName(blank: string): string {
  const code = blank.charCodeAt(0);
  return code === NO_BREAK_SPACE ? "a no-break space" : `a space that Java does not know (${codePointName(code)})`;
}

/** Why a Java program may stop early without throwing. */
function charsetDoubt(source: Source): string | undefined {
  const offset = source.text.indexOf("\ufffd");
  const trap = offset >= 0 ? { offset, failsUnder: "UTF-8" } : charsetTrapIn(source);
  if (trap === undefined) return undefined;
  const where = `at line ${source.lineAt(trap.offset)} or earlier`;
  return `a Java program whose charset is ${trap.failsUnder} may stop reading ${where}, with no error`;
}

function recordsRow(cave: Cave): SummaryRow {
  const counts = LAYOUTS.map((layout) => counted(cave.count(layout), layout.kind, layout.plural)).join(", ");
  const broken = cave.brokenCount();
  return { label: "Records", text: broken > 0 ? `${counts}; and ${counted(broken, "broken line")}` : counts };
}

function jobRows(cave: Cave, limit: number): SummaryRow[] {
  const verdicts: SummaryRow[] = [];
  const title = (job: Job): string => `${job.index} ${quoted(job.name)} (line ${job.line})`;
  for (const job of impossibleJobs(cave)) {
    if (verdicts.length >= limit) break;
    verdicts.push({ label: "impossible", text: `${title(job)} ${whyImpossible(job)}`, role: "error" });
  }
  for (const job of soundJobs(cave)) {
    if (verdicts.length >= limit) break;
    const worker = job.feasible && job.owner;
    if (worker) verdicts.push({ label: "feasible", text: `${title(job)} by ${worker.label}`, role: "good" });
  }
  const unlisted = cave.feasibility.feasibleCount + cave.feasibility.impossible.length - verdicts.length;
  if (unlisted > 0) {
    verdicts.push({ label: "", text: `and ${formatCount(unlisted)} more; \`lorecheck cave jobs\` lists them all` });
  }
  return [{ label: "Jobs", text: jobTally(cave) }, ...verdicts];
}
