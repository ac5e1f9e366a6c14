// The ways through part of a generator, gathered by where they end.

import { totalChance } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { remembered } from "../../../base/remembered.js";
import { keyOfState, type State, type States } from "../dynamic/states.js";
import type { Beam } from "./beam.js";
import { choice, NOTHING, type Node, type Option, sequence, weight } from "./circuit.js";
import type { Effort } from "./effort.js";
import { ODDS_CUTOFFS } from "./limits.js";

/** How much of the text has been spelled, and in what state. */
export interface Point {
  readonly at: number;
  readonly state: State;
}

/** All the ways to one point. */
export interface Outcome extends Point {
  readonly node: Node;
}

export function pointKey({ at, state }: Point): string {
  return `${at} ${keyOfState(state)}`;
}

export class Endings {
  private readonly byPoint = new Map<string, Point & { readonly options: Option[] }>();

  add({ at, state }: Point, node: Node, oneIn = 1): void {
    const { options } = remembered(this.byPoint, pointKey({ at, state }), () => ({ at, state, options: [] }));
    options.push({ node, oneIn });
  }

  outcomes(): Outcome[] {
    return [...this.byPoint.values()].map(({ at, state, options }) => ({ at, state, node: choice(options) }));
  }
}

/** Makes one outcome of those that spell nothing and differ only in state, and so puts off the choice between them. */
export function putOff(
  outcomes: readonly Outcome[],
  states: States,
  mostCases: number = ODDS_CUTOFFS.casesPutOff.value,
): readonly Outcome[] {
  if (outcomes.length < 2) return outcomes;
  return grouped(outcomes, (outcome) => (outcome.node.kind === "weight" ? outcome.at : outcome)).flatMap((alike) => {
    const choices = alike.flatMap(({ state, node }) => (node.kind === "weight" ? { state, chance: node.chance } : []));
    const state = choices.length > 1 ? states.blend(choices, mostCases) : undefined;
    return state ? [{ at: alike[0].at, state, node: weight(totalChance(choices)) }] : alike;
  });
}

/** Long fractions take more than a step to make. */
export function metered(node: Node, effort: Effort): Node {
  if (node.kind === "weight") effort.meter.number(node.chance.numerator + node.chance.denominator);
  return node;
}

export type Stage = (start: Point) => readonly Outcome[];

interface Junction extends Point {
  /** Roughly, the chance of the likeliest text that leads here. */
  best: number;
  steps: { readonly node: Node; readonly to: Junction }[];
  /** The ways from here to each junction after the last stage. */
  ends: (readonly [last: Junction, node: Node])[];
}

/**
 * Finds the points between the stages, keeping those in the beam after each. Then joins them from the last, so that the
 * circuit reads from left to right.
 */
export function throughStages(start: Point, stages: readonly Stage[], beam: Beam, effort: Effort): Outcome[] {
  const first: Junction = { at: start.at, state: start.state, best: 1, steps: [], ends: [] };
  const passed: Junction[] = [];
  let junctions: readonly Junction[] = [first];
  for (const stage of stages) {
    const next = new Map<string, Junction>();
    for (const junction of junctions) {
      passed.push(junction);
      junction.steps = stage(junction).map((point) => {
        const to = remembered(next, pointKey(point), () => ({
          at: point.at,
          state: point.state,
          best: 0,
          steps: [],
          ends: [],
        }));
        to.best = Math.max(to.best, junction.best * point.node.best);
        return { node: point.node, to };
      });
    }
    junctions = beam.kept([...next.values()], ({ best }) => best);
    if (junctions.length === 0) return [];
  }
  for (const last of junctions) last.ends = [[last, NOTHING]];
  for (const junction of passed.reverse()) {
    const options = new Map<Junction, Option[]>();
    for (const { node, to } of junction.steps) {
      effort.spend(to.ends.length);
      for (const [last, rest] of to.ends) {
        remembered(options, last, () => []).push({ node: metered(sequence(node, rest), effort), oneIn: 1 });
      }
    }
    junction.ends = [];
    for (const [last, ways] of options) junction.ends.push([last, choice(ways)]);
  }
  return first.ends.map(([{ at, state }, node]) => ({ at, state, node }));
}
