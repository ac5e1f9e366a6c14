import { SANCTUM_CUTOFFS } from "../limits.js";
import type { Call, Directive, Row } from "../syntax/records.js";
import type { CallGraph } from "./call-graph.js";
import type { Grammar } from "./grammar.js";

/** A ring of names that can never finish, and the call that closes it. */
export interface Ring {
  readonly names: readonly string[];
  readonly call: Call;
}

/** A name can finish if one of its rows calls only names that can. What is left after that settles runs in rings. */
export function* endlessRings(graph: CallGraph): Iterable<Ring> {
  if (!graph.hasLoop) return;
  const { grammar } = graph;
  const finishes = namesThatFinish(graph);
  yield* ringsIn(graph, finishes);
  // Each costs a pass over the whole grammar. `ringGrowth` calls those that are not tried undecided.
  const replacements = lastingReplacements(grammar).filter(({ name }) => finishes[graph.idOf(name)]);
  for (const { name, rows } of replacements.slice(0, SANCTUM_CUTOFFS.replacementsTried.value)) {
    const finishesThen = namesThatFinish(graph, new Set(grammar.tables.get(name)?.rows));
    const call = rows[0]?.calls.find((it) => finishes[graph.idOf(it.name)] && !finishesThen[graph.idOf(it.name)]);
    if (call && !finishesThen[graph.idOf(name)]) yield { names: [...new Set([name, call.name])], call };
  }
}

function* ringsIn(graph: CallGraph, finishes: Uint8Array): Iterable<Ring> {
  const isEndless = ({ name }: Call): boolean => finishes[graph.idOf(name)] === 0;
  const visited = finishes.slice();
  for (let start = 0; start < visited.length; start++) {
    const path: number[] = [];
    let call: Call | undefined;
    let id = start;
    while (!visited[id]) {
      visited[id] = 1;
      path.push(id);
      call = graph.rowsOf(id)[0]?.calls.find(isEndless);
      if (call) id = graph.idOf(call.name);
    }
    if (call && path.includes(id)) yield { names: path.slice(path.indexOf(id)).map((it) => graph.nameOf(it)), call };
  }
}

/** `lost` are rows that can no longer be picked. */
export function namesThatFinish(graph: CallGraph, lost: ReadonlySet<Row> = new Set()): Uint8Array {
  const finishes = new Uint8Array(graph.names.length);
  const unfinishedCalls = graph.callCounts();
  const settled: number[] = [];
  const settle = (id: number): void => {
    if (!finishes[id]) settled.push(id);
    finishes[id] = 1;
  };
  const settleIfFinished = (row: number): void => {
    if (unfinishedCalls[row] === 0 && !lost.has(graph.callingRows[row]!)) settle(graph.ownerOf(row));
  };
  const finishCall = (row: number): void => {
    unfinishedCalls[row]!--;
    settleIfFinished(row);
  };
  const isPlain = (row: Row): boolean => row.calls.length === 0 && !lost.has(row);
  graph.names.forEach((name, id) => {
    const rows = graph.rowsOf(id);
    const emptied = graph.grammar.directivesFor(name).some(({ replaces, rows }) => replaces && rows.length === 0);
    if (emptied || rows.length === 0 || rows.some(isPlain)) settle(id);
  });
  for (let row = 0; row < unfinishedCalls.length; row++) settleIfFinished(row);
  for (const id of settled) graph.eachRowCalling(id, finishCall);
  return finishes;
}

/** Directives that replace a table's rows for good, as no other sets it, just before their row calls that table. */
function lastingReplacements(grammar: Grammar): Directive[] {
  return [...grammar.tables.values()].flatMap(({ activeRows }) =>
    activeRows.flatMap(({ calls, directives }) => {
      const called = directives.length > 0 ? new Set(calls.map(({ name }) => name)) : undefined;
      return directives.filter(
        ({ name, replaces, rows }) =>
          replaces &&
          called?.has(name) &&
          grammar.directivesFor(name).length === 1 &&
          rows.length > 0 &&
          rows.every((row) => row.calls.length > 0),
      );
    }),
  );
}
