// How likely a roll is never to end. Rolls that start rolls are a branching process: a ring of tables runs away
// when its calls multiply by more than 1 in each generation, and the share that does is a fixed point of its rows.

import type { Budget } from "../../../base/budget.js";
import { SANCTUM_CUTOFFS, SANCTUM_LIMITS } from "../limits.js";
import type { Call, Row } from "../syntax/records.js";
import type { CallGraph } from "./call-graph.js";
import { componentsOf } from "./components.js";
import type { Grammar } from "./grammar.js";
import { joinLists } from "./lists.js";
import { namesThatFinish } from "./recursion.js";

/** Besides the steps of its cutoff, a grammar may take this many passes over the whole of it. */
const PASSES = 5;
/** Visiting a row or a call costs about this many of the simplest steps of linking. */
const LINK_STEPS_PER_STEP = 4;
const STEPS_PER_LIST = 4;
const TOLERANCE = 1e-10;

export interface EndlessShare {
  readonly name: string;
  /** The chance that a roll of the name never ends. */
  readonly share: number;
  /** If not, the true chance may be higher. */
  readonly exact: boolean;
}

export interface GrowingRing {
  /** A call that leads back into the ring. */
  readonly call: Call;
  readonly own: EndlessShare;
  /** That of the first entry that leads to the ring, when that entry is outside it. */
  readonly ofEntry: EndlessShare | undefined;
}

export interface UndecidedRing {
  readonly name: string;
  readonly call: Call;
  readonly cause: "directives" | "steps";
}

export interface Growth {
  readonly growing: GrowingRing[];
  readonly undecided: UndecidedRing[];
}

/** Leaves out the rings that have no way out at all, which `endlessRings` gives. */
export function ringGrowth(graph: CallGraph, entries: readonly string[], budget: Budget): Growth {
  return graph.hasLoop ? new Branching(graph, budget).solve(entries) : { growing: [], undecided: [] };
}

type Verdict = "ends" | "grows" | UndecidedRing["cause"];

class Branching {
  private readonly grammar: Grammar;
  private readonly graph: CallGraph;
  private readonly budget: Budget;
  /** For each name that may never end, the least chance of that. */
  private readonly shares = new Map<string, number>();
  /** The names whose chance may be higher. */
  private readonly inexact = new Set<string>();
  private finishes: Uint8Array | undefined;
  private stepsLeft: number;

  constructor(graph: CallGraph, budget: Budget) {
    this.grammar = graph.grammar;
    this.graph = graph;
    this.budget = budget;
    this.stepsLeft = SANCTUM_CUTOFFS.growthSteps.value + PASSES * (STEPS_PER_LIST + graph.size);
  }

  solve(entries: readonly string[]): Growth {
    const growing: { name: string; call: Call; members: ReadonlySet<string> }[] = [];
    const undecided: UndecidedRing[] = [];
    for (const ids of componentsOf(this.graph)) {
      const members = new Set(ids.sort((a, b) => a - b).map((id) => this.graph.nameOf(id)));
      const [name = ""] = members;
      const call = this.callsOf(name).find((it) => members.has(it.name));
      const isStuck = call !== undefined && !ids.every((id) => this.canFinish(id));
      const verdict = call && !isStuck ? this.judge(members) : "ends";
      this.settleShares(members, isStuck || verdict !== "ends");
      if (call === undefined || verdict === "ends") continue;
      if (verdict === "grows") growing.push({ name, call, members });
      else undecided.push({ name, call, cause: verdict });
    }
    const entry = growing.length > 0 ? entries.find((name) => this.shareOf(name).share > 0) : undefined;
    const reached = new Set(entry === undefined ? [] : this.graph.reach([entry]));
    return {
      growing: growing.map(({ name, call, members }) => {
        if (entry === undefined || !reached.has(name)) return { call, own: this.shareOf(name), ofEntry: undefined };
        if (members.has(entry)) return { call, own: this.shareOf(entry), ofEntry: undefined };
        return { call, own: this.shareOf(name), ofEntry: this.shareOf(entry) };
      }),
      undecided,
    };
  }

