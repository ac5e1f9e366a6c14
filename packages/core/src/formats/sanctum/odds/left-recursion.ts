// A row that starts by calling its own table would be opened for ever, and never show a letter. So such a loop is
// turned inside out: it becomes a choice among the texts that can come first in it, each followed by the way back up
// through the rows that led down to that text. Every text keeps its weight. This is the left-corner transform.

import { remembered } from "../../../base/remembered.js";
import type { Effort } from "./effort.js";
import { partsFirst } from "./parts-first.js";
import { type Shape, Shapes, standIn, type Weighted } from "./shape.js";
import { steadyAmounts } from "./steady.js";

/** A part of a shape that can hold its first letter. */
interface Corner {
  readonly shape: Shape;
  /** Of all that comes before it, which has no letter. */
  readonly weight: number;
  readonly isAfterBlank: boolean;
  readonly rest: readonly Shape[];
}

/** A shape that is met on the way down to a loop's first letter. */
interface Place {
  readonly shape: Shape;
  readonly isAfterBlank: boolean;
  /** What follows the shape, up to the end of the loop. */
  readonly wayUp: Shape;
  readonly parents: { readonly place: Place; readonly weight: number; readonly rest: Shape }[];
}

/** Changes the loops in place, or none of them if the steps run out. */
export function removeLeftRecursion(root: Shape, effort: Effort): void {
  const all = partsFirst(root, ({ parts, options }) => [...parts, ...options.map(({ shape }) => shape)]);
  const loops = all.filter(({ isLoop }) => isLoop);
  if (loops.length === 0) return;
  const turner = new Turner(all, effort);
  const turned = loops
    .filter((loop) => turner.startsWithItself(loop))
    .map((loop) => ({ loop, options: turner.turn(loop) }));
  for (const { loop, options } of turned) loop.options = options;
}

class Turner {
  private readonly shapes = new Shapes();
  private readonly effort: Effort;
  /** The weight of a shape's spelling nothing at all. */
  private readonly empty: (shape: Shape) => number;
  /** The weight of its spelling only blanks, and at least one. */
  private readonly blank: (shape: Shape) => number;

  constructor(all: readonly Shape[], effort: Effort) {
    this.effort = effort;
    this.empty = steadyAmounts(all, (shape, empty) => {
      effort.spend((1 + shape.options.length) / 32);
      if (shape.options.length > 0) return weightedSum(shape.options, empty);
      return shape.parts.reduce((product, part) => product * empty(part), Number(shape.text === ""));
    });
    this.blank = steadyAmounts(all, (shape, blank) => {
      effort.spend((1 + shape.options.length) / 32);
      return shape.options.length > 0 ? weightedSum(shape.options, blank) : this.walk(shape, blank).blank;
    });
  }

  startsWithItself(loop: Shape): boolean {
    const firstParts = (shape: Shape): Shape[] => this.cornersOf(shape).map((corner) => corner.shape);
    return partsFirst(loop, firstParts).some((shape) => firstParts(shape).includes(loop));
  }

  /** Options that give the loop's texts, and that each start with a letter or have none. */
  turn(loop: Shape): readonly Weighted[] {
    const { shapes } = this;
    const places = this.placesIn(loop);
    const isTop = (place: Place): number => Number(place === places[0]);
    const bound = steadyAmounts(places, (place, boundOf) => {
      this.effort.spend(place.parents.length / 32);
      return place.parents.reduce((sum, it) => sum + it.weight * it.rest.bound * boundOf(it.place), isTop(place));
    });
    const best = steadyAmounts(places, (place, bestOf) => {
      this.effort.spend(place.parents.length / 32);
      return place.parents.reduce(
        (top, it) => Math.max(top, it.weight * it.rest.best * bestOf(it.place)),
        isTop(place),
      );
    });
    for (const place of places) Object.assign(place.wayUp, { bound: bound(place), best: best(place) });
    for (const place of places) {
      const onward = place.parents.map(({ place, weight, rest }) => ({
        weight,
        shape: shapes.sequence([rest, place.wayUp]),
      }));
      place.wayUp.options = this.optionsOf([...onward, { shape: shapes.text(""), weight: isTop(place) }]);
    }
    const lettered = places
      .filter(({ shape }) => shape.text !== "" && shape.text !== " ")
      .map(({ shape, isAfterBlank, wayUp }) =>
        shapes.sequence([shapes.text((isAfterBlank ? " " : "") + shape.text), wayUp]),
      );
    return this.optionsOf([
      ...lettered.map((shape) => ({ shape, weight: 1 })),
      { shape: shapes.text(""), weight: this.empty(loop) },
      { shape: shapes.text(" "), weight: this.blank(loop) },
    ]);
  }

  /** The loop's own place comes first. */
  private placesIn(loop: Shape): Place[] {
    const places: Place[] = [];
    const [plain, afterBlank] = [new Map<Shape, Place>(), new Map<Shape, Place>()];
    const placeFor = (shape: Shape, isAfterBlank: boolean): Place =>
      remembered(isAfterBlank ? afterBlank : plain, shape, () => {
        const place = { shape, isAfterBlank, wayUp: standIn(0), parents: [] };
        places.push(place);
        return place;
      });
    placeFor(loop, false);
    for (const place of places) {
      for (const { shape, weight, isAfterBlank, rest } of this.cornersOf(place.shape)) {
        const { parents } = placeFor(shape, isAfterBlank || place.isAfterBlank);
        parents.push({ place, weight, rest: this.shapes.sequence(rest) });
      }
    }
    return places;
  }

  private cornersOf(shape: Shape): Corner[] {
    this.effort.spend((1 + shape.options.length) / 8);
    if (shape.options.length > 0) return shape.options.map((option) => ({ ...option, isAfterBlank: false, rest: [] }));
    return this.walk(shape, this.blank).corners.filter(({ weight }) => weight > 0);
  }

  /** Goes through a text and its parts, with the weights of having spelled nothing so far, and only blanks. */
  private walk({ text, parts }: Shape, blankOf: (shape: Shape) => number): { corners: Corner[]; blank: number } {
    const corners: Corner[] = [];
    let [empty, blank] = [Number(text === ""), Number(text === " ")];
    for (const [at, shape] of parts.entries()) {
      const rest = parts.slice(at + 1);
      corners.push(
        { shape, rest, weight: empty, isAfterBlank: false },
        { shape, rest, weight: blank, isAfterBlank: true },
      );
      blank = blank * this.empty(shape) + (empty + blank) * blankOf(shape);
      empty *= this.empty(shape);
    }
    return { corners, blank };
  }

  private optionsOf(options: readonly Weighted[]): readonly Weighted[] {
    return this.shapes.choice(options.filter(({ weight }) => weight > 0)).options;
  }
}

function weightedSum(options: readonly Weighted[], amountOf: (shape: Shape) => number): number {
  return options.reduce((sum, { shape, weight }) => sum + weight * amountOf(shape), 0);
}
