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
  private readonly directivesByName = new Map<string, Directive[]>();
  private knownCalledNames: ReadonlySet<string> | undefined;
  private typos: TypoFinder | undefined;

  constructor(files: readonly SeedFile[], budget: Budget) {
    const tables = new Map<string, Table>();
    const shadowed: Table[] = [];
    for (const table of joinLists(files, (file) => file.tables)) {
      budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_LINE * (1 + table.rows.length));
      if (tables.has(table.name)) shadowed.push(table);
      else tables.set(table.name, table);
    }
    for (const table of tables.values()) {
      for (const { directives } of table.rows) {
        for (const directive of directives) {
          budget.spend(SANCTUM_LIMITS.linkSteps, STEPS_PER_LINE * (1 + directive.rows.length));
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

  /** Each name's table or, where it has none, its first directive. */
  *definitions(): Iterable<Table> {
    yield* this.tables.values();
    for (const [name, [first]] of this.directivesByName) if (first && !this.tables.has(name)) yield first;
  }

  /** Every row that a call to the name might ever pick. */
  rowsOf(name: string): readonly Row[] {
    const own = this.tables.get(name)?.rows ?? NONE;
    const directives = this.directivesFor(name);
    return directives.length === 0 ? own : own.concat(joinLists(directives, (directive) => directive.rows));
  }

  /** Visits every call that has a name, in file order. */
  eachCall(visit: (call: Call) => void): void {
    for (const table of this.tables.values()) eachCallWithin(table, visit);
  }

  /** The names in its calls, defined or not. */
  get calledNames(): ReadonlySet<string> {
    if (this.knownCalledNames === undefined) {
      const names = new Set<string>();
      this.eachCall(({ name }) => names.add(name));
      this.knownCalledNames = names;
    }
    return this.knownCalledNames;
  }

  /** `SEED`, or else the first table. */
  get defaultEntry(): string | undefined {
    return this.tables.has(DEFAULT_ENTRY) ? DEFAULT_ENTRY : this.firstTable;
  }

  /** A title that was taken for a table does not count. */
  get firstTable(): string | undefined {
    for (const { name, rows } of this.tables.values()) if (rows.length > 0 || isTableName(name)) return name;
    return undefined;
  }

  /** Where results start with no configuration: the default, and every uncalled table named `SEED...`. */
  ownEntries(): string[] {
    const first = this.defaultEntry;
    const others = [...this.tables.keys()].filter((name) => name.startsWith(DEFAULT_ENTRY) && name !== first);
    return first === undefined ? [] : [first, ...others.filter((name) => !this.calledNames.has(name))];
  }

  /** The defined names that can be reached from some, in the order they are met. It adds to `reached`. */
  reach(from: Iterable<string>, reached: Set<string> = new Set()): string[] {
    const found: string[] = [];
    const visit = (name: string): void => {
      if (reached.has(name) || !this.defines(name)) return;
      reached.add(name);
      found.push(name);
    };
    for (const name of from) visit(name);
    for (const name of found) for (const row of this.rowsOf(name)) for (const call of row.calls) visit(call.name);
    return found;
  }

  nameMeantBy(typo: string): string | undefined {
    this.typos ??= new TypoFinder(this.names());
    return this.typos.meantBy(typo);
  }
}

/** Visits the calls that have a name in a table's rows and in those of their directives. */
export function eachCallWithin({ rows }: Table, visit: (call: Call) => void): void {
  for (const { calls, directives } of rows) {
    for (const call of calls) if (!isEmptyToken(call)) visit(call);
    for (const directive of directives) eachCallWithin(directive, visit);
  }
}

/** `<*>`, which stands for nothing. */
export function isEmptyToken({ name, silent }: Call): boolean {
  return silent && name === "";
}
