// Builds one result of a grammar as a roll would, but with each row chosen to lead to a given joint.

import { lastTextOf, NONE, type Row } from "../../syntax/records.js";
import type { Grammar } from "../grammar.js";
import type { Example } from "./findings.js";
import { WORDING_CUTOFFS } from "./limits.js";
import type { PlacedRow, RowIndex } from "./row-index.js";
import type { Steps } from "./steps.js";

/** The end of one piece of a row, with the rows to pick before and after it. */
export interface Target {
  readonly placed: PlacedRow;
  readonly piece: number;
  readonly before: readonly PlacedRow[];
  readonly after: readonly PlacedRow[];
}

/** For each table from which a row can be reached, the rows that lead to it. */
type Route = ReadonlyMap<string, ReadonlySet<Row>>;

/** A result that takes more calls or characters than this is given up. */
const MOST_CALLS = 2_000;
const MOST_CHARACTERS = 20_000;
/** Routes are kept, so their cost is set by memory. */
const STEPS_PER_ROUTE_ROW = 8;

export class ExampleBuilder {
  private readonly grammar: Grammar;
  private readonly index: RowIndex;
  private readonly entries: ReadonlySet<string>;
  private readonly steps: Steps;
  private readonly routes = new Map<Row, Route>();

  constructor(grammar: Grammar, index: RowIndex, entries: readonly string[], steps: Steps) {
    this.grammar = grammar;
    this.index = index;
    this.entries = new Set(entries);
    this.steps = steps;
  }

  /** A result that passes the joint. It may lack the wanted rows, if directives rule them out. */
  build(target: Target, attempt: number): Example | undefined {
    const route = this.routeTo(target.placed);
    const setters = [...target.before, ...target.after].flatMap(({ setter }) => setter ?? []);
    const routes = [route, ...setters.map((setter) => this.routeTo(setter))];
    this.steps.take(route.size * routes.length);
    const entries = [...route.keys()].filter((name) => this.entries.has(name));
    const entry = entries.find((name) => routes.every((it) => it.has(name))) ?? entries[0];
    return entry === undefined ? undefined : new Walk(this.grammar, target, routes, attempt, this.steps).from(entry);
  }

  private routeTo(goal: PlacedRow): Route {
    const known = this.routes.get(goal.row);
    if (known) return known;
    const route = new Map<string, Set<Row>>();
    const pending = new Set([goal]);
    for (const { row, table, setter } of pending) {
      if (!this.steps.take(STEPS_PER_ROUTE_ROW)) break;
      if (setter) pending.add(setter);
      if (!route.has(table)) for (const caller of this.index.callersOf(table)) pending.add(caller);
      route.set(table, (route.get(table) ?? new Set<Row>()).add(row));
    }
    this.routes.set(goal.row, route);
    return route;
  }
}

class Walk {
  private readonly grammar: Grammar;
  private readonly target: Target;
  private readonly steps: Steps;
  private readonly changed = new Map<string, readonly Row[]>();
  /** The ways to the target and to the directives that it needs. None is followed once it is passed. */
  private routes: readonly Route[];
  private wanted: readonly PlacedRow[] = NONE;
  private text = "";
  private joint: number | undefined;
  private isAtTarget = false;
  private calls = 0;
  /** Varies the free picks from one attempt to the next. */
  private readonly attempt: number;

  constructor(grammar: Grammar, target: Target, routes: readonly Route[], attempt: number, steps: Steps) {
    this.grammar = grammar;
    this.target = target;
    this.routes = routes;
    this.attempt = attempt;
    this.steps = steps;
  }

  from(entry: string): Example | undefined {
    const isWhole = this.expand(entry, false, 0);
    this.steps.takeForText(this.text.length);
    return isWhole && this.joint !== undefined ? { text: this.text, joint: this.joint } : undefined;
  }

  /** Whether it ended within the bounds. */
  private expand(name: string, silent: boolean, depth: number): boolean {
    const isTooLarge = ++this.calls > MOST_CALLS || this.text.length > MOST_CHARACTERS;
    if (isTooLarge || depth > WORDING_CUTOFFS.wordingDepth.value || !this.steps.take()) return false;
    const row = this.pick(name);
    if (row === undefined) return true;
    for (const { name, replaces, rows } of row.directives) {
      const now = replaces ? rows : this.rowsOf(name).concat(rows);
      if (!this.steps.take(replaces ? 1 : now.length)) return false;
      this.changed.set(name, now);
    }
    const isTarget = row === this.target.placed.row && !silent && !this.isAtTarget && this.joint === undefined;
    if (isTarget) this.reachTarget();
    for (const [position, call] of row.calls.entries()) {
      if (!silent) this.text += call.textBefore;
      if (isTarget) this.passPiece(2 * position);
      if (!this.expand(call.name, silent || call.silent, depth + 1)) return false;
      if (isTarget) this.passPiece(2 * position + 1);
    }
    if (!silent) this.text += lastTextOf(row);
    if (isTarget) [this.routes, this.wanted] = [NONE, NONE];
    return true;
  }

  private reachTarget(): void {
    this.isAtTarget = true;
    this.routes = this.routes.slice(1);
    this.wanted = this.target.before;
  }

  private passPiece(piece: number): void {
    if (piece !== this.target.piece) return;
    this.joint = this.text.length;
    this.wanted = this.target.after;
  }

  private rowsOf(name: string): readonly Row[] {
    return this.changed.get(name) ?? this.grammar.tables.get(name)?.rows ?? NONE;
  }

  private pick(name: string): Row | undefined {
    let rows = this.rowsOf(name);
    this.steps.take(this.wanted.length + this.routes.length);
    const narrowTo = (leadsOn: (row: Row) => boolean): void => {
      this.steps.takeForText(rows.length);
      const leading = rows.filter(leadsOn);
      if (leading.length > 0) rows = leading;
    };
    for (const { table, row } of this.wanted) if (table === name) narrowTo((it) => it === row);
    for (const route of this.routes) {
      const leading = route.get(name);
      if (leading) narrowTo((it) => leading.has(it));
    }
    return rows[(this.calls * (this.attempt + 1) + this.attempt) % rows.length];
  }
}
