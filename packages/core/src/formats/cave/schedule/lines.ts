import TinyQueue from "tinyqueue";
import type { Problem } from "./problem.js";

/** The jobs that wait for the same amount of one resource, by their place in the order. */
export interface Line {
  readonly resource: number;
  readonly amount: number;
  readonly waiting: TinyQueue<number>;
  called: boolean;
}

/** A problem's lines. Each is made when a job first waits in it. */
export class Lines {
  private readonly problem: Problem;
  private readonly byNeed = new Map<number, Line>();
  private readonly byUse: (Line | undefined)[];
  private readonly byResource: (Line[] | undefined)[];

  constructor(problem: Problem) {
    this.problem = problem;
    this.byUse = new Array(problem.resources.length);
    this.byResource = new Array(problem.capacities.length);
  }

  forUse(use: number): Line {
    this.byUse[use] ??= this.forNeed(this.problem.resourceOf(use), this.problem.amountOf(use));
    return this.byUse[use];
  }

  ofResource(resource: number): readonly Line[] {
    return this.byResource[resource] ?? [];
  }

  private forNeed(resource: number, amount: number): Line {
    const need = amount * this.byResource.length + resource;
    const known = this.byNeed.get(need);
    if (known) return known;
    const line = { resource, amount, waiting: new TinyQueue<number>(), called: false };
    this.byNeed.set(need, line);
    const others = this.byResource[resource];
    if (others) others.push(line);
    else this.byResource[resource] = [line];
    return line;
  }
}
