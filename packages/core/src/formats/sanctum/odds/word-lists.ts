// A word list is a dynamic table whose rows neither read nor set a dynamic table. Its rows decide nothing that comes
// later, so for uses it is enough to know how likely each is to be picked. States that differ only in word lists become
// one, in which each list holds a mixture. That keeps small a list that many calls add to, in all their combinations.

import { toNumber } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { remembered } from "../../../base/remembered.js";
import type { ProgramRow, SeedProgram } from "../compile/program.js";
import { BY_LINE, type Case, type Contents, ContentsStore } from "../dynamic/contents.js";
import type { Meter } from "../dynamic/meter.js";
import type { Foresight } from "./foresight.js";
import { partsFirst } from "./parts-first.js";

/** One of the things that a word list may hold: some contents, and after them any rows that were added. */
interface Ingredient {
  readonly chance: number;
  readonly base: Contents;
  readonly added?: Contents;
}

/** An amount for each number of rows that a list may have. */
type BySize = Map<number, number>;

interface Mixture {
  readonly ingredients: readonly Ingredient[];
  readonly chances: BySize;
}

const STEPS_PER_SIZE = 2;

function increase<Key>(amounts: Map<Key, number>, key: Key, amount: number): void {
  amounts.set(key, (amounts.get(key) ?? 0) + amount);
}

/** Tells every row apart, and gives word lists mixtures as their contents. Those have no rows of their own. */
export class MixingStore extends ContentsStore {
  private readonly wordLists: ReadonlySet<number>;
  private readonly byIngredients = new Map<string, Contents>();
  private readonly mixtures = new Map<Contents, Mixture>();

  constructor(program: SeedProgram, foresight: Foresight, meter: Meter) {
    super(program, foresight.effects, BY_LINE, meter);
    this.wordLists = wordListsOf(program, foresight);
  }

  override appended(base: Contents, added: Contents): Contents {
    if (!this.wordLists.has(base.table)) return super.appended(base, added);
    return added.rows.length === 0 ? base : this.mixed(base, [{ chance: 1, base, added }]);
  }

  override condensed(cases: readonly Case[]): readonly Case[] {
    const isWordList = ({ table }: Contents): boolean => this.wordLists.has(table);
    if (!cases[0]?.contents.some(isWordList)) return cases;
    return grouped(cases, ({ contents }) => contents.map((it) => (isWordList(it) ? "" : it.id)).join()).map((alike) => {
      const total = alike.reduce((sum, { weight }) => sum + weight, 0n);
      const contents = alike[0].contents.map((first, at) => {
        if (alike.every((other) => other.contents[at] === first)) return first;
        const ingredients = alike.map(({ weight, contents }) => {
          return { chance: toNumber({ numerator: weight, denominator: total }), base: contents[at] ?? first };
        });
        return this.mixed(first, ingredients);
      });
      return { weight: total, contents };
    });
  }

  /** The lists that make up some contents, each with the chance of a pick from it. None if they are one list. */
  piecesOf(whole: Contents): Map<Contents, number> {
    const { rows, halves } = whole;
    const pieces = new Map<Contents, number>();
    for (const half of halves) increase(pieces, half, half.rows.length / rows.length);
    if (!this.mixtures.has(whole)) return pieces;

    // Goes from the whole to its ingredients, with how likely one row is to be picked if they have so many rows.
    const sizes = [...this.sizesOf(whole).keys()];
    const perRow = new Map<Contents, BySize>([[whole, new Map(sizes.map((size) => [size, size && 1 / size]))]]);
    const ingredientsOf = (it: Contents): readonly Ingredient[] => this.mixtures.get(it)?.ingredients ?? [];
    for (const contents of partsFirst(whole, (it) => ingredientsOf(it).map(({ base }) => base)).reverse()) {
      const own = perRow.get(contents);
      const { length } = contents.rows;
      if (length > 0) increase(pieces, contents, length * (own?.get(length) ?? 0));
      for (const { chance, base, added } of ingredientsOf(contents)) {
        const theirs = remembered(perRow, base, () => new Map());
        const extra = added?.rows.length ?? 0;
        for (const [size, chanceOfSize] of this.sizesOf(base)) {
          const amount = chance * (own?.get(size + extra) ?? 0);
          increase(theirs, size, amount);
          if (added) increase(pieces, added, extra * amount * chanceOfSize);
        }
      }
    }
    return pieces;
  }

  private mixed({ table, effects }: Contents, ingredients: readonly Ingredient[]): Contents {
    const key = ingredients.map(({ chance, base, added }) => `${chance} ${base.id} ${added?.id}`).join();
    return remembered(this.byIngredients, key, () => {
      const chances: BySize = new Map();
      for (const { chance, base, added } of ingredients) {
        const extra = added?.rows.length ?? 0;
        for (const [size, within] of this.sizesOf(base)) increase(chances, size + extra, chance * within);
      }
      const contents = { id: this.newId(), table, rows: [], kinds: [], halves: [], effects };
      this.mixtures.set(contents, { ingredients, chances });
      return contents;
    });
  }

  private sizesOf(contents: Contents): BySize {
    const chances = this.mixtures.get(contents)?.chances ?? new Map([[contents.rows.length, 1]]);
    this.meter.steps(STEPS_PER_SIZE * chances.size);
    return chances;
  }
}

function wordListsOf({ tables }: SeedProgram, { effects, loopHeads }: Foresight): Set<number> {
  // A list that is set in a loop would hold a new mixture at each turn.
  const setInLoops = [...loopHeads].reduce((set, head) => set | effects.ofCall(head).writes, 0n);
  const lists = new Set([...tables.keys()].filter((table) => (effects.only(table) & ~setInLoops) !== 0n));
  const strikeOut = (table: number, rows: readonly ProgramRow[]): void => {
    const { reads, writes } = effects.ofRows(rows);
    if ((reads | writes) !== 0n) lists.delete(table);
    for (const { directives } of rows) for (const it of directives) strikeOut(it.table, it.rows);
  };
  for (const [table, { rows = [] }] of tables.entries()) strikeOut(table, rows);
  return lists;
}
