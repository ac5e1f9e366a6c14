// Adds up the ways through a circuit exactly.

import { type Fraction, fraction, ONE, plus, times, ZERO } from "../../../base/fraction.js";
import { type Circuit, checkLength, type Node } from "./circuit.js";
import { type Effort, TooHard } from "./effort.js";

/** A constant, and multiples of the totals of nodes that a loop leads back to, which are not known yet. */
interface Total {
  readonly constant: Fraction;
  readonly unknowns: readonly (readonly [Node, Fraction])[];
}

const NONE: Total["unknowns"] = [];
const UNIT: Total = { constant: ONE, unknowns: NONE };

export function totalOf({ root, nodes }: Circuit, effort: Effort): Fraction {
  const totals = new Map<Node, Total>();

  function known(node: Node): Total {
    const total = totals.get(node);
    if (total === undefined) return { constant: ZERO, unknowns: [[node, ONE]] };
    if (total.unknowns.length === 0) return total;
    effort.spend(total.unknowns.length);
    const parts = total.unknowns.map(([other, factor]) => scaled(known(other), factor));
    return sum([{ constant: total.constant, unknowns: NONE }, ...parts]);
  }

  function ofParts(node: Node): Total {
    if (node.kind === "text") return UNIT;
    if (node.kind === "weight") return { constant: node.chance, unknowns: NONE };
    if (node.kind === "sequence") {
      const [first, second] = [known(node.first), known(node.second)];
      if (first.unknowns.length === 0) return scaled(second, first.constant);
      if (second.unknowns.length === 0) return scaled(first, second.constant);
      throw new TooHard("a table can call itself twice and add no text, so the probability may be no fraction");
    }
    return sum(node.options.map(({ node, oneIn }) => scaled(known(node), oneIn === 1 ? ONE : fraction(1, oneIn))));
  }

  for (const node of nodes) {
    let total = ofParts(node);
    const own = total.unknowns.find(([other]) => other === node)?.[1];
    if (own) {
      if (own.numerator >= own.denominator) throw new TooHard("its tables call one another without end");
      // x = a + bx gives x = a / (1 - b).
      const others = { ...total, unknowns: total.unknowns.filter(([other]) => other !== node) };
      total = scaled(others, fraction(own.denominator, own.denominator - own.numerator));
    }
    checkLength(total.constant);
    const { denominator } = total.constant;
    if (denominator > Number.MAX_SAFE_INTEGER) effort.spend(denominator.toString(32).length ** 2 / 256);
    totals.set(node, total);
  }
  return known(root).constant;
}

function scaled({ constant, unknowns }: Total, factor: Fraction): Total {
  return {
    constant: times(constant, factor),
    unknowns: unknowns.length === 0 ? NONE : unknowns.map(([node, it]) => [node, times(it, factor)]),
  };
}

function sum(totals: readonly Total[]): Total {
  const factors = new Map<Node, Fraction>();
  for (const { unknowns } of totals) {
    for (const [node, factor] of unknowns) factors.set(node, plus(factors.get(node) ?? ZERO, factor));
  }
  const constant = totals.reduce((it, total) => plus(it, total.constant), ZERO);
  return { constant, unknowns: factors.size === 0 ? NONE : [...factors] };
}
