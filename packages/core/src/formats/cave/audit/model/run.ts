import type { Budget } from "../../../../base/budget.js";
import type { Source } from "../../../../base/source.js";
import type { Span } from "../../../../base/span.js";
import { Job } from "../../model/records.js";
import { JOB } from "../../syntax/layout.js";
import { AUDIT_LIMITS } from "../limits.js";
import type { Log } from "../syntax/log.js";
import { byStart, type Clashes, findClashes, holdsThings } from "./clashes.js";
import type { Execution, Timeline } from "./executions.js";
import { type Pace, paceOf } from "./pace.js";
import type { Roster } from "./roster.js";

/** A log, linked to its cave and played through. */
export class Run {
  readonly source: Source;
  readonly log: Log;
  readonly roster: Roster;
  readonly timeline: Timeline;
  readonly clashes: Clashes;
  readonly pace: Pace;
  /** The executions that count towards what is in use. */
  readonly holders: readonly Execution[];
  readonly unfinished: readonly Execution[];
  /** The rows of the feasible jobs that never start. */
  readonly missing: number[] = [];
  /** The first and the last moment in the log. */
  readonly from: number;
  readonly to: number;

  constructor(source: Source, log: Log, timeline: Timeline, roster: Roster, budget: Budget) {
    const { executions, firstOf, isTimed } = timeline;
    const { table, feasibility } = roster.cave;
    budget.spend(AUDIT_LIMITS.auditSteps, table.count);
    this.source = source;
    this.log = log;
    this.roster = roster;
    this.timeline = timeline;
    this.holders = executions.filter((execution) => holdsThings(execution, roster));
    this.clashes = findClashes(this.holders, roster, budget);
    this.pace = paceOf(isTimed ? executions : [], roster);
    this.unfinished = executions.filter(({ endLine, first }) => !endLine && !first);
    this.from = executions.reduce((least, { from }) => Math.min(least, from), executions[0]?.from ?? 0);
    this.to = executions.reduce((most, { to }) => Math.max(most, to), this.from);
    for (let row = 0; row < table.count; row++) {
      if (!table.is(row, JOB) || !feasibility.isFeasible(row)) continue;
      const job = table.indexOf(row);
      // Of jobs that share an index, the log is taken to mean the first.
      if (!firstOf({ job, row: roster.sharedIndices.has(job) ? roster.rowOf(job) : row })) this.missing.push(row);
    }
  }

  job({ row }: Pick<Execution, "row">): Job {
    return new Job(this.roster.cave, row);
  }

  /** Those of its pool that are running as an execution starts. */
  runningAt(execution: Execution): Execution[] {
    const { feasibility } = this.roster.cave;
    const pool = feasibility.poolOfOwner(execution.row);
    return this.holders.filter(
      (it) => it.to > execution.from && feasibility.poolOfOwner(it.row) === pool && byStart(it, execution) < 0,
    );
  }

  /** Where findings about the end of the run point: the last line that is part of it. */
  get lastLine(): Span {
    return this.log.events.at(-1) ?? this.source.lines.span(1);
  }
}

/** A length of time without the noise that subtraction leaves. */
export function tidied(length: number): number {
  return Number(length.toPrecision(6));
}
