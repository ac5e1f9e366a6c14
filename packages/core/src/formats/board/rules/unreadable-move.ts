import type { Source } from "../../../base/source.js";
import { quoted } from "../../../base/words.js";
import type { Rule } from "../../../contract/rule.js";
import type { Entry } from "../syntax/moves.js";
import { islandGame } from "./shared/pieces.js";

export const unreadableMove: Rule<{ readonly entry: Entry; readonly source: Source }> = {
  code: "board/unreadable-move",
  severity: "warning",
  losesData: true,
  summary: "A move, or a piece of a save, lacks a field or has a value that it cannot have.",
  explanation: `
    It is left out of the replay, so the game may look wrong from there on, and later findings may follow from this one.
    A log whose program was stopped often has its last line cut short.`,
  examples: { bad: islandGame("1009|0,1"), good: islandGame("1009|0,1,1028") },
  check({ entry, source }, report) {
    const { name, move } = entry;
    if (move.kind !== "unreadable") return;
    const { field, wanted, span } = move;
    report(span ?? entry, () => {
      if (span === undefined) return { message: `${name} has no ${field}`, help: `it must be ${wanted}` };
      const value = source.slice(span).replace(/^"(.*)"$/s, "$1");
      return { message: `the ${field} of ${name} is ${quoted(value)}, but must be ${wanted}` };
    });
  },
};
