import { once } from "../../../base/remembered.js";
import type { SeedProgram } from "../compile/program.js";
import type { Analysis } from "./analysis.js";
import type { Circuit } from "./circuit.js";
import { Effort, unlessTooHard } from "./effort.js";
import { Foresight } from "./foresight.js";
import { removeLeftRecursion } from "./left-recursion.js";
import { likeliest, type Matcher } from "./likeliest.js";
import { ODDS_CUTOFFS } from "./limits.js";
import { countTexts, Prefixes } from "./prefixes.js";
import { rowUses } from "./row-uses.js";
import { shapeOf, type Weighted } from "./shape.js";
import { totalOf } from "./totals.js";
import { type Aim, unfold } from "./unfold.js";

export function analyseSeed(program: SeedProgram): Analysis {
  const { unfoldingSteps, useSteps, distinctSteps, statesKept } = ODDS_CUTOFFS;
  let foresight: Foresight | undefined;

  function foreseen(effort: Effort): Foresight {
    foresight ??= new Foresight(program, effort);
    return foresight;
  }

  function unfolded(aim: Aim, effort = new Effort(unfoldingSteps.value)): Circuit {
    return unfold(program, foreseen(effort), aim, effort);
  }

  function shapeFor(aim: Aim): Weighted {
    const root = shapeOf(unfolded(aim));
    // If this is given up, so is the search, and the likeliest ways are tried instead.
    unlessTooHard(() => removeLeftRecursion(root.shape, new Effort(unfoldingSteps.value)));
    return root;
  }

  const match: Matcher = (text, effort) => totalOf(unfolded({ text }, effort), effort);
  const whole = once(() => unlessTooHard(() => shapeFor({})));
  return {
    match,
    ways: once(() => {
      // Only a loop leaves more than a weight, and then the ways are endless.
      const root = whole() && unlessTooHard(() => unfolded({ countsWays: true }).root);
      return root?.kind === "weight" ? root.chance.numerator : undefined;
    }),
    uses() {
      const effort = new Effort(useSteps.value);
      return unlessTooHard(() => rowUses(program, foreseen(effort), effort));
    },
    distinct() {
      const root = whole();
      return root && unlessTooHard(() => countTexts(new Prefixes(root), new Effort(distinctSteps.value)));
    },
    ranking() {
      const root = whole();
      if (root) return likeliest(root, "exact", match);
      const part = unlessTooHard(() => shapeFor({ width: statesKept.value }));
      return part ? likeliest(part, "partial", match) : { results: [], isProved: false };
    },
  };
}
