import { Groups } from "../../../base/groups.js";
import { IntList } from "../../../base/int-list.js";
import { NONE, type Row } from "../syntax/records.js";
import { type Grammar, isEmptyToken } from "./grammar.js";

/** A grammar's names and the rows that have calls, as numbers, for the analyses that follow calls. */
export class CallGraph {
  readonly grammar: Grammar;
  readonly names: readonly string[];
  /** Each name's possible rows that have a call, together. */
  readonly callingRows: Row[] = [];
  /** How many rows and calls the grammar has. */
  size: number;
  /** Whether a call names something that is not defined. */
  hasLooseCalls = false;
  private readonly ids = new Map<string, number>();
  private readonly ownerOfRow = new IntList();
  /** The calls of defined names are numbered, with each name's together. */
  private readonly firstCall = new IntList();
  private readonly rowOfCall = new IntList();
  private readonly targetOfCall = new IntList();
  private knownCallsByTarget: Groups | undefined;
  private knownHasLoop: boolean | undefined;

  constructor(grammar: Grammar) {
    this.grammar = grammar;
    this.size = grammar.rowCount;
    this.names = grammar.names();
    for (const name of this.names) this.ids.set(name, this.ids.size);
    const tables = [...grammar.tables.values()];
    this.names.forEach((name, id) => {
      this.firstCall.push(this.targetOfCall.length);
      this.add(id, tables[id]?.activeRows ?? NONE);
      for (const { activeRows } of grammar.directivesFor(name)) this.add(id, activeRows);
    });
    this.firstCall.push(this.targetOfCall.length);
  }

  private add(id: number, rows: readonly Row[]): void {
    for (const row of rows) {
      if (row.calls.length === 0) continue;
      this.size += row.calls.length;
      for (const call of row.calls) {
        const target = this.idOf(call.name);
        if (target >= 0) {
          this.targetOfCall.push(target);
          this.rowOfCall.push(this.callingRows.length);
        } else if (!isEmptyToken(call)) {
          this.hasLooseCalls = true;
        }
      }
      this.ownerOfRow.push(id);
      this.callingRows.push(row);
    }
  }

  /** -1 for a name that is not defined. */
  idOf(name: string): number {
    return this.ids.get(name) ?? -1;
  }

  nameOf(id: number): string {
    return this.names[id] ?? "";
  }

  rowsOf(id: number): readonly Row[] {
    return this.grammar.rowsOf(this.nameOf(id));
  }

  /** The name that one of `callingRows` belongs to. */
  ownerOf(row: number): number {
    return this.ownerOfRow.at(row);
  }

  /** For each of `callingRows`, how many of its calls are of defined names. */
  callCounts(): Int32Array {
    const counts = new Int32Array(this.callingRows.length);
    for (const row of this.rowOfCall.view()) counts[row]!++;
    return counts;
  }

  /** The defined names that can be reached from some, in the order they are met. It marks them in `reached`, by id. */
  reach(from: Iterable<string>, reached: Uint8Array = new Uint8Array(this.names.length)): string[] {
    const found: number[] = [];
    const visit = (id: number): void => {
      if (id < 0 || reached[id]) return;
      reached[id] = 1;
      found.push(id);
    };
    for (const name of from) visit(this.idOf(name));
    for (const id of found) this.eachCallee(id, visit);
    return found.map((id) => this.nameOf(id));
  }

  /** Whether any name leads back to itself. */
  get hasLoop(): boolean {
    this.knownHasLoop ??= this.findsLoop();
    return this.knownHasLoop;
  }

  /** With no loop, taking away the names that nothing calls, again and again, leaves none. */
  private findsLoop(): boolean {
    const callers = new Int32Array(this.names.length);
    for (const target of this.targetOfCall.view()) callers[target]!++;
    const uncalled: number[] = [];
    const removeCaller = (callee: number): void => {
      if (--callers[callee]! === 0) uncalled.push(callee);
    };
    for (let id = callers.indexOf(0); id >= 0; id = callers.indexOf(0, id + 1)) uncalled.push(id);
    for (const id of uncalled) this.eachCallee(id, removeCaller);
    return uncalled.length < callers.length;
  }

  /** Visits the defined names that a name's rows call, once for each call. */
  eachCallee(id: number, visit: (callee: number) => void): void {
    for (let call = this.firstCall.at(id); call < this.firstCall.at(id + 1); call++) visit(this.targetOfCall.at(call));
  }

  /** Visits those of `callingRows` that call a name, once for each call. */
  eachRowCalling(id: number, visit: (row: number) => void): void {
    const { targetOfCall } = this;
    this.knownCallsByTarget ??= new Groups(targetOfCall.length, this.names.length, (call) => targetOfCall.at(call));
    for (const call of this.knownCallsByTarget.of(id)) visit(this.rowOfCall.at(call));
  }
}
