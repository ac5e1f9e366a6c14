import { type Fraction, fraction, gcd } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { remembered } from "../../../base/remembered.js";
import type { ProgramEffects, TableSet } from "../compile/effects.js";
import type { Case, Contents, ContentsStore } from "./contents.js";
import type { Meter } from "./meter.js";

/**
 * What is known of some dynamic tables: the contents that they may have together, and with what odds. It is either one
 * table in one case, or tables that each differ among its cases. Equal parts are one object.
 */
export interface Part {
  readonly id: number;
  readonly tables: TableSet;
  readonly cases: readonly Case[];
  readonly total: bigint;
}

/** One of the contents that a table may turn out to have, and what is then known in place of the part. */
export interface Finding {
  readonly chance: Fraction;
  readonly contents: Contents;
  readonly parts: readonly Part[];
}

export const isOpen = (part: Part): boolean => part.cases.length > 1;

const totalWeight = (cases: readonly Case[]): bigint => cases.reduce((sum, { weight }) => sum + weight, 0n);
const keyOf = ({ contents }: Case): string => contents.map(({ id }) => id).join();

export class PartStore {
  private readonly effects: ProgramEffects;
  private readonly contents: ContentsStore;
  private readonly meter: Meter;
  private readonly known = new Map<Contents, readonly Part[]>();
  private readonly open = new Map<string, Part>();
  private readonly narrowed = new Map<string, readonly Part[]>();
  private readonly findings = new Map<string, readonly Finding[]>();
  private count = 0;

  constructor(effects: ProgramEffects, contents: ContentsStore, meter: Meter) {
    this.effects = effects;
    this.contents = contents;
    this.meter = meter;
  }

  /** A table that is known to have these contents. It needs no part if they are those that it starts with. */
  knownToBe(contents: Contents): readonly Part[] {
    return remembered(this.known, contents, () =>
      contents === this.contents.initial(contents.table) ? [] : [this.newPart([{ weight: 1n, contents: [contents] }])],
    );
  }

  /** The parts that say what these cases say. Tables that are the same in all of them are taken out on their own. */
  partsOf(given: readonly Case[]): readonly Part[] {
    this.meter.entries(given.length);
    const cases = this.contents.condensed(given);
    const first = cases[0]?.contents ?? [];
    this.meter.steps(given.length * first.length);
    for (const { weight } of cases) this.meter.number(weight);
    const varies = first.map((contents, at) => cases.some((other) => other.contents[at] !== contents));
    const known = first.flatMap((contents, at) => (varies[at] ? [] : this.knownToBe(contents)));
    if (!varies.includes(true)) return known;

    const varying = cases.map(({ weight, contents }) => ({ weight, contents: contents.filter((_, at) => varies[at]) }));
    const merged = grouped(varying, keyOf).map((same) => ({ weight: totalWeight(same), contents: same[0].contents }));
    const divisor = merged.reduce((common, { weight }) => gcd(weight, common), 0n);
    const lowest = merged.map(({ weight, contents }) => ({ weight: weight / divisor, contents }));
    const key = lowest
      .map((it) => `${keyOf(it)}*${it.weight}`)
      .sort()
      .join(" ");
    this.meter.text(key);
    return [...known, remembered(this.open, key, () => this.newPart(lowest))];
  }

  /** What a part says of these tables alone. */
  narrow(part: Part, tables: TableSet): readonly Part[] {
    const kept = part.tables & tables;
    if (kept === part.tables) return [part];
    if (kept === 0n) return [];
    return remembered(this.narrowed, `${part.id} ${kept.toString(32)}`, () => {
      const isKept = ({ table }: Contents): boolean => (this.effects.only(table) & kept) !== 0n;
      return this.partsOf(part.cases.map(({ weight, contents }) => ({ weight, contents: contents.filter(isKept) })));
    });
  }

  /** Settles one of a part's tables, and leaves the others as open as that allows. */
  settle(part: Part, table: number): readonly Finding[] {
    return remembered(this.findings, `${part.id} ${table}`, () => {
      const contentsIn = ({ contents }: Case): Contents =>
        contents.find((it) => it.table === table) ?? this.contents.initial(table);
      return grouped(part.cases, contentsIn).map((cases) => ({
        chance: fraction(totalWeight(cases), part.total),
        contents: contentsIn(cases[0]),
        parts: this.partsOf(cases),
      }));
    });
  }

  /** The part after rows are added to one of its tables, which need not be settled for that. */
  append(part: Part, added: Contents): readonly Part[] {
    const after = (it: Contents): Contents => (it.table === added.table ? this.contents.appended(it, added) : it);
    return this.partsOf(part.cases.map(({ weight, contents }) => ({ weight, contents: contents.map(after) })));
  }

  private newPart(cases: readonly Case[]): Part {
    const tables = (cases[0]?.contents ?? []).reduce((set, { table }) => set | this.effects.only(table), 0n);
    return { id: this.count++, tables, cases, total: totalWeight(cases) };
  }
}
