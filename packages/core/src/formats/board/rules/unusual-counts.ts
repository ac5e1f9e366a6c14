import { listed } from "../../../base/words.js";
import { BOARD_CUTOFFS } from "../limits.js";
import { type Board, DICE_NUMBERS, PORT_TYPES } from "../model/board.js";
import { COUNTED_TERRAINS, type Counts, countsOf, likenessOf } from "../model/likeness.js";
import type { ValueAt } from "../syntax/message.js";
import type { BoardRule } from "./shared/kinds.js";
import { CLASSIC_TERRAIN, classicBoard } from "./shared/samples.js";

type Kind = string | number;

/** One of the three things that are counted. */
interface Aspect {
  readonly row: keyof Counts;
  readonly name: string;
  readonly kinds: readonly Kind[];
  /** What a count is of: `ore`, `of number 8`. */
  label(kind: Kind): string;
  items(board: Board): { kind: Kind | null; where: ValueAt }[];
}

const ASPECTS: readonly Aspect[] = [
  {
    row: "terrain",
    name: "terrain differs",
    kinds: COUNTED_TERRAINS,
    label: String,
    items: (board) =>
      Array.from(board.hexes.values(), (hex) => ({ kind: hex.terrain, where: board.terrainValue(hex) })),
  },
  {
    row: "dice",
    name: "dice numbers differ",
    kinds: DICE_NUMBERS,
    label: (dice) => `of number ${dice}`,
    items: (board) => Array.from(board.hexes.values(), (hex) => ({ kind: hex.dice, where: board.diceValue(hex) })),
  },
  {
    row: "ports",
    name: "ports differ",
    kinds: PORT_TYPES,
    label: String,
    items: ({ ports }) => ports.map((port) => ({ kind: port.type, where: port.typeAt })),
  },
];

export const unusualCounts: BoardRule = {
  code: "board/unusual-counts",
  severity: "warning",
  summary: "A board is nearly a built-in set-up, but its terrain, numbers or ports differ.",
  explanation: `
    The server shuffles a fixed set of tiles for each set-up, so a board that differs a little from one usually has a
    mistake in it. That is fine for a variant of your own. Custom sea maps, and boards whose fog has been revealed,
    are not compared.`,
  examples: { bad: classicBoard(CLASSIC_TERRAIN.replace("6,6,5,3", "6,6,2,3")), good: classicBoard() },
  needsLand: true,
  check(board, report, hasErrors) {
    const likeness = hasErrors ? undefined : likenessOf(board);
    if (likeness?.match !== "altered") return;
    const counts = countsOf(board);
    for (const { row, name, kinds, label, items } of ASPECTS) {
      const changes = kinds
        .map((kind, at) => ({ kind, has: counts[row][at] ?? 0, usual: likeness.counts[row][at] ?? 0 }))
        .filter(({ has, usual }) => has !== usual);
      if (changes.length === 0) continue;
      // Any of those that there are too many of may be the mistake.
      const surplus = changes.find(({ has, usual }) => has > usual)?.kind ?? null;
      const all = items(board);
      const [suspect = all[0], ...others] = all.filter(({ kind }) => kind === surplus);
      report(suspect?.where ?? board.tiles.find(({ coord }) => board.hexes.has(coord)) ?? board.message, () => {
        const differences = changes.map(({ kind, has, usual }) => `${has} ${label(kind)} instead of ${usual}`);
        return {
          message: `this board's ${name} from "${likeness.name}": it has ${listed(differences)}`,
          related: others
            .slice(0, BOARD_CUTOFFS.relatedNumbers.value)
            .map(({ where }) => ({ message: "or this one", span: board.spanOf(where) })),
        };
      });
    }
  },
};
