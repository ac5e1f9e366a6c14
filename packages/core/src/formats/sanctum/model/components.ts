import type { CallGraph } from "./call-graph.js";

/**
 * The strongly connected components of the calls: groups of names that all lead to one another. A group comes after
 * all that it calls. This is Kosaraju's method, with no recursion, since a chain of calls may be very long.
 */
export function componentsOf(graph: CallGraph): number[][] {
  const components: number[][] = [];
  const placed = new Uint8Array(graph.names.length);
  for (const root of callersFirst(graph).reverse()) {
    if (placed[root]) continue;
    placed[root] = 1;
    const members = [root];
    for (const member of members) {
      graph.eachCallee(member, (callee) => {
        if (!placed[callee]) members.push(callee);
        placed[callee] = 1;
      });
    }
    components.push(members);
  }
  return components;
}

/** The order in which a depth-first walk from names to their callers leaves them. */
function callersFirst(graph: CallGraph): number[] {
  const order: number[] = [];
  const entered = new Uint8Array(graph.names.length);
  /** A name to enter, or the complement of one to leave. */
  const pending = [...graph.names.keys()];
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    if (id < 0) {
      order.push(~id);
    } else if (!entered[id]) {
      entered[id] = 1;
      pending.push(~id);
      graph.eachRowCalling(id, (row) => pending.push(graph.ownerOf(row)));
    }
  }
  return order;
}
