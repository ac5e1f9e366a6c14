import { grouped } from "../../../base/grouped.js";
import { Refusal } from "../../../base/refusal.js";
import { clipped, listed } from "../../../base/words.js";
import type { SeedProgram } from "../compile/program.js";
import type { Contents } from "../dynamic/contents.js";
import { type State, tableNumbersIn, usesOfParts } from "../dynamic/states.js";
import { STATIC_CUTOFFS } from "./limits.js";

/** Says why a generator gets no static tables. */
export class Causes {
  private readonly program: SeedProgram;
  /** The most states that one point in a row has been reached in. */
  private widest: ReadonlyMap<string, State> = new Map();
  private readonly rolled = new Set<Contents>();

  constructor(program: SeedProgram) {
    this.program = program;
  }

  noteStates(states: ReadonlyMap<string, State>): void {
    if (states.size >= this.widest.size) this.widest = states;
  }

  noteRolled(contents: Contents): void {
    this.rolled.add(contents);
  }

  /** Names the tables that differ most among the widest states or, as in a loop, among the rolls. */
  ofSize(): string {
    const uses = usesOfParts([...this.widest.values()]);
    const differing = [...uses.keys()].filter((part) => uses.get(part) !== this.widest.size);
    const versions =
      differing.length > 0
        ? grouped(differing.flatMap(tableNumbersIn), (table) => table)
        : grouped(
            Array.from(this.rolled, ({ table }) => table),
            (table) => table,
          ).filter(({ length }) => length > 1);
    const tables = versions.sort((a, b) => b.length - a.length || a[0] - b[0]).map(([table]) => table);
    if (tables.length === 0) return "Start from a table that calls fewer others, with `entry`";
    return (
      `Each combination of the rows that directives give ${this.named(tables)} needs tables of its own. ` +
      "Set fewer tables before they are read, or start from a table that fixes some of them, with `entry`"
    );
  }

  ofLoop(table: number, isChanged: (table: number) => boolean): Refusal {
    const changed = this.named([...this.program.tables.keys()].filter(isChanged));
    return this.refusal(
      table,
      `calls itself before the end of a row, and that loop changes ${changed}, which may be read afterwards. ` +
        "Put the call last in its row, or move those directives out of the loop",
    );
  }

  ofEndlessLoop(table: number): Refusal {
    return this.refusal(table, "can get into a loop that has no way out. Give it a row that ends the loop");
  }

  ofDepth(table: number): Refusal {
    return this.refusal(
      table,
      `is reached through over ${STATIC_CUTOFFS.staticDepth.value} nested calls, and changes tables that may be read ` +
        "afterwards. If a loop leads there, move its directives out of it",
    );
  }

  private refusal(table: number, reason: string): Refusal {
    return new Refusal("too-large", `Static tables cannot be made: ${this.named([table])} ${reason}.`);
  }

  private named(tables: readonly number[]): string {
    const names = tables.map((table) => clipped(this.program.tables[table]?.name ?? ""));
    return listed(names, "and", STATIC_CUTOFFS.causesNamed.value);
  }
}
