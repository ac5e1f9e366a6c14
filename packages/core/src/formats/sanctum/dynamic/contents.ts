import { once, remembered } from "../../../base/remembered.js";
import { type Effects, eitherOf, type ProgramEffects } from "../compile/effects.js";
import type { ProgramRow, SeedProgram } from "../compile/program.js";
import type { Meter } from "./meter.js";

/** Rows with the same likeness can stand for one another. */
export type Likeness = (row: ProgramRow) => string | number;

/** Tells every row apart. */
export const BY_LINE: Likeness = ({ id }) => id;

export const BY_CONTENT: Likeness = ({ id, literals, calls, directives }) =>
  directives.length > 0 ? id : JSON.stringify([literals, calls]);

/** The rows that a table has at some moment. Contents of a table whose rows are alike, in any order, are one object. */
export interface Contents {
  readonly id: number;
  readonly table: number;
  readonly rows: readonly ProgramRow[];
  /** A number for the likeness of each row, ascending. Empty for a table that no directive sets. */
  readonly kinds: readonly number[];
  /** If rows were added, what the table had before and what was added. The many contents with one start share it. */
  readonly halves: readonly Contents[];
  effects(): Effects;
}

/** One way that some tables may be. */
export interface Case {
  readonly weight: bigint;
  /** One for each of the tables, in the order of their numbers. */
  readonly contents: readonly Contents[];
}

export class ContentsStore {
  protected readonly meter: Meter;
  private readonly program: SeedProgram;
  private readonly effects: ProgramEffects;
  private readonly likeness: Likeness;
  private readonly kinds = new Map<string | number, number>();
  private readonly byKinds = new Map<string, Contents>();
  private readonly byList = new Map<readonly ProgramRow[], Contents>();
  private readonly byHalves = new Map<string, Contents>();
  private count = 0;

  constructor(program: SeedProgram, effects: ProgramEffects, likeness: Likeness, meter: Meter) {
    this.program = program;
    this.effects = effects;
    this.likeness = likeness;
    this.meter = meter;
  }

  /** What a table has before any directive. One that is not set gives no text, just as an empty one does. */
  initial(table: number): Contents {
    return this.written(table, this.program.tables[table]?.rows ?? []);
  }

  /** A table's own rows, or those of a directive that sets it. */
  written(table: number, rows: readonly ProgramRow[]): Contents {
    const find = (): Contents => {
      const kinds = this.program.tables[table]?.isDynamic ? rows.map((row) => this.kindOf(row)) : [];
      return this.shared(table, kinds, { rows, halves: [], effects: once(() => this.effects.ofRows(rows)) });
    };
    // Empty lists may be one array that several tables share.
    return rows.length === 0 ? find() : remembered(this.byList, rows, find);
  }

  appended(before: Contents, added: Contents): Contents {
    if (before.rows.length === 0) return added;
    if (added.rows.length === 0) return before;
    return remembered(this.byHalves, `${before.id}+${added.id}`, () =>
      this.shared(before.table, before.kinds.concat(added.kinds), {
        rows: before.rows.concat(added.rows),
        halves: [before, added],
        effects: once(() => eitherOf(before.effects(), added.effects())),
      }),
    );
  }

  /** Whether a dynamic table has rows, and all have this likeness. */
  hasOnly({ kinds }: Contents, likeness: string): boolean {
    return kinds.length > 0 && kinds[0] === this.kinds.get(likeness) && kinds[0] === kinds.at(-1);
  }

  /** Fewer cases that do as well as these, for a store that has a way to find them. */
  condensed(cases: readonly Case[]): readonly Case[] {
    return cases;
  }

  protected newId(): number {
    return this.count++;
  }

  private kindOf(row: ProgramRow): number {
    return remembered(this.kinds, this.likeness(row), () => this.kinds.size);
  }

  private shared(table: number, kinds: number[], rest: Pick<Contents, "rows" | "halves" | "effects">): Contents {
    this.meter.steps(kinds.length);
    kinds.sort((a, b) => a - b);
    return remembered(this.byKinds, `${table}:${kinds.join()}`, () => ({
      id: this.newId(),
      table,
      kinds,
      ...rest,
    }));
  }
}
