import { toNumber } from "../../../base/fraction.js";
import { remembered } from "../../../base/remembered.js";
import type { Contents, ContentsStore } from "../dynamic/contents.js";
import type { Part } from "../dynamic/parts.js";
import type { State } from "../dynamic/states.js";

/** Where there are too many states to follow, keeps those that may lead to the likeliest results. */
export class Beam {
  private readonly width: number;
  private readonly contents: ContentsStore;
  private readonly peaks = new Map<Part, number>();

  constructor(width: number, contents: ContentsStore) {
    this.width = width;
    this.contents = contents;
  }

  kept<Item extends { readonly state: State }>(
    items: readonly Item[],
    chanceOf: (item: Item) => number,
  ): readonly Item[] {
    if (items.length <= this.width) return items;
    return items
      .map((item) => ({ item, promise: item.state.reduce((it, part) => it * this.peakOf(part), chanceOf(item)) }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, this.width)
      .map(({ item }) => item);
  }

  /** The chance of the likeliest picks from a part's tables, as a multiple of what it is with the tables' own rows. */
  private peakOf(part: Part): number {
    const gain = (it: Contents): number => this.topChance(it) / this.topChance(this.contents.initial(it.table));
    return remembered(this.peaks, part, () =>
      part.cases.reduce((peak, { weight, contents }) => {
        const chance = toNumber({ numerator: weight, denominator: part.total });
        return Math.max(
          peak,
          contents.reduce((product, it) => product * gain(it), chance),
        );
      }, 0),
    );
  }

  /** The chance of picking the row that is there most often. */
  private topChance({ kinds }: Contents): number {
    let most = 1;
    for (const [at, kind] of kinds.entries()) if (kind === kinds[at - most]) most++;
    return most / Math.max(kinds.length, 1);
  }
}
