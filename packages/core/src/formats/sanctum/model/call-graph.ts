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
  readonly size: number = 0;
  /** Whether a call names something that is not defined. */
  readonly hasLooseCalls: boolean = false;
  private readonly ids = new Map<string, number>();
  private readonly rowLists: (readonly Row[])[] = [];
  private readonly ownerOfRow = new IntList();
  /** The calls of defined names are numbered, with each name's together. */
  private readonly firstCall = new IntList();
  private readonly rowOfCall = new IntList();
  private readonly targetOfCall = new IntList();
  private knownCallsByTarget: Groups | undefined;

  constructor(grammar: Grammar) {
    this.grammar = grammar;
    this.names = grammar.names();
    for (const name of this.names) this.ids.set(name, this.ids.size);
    for (const name of this.names) {
      const rows = grammar.rowsOf(name);
      const id = this.rowLists.push(rows) - 1;
      this.firstCall.push(this.targetOfCall.length);
      for (const row of rows) {
        this.size += 1 + row.calls.length;
        if (row.calls.length === 0) continue;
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
    this.firstCall.push(this.targetOfCall.length);
  }

  /** -1 for a name that is not defined. */
  idOf(name: string): number {
    return this.ids.get(name) ?? -1;
  }

  nameOf(id: number): string {
    return this.names[id] ?? "";
  }

  rowsOf(id: number): readonly Row[] {
    return this.rowLists[id] ?? NONE;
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
