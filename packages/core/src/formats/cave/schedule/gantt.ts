import { itemAt } from "../../../base/item-at.js";
import { displayWidth } from "../../../base/terminal.js";
import { capitalised, clipped } from "../../../base/words.js";
import { type Markup, markup } from "../../../report/markup.js";
import { describeJob, describePool } from "./describe.js";
import {
  CHARACTER_WIDTH,
  chartOpening,
  LANE_HEIGHT,
  LEGEND_HEIGHT,
  MARGIN,
  PLOT_LEFT,
  Plot,
  plotWidthFor,
  type Stretch,
} from "./gantt-plot.js";
import type { Order, Plan, PoolPlan } from "./plan.js";
import { type Start, startsInOrder } from "./waits.js";
import { bottleneckInWords, deadlockInWords, makespanInWords, waitInWords } from "./wording.js";

const HEADING_HEIGHT = 86;
const POOL_GAP = 26;

const NO_JOBS = markup`<text class="heading" x="${MARGIN}" y="${LEGEND_HEIGHT + 12}">There is no feasible job.</text>`;

/** A Gantt chart of each pool: a lane for each creature, and beneath them how many of each type are in use. */
export function* ganttChart(plan: Plan): Iterable<string> {
  let height = LEGEND_HEIGHT + (plan.poolCount === 0 ? LANE_HEIGHT : 0);
  let plotWidth = plotWidthFor(0);
  for (const pool of plan.pools()) {
    height += heightOf(pool);
    plotWidth = Math.max(plotWidth, plotWidthFor(jobsInBusiestLane(pool)));
  }
  const title = `${plan.order === "shortest" ? "Shortest" : "File-order"} schedule: ${plan.makespan} s`;
  yield markup`${chartOpening(title, plotWidth, height)}
<g class="job held"><rect x="350" y="16" width="22" height="14" rx="3"/></g>\
<text x="378" y="27" font-style="italic">job that waited only for artifacts</text>
<rect class="use" x="590" y="16" width="22" height="14"/><text x="618" y="27">artifacts in use</text>
${plan.poolCount === 0 && NO_JOBS}`.text;
  let top = LEGEND_HEIGHT;
  for (const pool of plan.pools()) {
    for (const part of new PoolChart(pool, plotWidth).parts(top, plan.order)) yield `${part.text}\n`;
    top += heightOf(pool);
  }
  yield "</svg>\n";
}

function heightOf({ workload }: PoolPlan): number {
  return HEADING_HEIGHT + workload.problem.capacities.length * LANE_HEIGHT + POOL_GAP;
}

function jobsInBusiestLane({ workload: { problem } }: PoolPlan): number {
  const counts = new Int32Array(problem.capacities.length);
  for (const creature of problem.jobs().map((job) => problem.creatureOf(job))) {
    counts[creature] = itemAt(counts, creature) + 1;
  }
  return counts.reduce((most, count) => Math.max(most, count));
}

class PoolChart {
  private readonly plan: PoolPlan;
  private readonly plot: Plot;
  /** Each resource's lane: creatures in file order, then artifact types. */
  private readonly lanes: Int32Array;

  constructor(plan: PoolPlan, plotWidth: number) {
    const { workload } = plan;
    this.plan = plan;
    this.plot = new Plot(plotWidth);
    const rank = (resource: number): number => workload.creature(resource)?.row ?? 2 ** 31 + resource;
    const resources = workload.problem.capacities.map((_, resource) => resource).sort((a, b) => rank(a) - rank(b));
    this.lanes = new Int32Array(resources.length);
    for (const [lane, resource] of resources.entries()) this.lanes[resource] = lane;
  }

  *parts(top: number, order: Order): Iterable<Markup> {
    const { plan, plot, lanes } = this;
    const pool = describePool(plan);
    const deadlock = deadlockInWords(pool);
    const heading = `${capitalised(plan.workload.pool.label)} ${makespanInWords(pool, order)}`;
    const room = PLOT_LEFT + plot.width;
    const squeezed = (text: string, scale: number): Markup | false =>
      displayWidth(text) * CHARACTER_WIDTH * scale > room &&
      markup` textLength="${room}" lengthAdjust="spacingAndGlyphs"`;
    const warning = `Deadlock: ${deadlock}`;
    yield markup`<g transform="translate(${MARGIN} ${top})">
<text class="heading" y="20"${squeezed(heading, 1.4)}>${heading}</text>
<text class="faint" y="39">Bottleneck: ${bottleneckInWords(pool)}</text>\
<text class="faint" y="56"${squeezed(warning, 1)}>${warning}</text>
<g class="plot" transform="translate(${PLOT_LEFT} ${HEADING_HEIGHT})" data-makespan="${String(pool.makespan)}" \
data-width="${plot.width}" data-height="${lanes.length * LANE_HEIGHT}">`;
    for (const resource of lanes.keys()) yield this.lane(resource);
    yield* plot.axis(pool.makespan, lanes.length);
    yield* this.useOfTypes();
    for (const start of startsInOrder(plan)) yield this.bar(start);
    yield markup`</g></g>`;
  }

  private x(ticks: number): number {
    return (ticks / (this.plan.makespan || 1)) * this.plot.width;
  }

  private lane(resource: number): Markup {
    const { workload } = this.plan;
    const creature = workload.creature(resource);
    const lane = itemAt(this.lanes, resource);
    return creature
      ? this.plot.creatureLane(lane, creature.shortName)
      : this.plot.typeLane(lane, workload.typeName(resource), workload.problem.capacityOf(resource));
  }

  private *useOfTypes(): Iterable<Markup> {
    const { workload, starts } = this.plan;
    const { problem } = workload;
    const byType = new Map<number, Stretch[]>();
    for (const job of problem.jobs()) {
      const [from, to] = [this.x(itemAt(starts, job)), this.x(problem.endOf(job, starts))];
      for (const { resource, amount } of problem.usesOf(job).slice(1)) {
        const stretches = byType.get(resource) ?? [];
        byType.set(resource, stretches);
        stretches.push({ from, to, amount });
      }
    }
    for (const [resource, stretches] of byType) {
      yield this.plot.use(itemAt(this.lanes, resource), stretches, problem.capacityOf(resource));
    }
  }

  private bar(start: Start): Markup {
    const { workload, starts } = this.plan;
    const job = describeJob(this.plan, start);
    const x = this.x(itemAt(starts, start.job));
    const lane = itemAt(this.lanes, workload.problem.creatureOf(start.job));
    const length = this.x(workload.problem.durationOf(start.job));
    const wait = waitInWords(this.plan, start);
    return markup`<g class="job${job.waitsFor?.creature === false && " held"}" data-line="${job.line}">\
<title>${job.index} ${clipped(job.name)}: ${String(job.start)} to ${String(job.end)} s\
${wait && `, after waiting for ${wait}`}</title>\
${this.plot.bar(lane, x, length, [job.name, String(job.index)])}</g>`;
  }
}
