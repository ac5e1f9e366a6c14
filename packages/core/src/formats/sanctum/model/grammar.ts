import type { Budget } from "../../../base/budget.js";
import { SANCTUM_LIMITS } from "../limits.js";
import { isTableName } from "../syntax/names.js";
import { type Call, type Directive, NONE, type Row, type SeedFile, type Table } from "../syntax/records.js";
import { addTo, joinLists } from "./lists.js";
import { TypoFinder } from "./typo-finder.js";

export const DEFAULT_ENTRY = "SEED";
/** Linking a line costs about this many of the simplest steps. */
export const STEPS_PER_LINE = 30;

/** The tables of one or more seed files, read as if they were one. */
export class Grammar {
  readonly kind = "seed";
  readonly files: readonly SeedFile[];
  /** The first definition of each name. */
  readonly tables: ReadonlyMap<string, Table>;
  /** Later definitions, which are never used. */
  readonly shadowed: readonly Table[];
  /** Of its tables and their directives. */
  readonly rowCount: number = 0;
  private readonly directivesByName = new Map<string, Directive[]>();
  private typos: TypoFinder | undefined;

  constructor(files: readonly SeedFile[], budget: Budget) {
    const tables = new Map<string, Table>();
    const shadowed: Table[] = [];
    for (const table of joinLists(files, (file) => file.tables)) {
      budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_LINE * (1 + table.rowCount));
      if (tables.has(table.name)) shadowed.push(table);
      else tables.set(table.name, table);
    }
    for (const table of tables.values()) {
      this.rowCount += table.rowCount;
      for (const { directives } of table.activeRows) {
        for (const directive of directives) {
          budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_LINE * (1 + directive.rowCount));
          this.rowCount += directive.rowCount;
          addTo(this.directivesByName, directive.name, directive);
        }
      }
    }
    this.files = files;
    this.tables = tables;
    this.shadowed = shadowed;
  }

  get hasUnevenIndents(): boolean {
    return this.files.some((file) => file.hasUnevenIndents);
  }

  get hasDirectives(): boolean {
    return this.directivesByName.size > 0;
  }

  /** Whether a table or a directive gives the name a meaning. */
  defines(name: string): boolean {
    return this.tables.has(name) || this.directivesByName.has(name);
  }

  /** The directives that set a name. */
  directivesFor(name: string): readonly Directive[] {
    return this.directivesByName.get(name) ?? NONE;
  }

  /** Every defined name: tables first, then those that only directives set. */
  names(): string[] {
    return [...this.tables.keys()].concat([...this.directivesByName.keys()].filter((name) => !this.tables.has(name)));
  }

  /** Every row that a call to the name might ever pick. */
  rowsOf(name: string): readonly Row[] {
    const own = this.tables.get(name)?.rows ?? NONE;
    const directives = this.directivesFor(name);
    return directives.length === 0 ? own : own.concat(joinLists(directives, (directive) => directive.rows));
  }

  /** `SEED`, or else the first table. */
  get defaultEntry(): string | undefined {
    return this.tables.has(DEFAULT_ENTRY) ? DEFAULT_ENTRY : this.firstTable;
  }

  /** A title that was taken for a table does not count. */
  get firstTable(): string | undefined {
    for (const { name, rowCount } of this.tables.values()) if (rowCount > 0 || isTableName(name)) return name;
    return undefined;
  }

  nameMeantBy(typo: string): string | undefined {
    this.typos ??= new TypoFinder(this.names());
    return this.typos.meantBy(typo);
  }
}

/** `<*>`, which stands for nothing. */
export function isEmptyToken({ name, silent }: Call): boolean {
  return silent && name === "";
}
