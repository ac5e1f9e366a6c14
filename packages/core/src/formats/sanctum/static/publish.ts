import { gcd } from "../../../base/fraction.js";
import { grouped } from "../../../base/grouped.js";
import { remembered } from "../../../base/remembered.js";
import type { SeedProgram } from "../compile/program.js";
import { cut, type Draft, type DraftRow } from "./drafts.js";
import { STATIC_CUTOFFS } from "./limits.js";
import type { StaticTables } from "./static-tables.js";

/** Tidies the drafts that the entry leads to, and numbers and names them in the order in which they are met. */
export function publish(program: SeedProgram, drafts: readonly Draft[], entry: Draft): StaticTables {
  joinPieces(drafts, entry);
  const nameFor = namer(program);
  // An entry that only passes on to a loop of its own is that loop.
  const passedTo = entry.rows.length === 1 ? loneCallee(drafts, entry, entry.rows[0]) : undefined;
  const positions = new Map([[(passedTo ?? entry).id, 0]]);
  const positionOf = (id: number): number => remembered(positions, id, () => positions.size);
  return Array.from(positions.keys(), (id) => {
    const { origin, rows } = drafts[id] ?? entry;
    return {
      name: nameFor(origin),
      rows: rows.map(({ weight, phrase, written }) => {
        const { literals, calls } = cut(phrase);
        return { weight, literals, calls: calls.map(positionOf), written };
      }),
    };
  });
}

/** The draft that a row does nothing but call, if that is another piece of the same table. */
function loneCallee(drafts: readonly Draft[], owner: Draft, row: DraftRow | undefined): Draft | undefined {
  const callee = drafts[Number(/^\n(\d+)\n$/.exec(row?.phrase ?? "")?.[1])];
  return callee !== owner && callee?.origin === owner.origin ? callee : undefined;
}

const totalWeight = (rows: readonly DraftRow[]): bigint => rows.reduce((sum, { weight }) => sum + weight, 0n);

/** Puts a piece's rows in place of the only row that calls it, as long as the weights stay small. */
function joinPieces(drafts: readonly Draft[], entry: Draft): void {
  const uses = new Map([[entry.id, 1]]);
  for (const { rows } of drafts) {
    for (const { phrase } of rows) for (const id of cut(phrase).calls) uses.set(id, (uses.get(id) ?? 0) + 1);
  }
  const most = STATIC_CUTOFFS.joinedWeight.value;
  const join = (draft: Draft): void => {
    const pieces = draft.rows.map((row) => {
      const callee = loneCallee(drafts, draft, row);
      const rows = callee && uses.get(callee.id) === 1 ? callee.rows : [{ ...row, weight: 1n }];
      return { share: row.weight, rows, total: totalWeight(rows) };
    });
    // The least that the weights must be multiplied by for each piece's share to divide among its rows.
    let scale = 1n;
    for (const { share, total } of pieces) if (scale <= most) scale *= total / gcd(total, share * scale);
    if (scale > 1n && pieces.length > 1 && scale * totalWeight(draft.rows) > most) return;
    const rows = pieces.flatMap(({ share, rows, total }) =>
      rows.map((row) => ({ ...row, weight: (row.weight * share * scale) / total })),
    );
    draft.rows = grouped(rows, ({ phrase }) => phrase).map((same) => ({ ...same[0], weight: totalWeight(same) }));
  };
  for (const draft of drafts) if (draft.rows.some((row) => loneCallee(drafts, draft, row))) join(draft);
}

/** The first table from NAME keeps that name. The next are NAMEV2, NAMEV3 and so on, where those are free. */
function namer({ tables }: SeedProgram): (origin: number) => string {
  const taken = new Set(tables.map(({ name }) => name));
  const versions = new Map<number, number>();
  return (origin) => {
    const name = tables[origin]?.name ?? "";
    let version = (versions.get(origin) ?? 0) + 1;
    while (version > 1 && taken.has(`${name}V${version}`)) version++;
    versions.set(origin, version);
    return version > 1 ? `${name}V${version}` : name;
  };
}
