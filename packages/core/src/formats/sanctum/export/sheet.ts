// What a player needs of a generator, before it is laid out. Tables are made on demand, and go by name.

export interface SheetCall {
  readonly table: string;
  readonly silent: boolean;
}

/** A directive, with its rows as a table of their own. */
export interface SheetChange {
  readonly table: string;
  readonly replaces: boolean;
  readonly rowsTable: string;
  /** How many rows it has, repeats too. */
  readonly shares: number;
}

export interface SheetRow {
  /** How many of its table's faces give it. */
  readonly count: number;
  /** The text before, between and after its calls. */
  readonly literals: readonly string[];
  readonly calls: readonly SheetCall[];
  readonly changes?: readonly SheetChange[];
  /** For the player, and no part of the text. */
  readonly note?: string | undefined;
}

export interface SheetTable {
  readonly faces: number;
  /** Whether it has two rows that differ, and so needs a roll. */
  readonly varies: boolean;
  /** They can be walked once. */
  readonly rows: Iterable<SheetRow>;
  readonly meaning?: string | undefined;
}

export interface Sheet {
  /** The table to start from, then any others that are to be printed even if no row calls them. */
  readonly starts: Iterable<string>;
  /** What a player must know besides how to roll on a table. Each is a paragraph of Markdown. */
  readonly rules: readonly string[];
  table(name: string): SheetTable;
  /** What rows can do to a table while a result is made. */
  changesTo(name: string): "none" | "replaced" | "added to";
}

export const NO_ROWS: SheetTable = { faces: 0, varies: false, rows: [] };