  /**
   * Finds on which side of 1 a ring's rate of growth lies, by power iteration: whatever weights its tables are given,
   * the rate is between the least and the greatest factor by which one generation multiplies them.
   */
  private judge(members: ReadonlySet<string>): Verdict {
    const isChanged = this.isChanged(members);
    // A rate of just 1 still ends, unless a directive takes the way out away.
    const threshold = isChanged ? 1 - TOLERANCE : 1 + TOLERANCE;
    let weights = new Map([...members].map((name) => [name, 1]));
    while (this.stepsLeft > 0) {
      const next = new Map<string, number>();
      let multiplying = 0;
      for (const [name, weight] of weights) {
        const offspring = this.mostOffspring(name, weights);
        if (offspring > threshold * weight) multiplying++;
        // Half a step, or the weights could go round the ring for ever.
        next.set(name, (weight + offspring) / 2);
      }
      if (multiplying === 0) return "ends";
      if (multiplying === members.size) return isChanged ? "directives" : "grows";
      const heaviest = [...next.values()].reduce((most, weight) => Math.max(most, weight));
      weights = new Map([...next].map(([name, weight]) => [name, weight / heaviest]));
    }
    return isChanged ? "directives" : "steps";
  }

  /** The weight of the calls in an average row, taken from the table or from the directive that gives the most. */
  private mostOffspring(name: string, weights: ReadonlyMap<string, number>): number {
    const weightOf = ({ calls }: Row): number => calls.reduce((sum, call) => sum + (weights.get(call.name) ?? 0), 0);
    const own = this.meanOver(this.grammar.tables.get(name)?.rows ?? [], weightOf);
    return this.grammar
      .directivesFor(name)
      .reduce((most, { rows }) => Math.max(most, this.meanOver(rows, weightOf)), own);
  }

  /** Lowers the members' shares from 1 until they agree with their rows. If they cannot, they are left unknown. */
  private settleShares(members: ReadonlySet<string>, mayRunAway: boolean): void {
    const { shares, inexact, grammar } = this;
    if (!mayRunAway && shares.size + inexact.size === 0) return;
    const calls = [...members].flatMap((name) => this.callsOf(name));
    const isUnsure = calls.some(({ name }) => inexact.has(name));
    if (!mayRunAway && !isUnsure && !calls.some(({ name }) => shares.has(name))) return;

    const shareOfRow = (row: Row): number =>
      1 - row.calls.reduce((ends, { name }) => ends * (1 - (shares.get(name) ?? 0)), 1);
    let isSettled = false;
    for (const name of members) shares.set(name, 1);
    const isChanged = this.isChanged(members);
    while (!isChanged && !isSettled && this.stepsLeft > 0) {
      isSettled = true;
      for (const name of members) {
        const share = this.meanOver(grammar.rowsOf(name), shareOfRow);
        isSettled &&= (shares.get(name) ?? 0) - share < TOLERANCE;
        shares.set(name, share);
      }
    }
    for (const name of members) {
      if (!isSettled) shares.delete(name);
      if (!isSettled || isUnsure) inexact.add(name);
    }
  }

  private meanOver(rows: readonly Row[], measure: (row: Row) => number): number {
    const steps = stepsFor(rows);
    this.stepsLeft -= steps;
    this.budget.spend(SANCTUM_LIMITS.linkSteps, LINK_STEPS_PER_STEP * steps);
    return rows.reduce((sum, row) => sum + measure(row), 0) / Math.max(1, rows.length);
  }

  private callsOf(name: string): readonly Call[] {
    return joinLists(this.grammar.rowsOf(name), ({ calls }) => calls);
  }

  private isChanged(members: ReadonlySet<string>): boolean {
    return [...members].some((name) => this.grammar.directivesFor(name).length > 0);
  }

  private canFinish(id: number): boolean {
    this.finishes ??= namesThatFinish(this.graph);
    return this.finishes[id] === 1;
  }

  private shareOf(name: string): EndlessShare {
    return { name, share: this.shares.get(name) ?? 0, exact: !this.inexact.has(name) };
  }
}

function stepsFor(rows: readonly Row[]): number {
  return rows.reduce((sum, { calls }) => sum + 1 + calls.length, STEPS_PER_LIST);
}
