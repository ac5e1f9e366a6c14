import { CallGraph } from "./call-graph.js";
import type { Call } from "./files.js";
import type { Grammar } from "./grammar.js";

/** A ring of names that can never finish, and the call that closes it. */
export interface Ring {
  readonly names: readonly string[];
  readonly call: Call;
}

/** A name can finish if one of its rows calls only names that can. What is left after that settles runs in rings. */
export function* endlessRings(grammar: Grammar): Iterable<Ring> {
  const graph = new CallGraph(grammar);
  const finishes = namesThatFinish(graph, grammar);
  const isEndless = ({ name }: Call): boolean => finishes[graph.idOf(name)] === 0;
  const visited = finishes.slice();
  for (let start = 0; start < visited.length; start++) {
    const path: number[] = [];
    let call: Call | undefined;
    let id = start;
    for (; !visited[id]; id = graph.idOf(call.name)) {
      visited[id] = 1;
      path.push(id);
      call = graph.rowsOf(id)[0]!.calls.find(isEndless)!;
    }
    if (call && path.includes(id))
      yield { names: path.slice(path.indexOf(id)).map((member) => graph.names[member]!), call };
  }
  yield* selfReplacing(grammar, (name) => finishes[graph.idOf(name)] === 1);
}

function namesThatFinish(graph: CallGraph, grammar: Grammar): Uint8Array {
  const finishes = new Uint8Array(graph.names.length);
  const unfinishedCalls = Int32Array.from(
    graph.rows,
    ({ calls }) => calls.filter(({ name }) => graph.idOf(name) >= 0).length,
  );
  const settled: number[] = [];
  const settle = (id: number): void => {
    if (!finishes[id]) settled.push(id);
    finishes[id] = 1;
  };
  for (const [id, name] of graph.names.entries()) {
    const emptied = grammar.directivesFor(name).some(({ replaces, rows }) => replaces && rows.length === 0);
    if (emptied || graph.rowsOf(id).length === 0) settle(id);
  }
  for (const [row, count] of unfinishedCalls.entries()) if (count === 0) settle(graph.ownerOfRow.at(row));
  for (const id of settled) {
    for (const row of graph.rowsCalling(id)) if (--unfinishedCalls[row]! === 0) settle(graph.ownerOfRow.at(row));
  }
  return finishes;
}

/** A table with a way out loses it when a directive replaces its rows with ones that all call it first. */
function* selfReplacing(grammar: Grammar, hasWayOut: (name: string) => boolean): Iterable<Ring> {
  for (const name of grammar.names()) {
    for (const { replaces, rows } of hasWayOut(name) ? grammar.directivesFor(name) : []) {
      if (replaces && rows.length > 0 && rows.every(({ calls }) => calls[0]?.name === name))
        yield { names: [name], call: rows[0]!.calls[0]! };
    }
  }
}
