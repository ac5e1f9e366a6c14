// A sheet as Markdown, to roll by hand.

import type { Budget } from "../../../base/budget.js";
import { remembered } from "../../../base/remembered.js";
import { counted } from "../../../base/words.js";
import { markdownText } from "../../../report/markdown.js";
import { Dice } from "./dice.js";
import { Cells } from "./markdown-cells.js";
import type { Sheet, SheetRow } from "./sheet.js";

const HOW_TO_ROLL =
  "Start under the first heading. Where you read a name in angle brackets, roll on that table and put in what you " +
  "get. `␣` is a space.";

/** Rows are passed on together, since passing one on costs as much as writing it. */
const CHUNK_LENGTH = 4096;

export function* markdownChunks(title: string, sheet: Sheet, budget: Budget): Iterable<string> {
  yield `# ${markdownText(title)}\n\n${[HOW_TO_ROLL, ...sheet.rules].join("\n\n")}\n`;
  const cells = new Cells(sheet, budget);
  // The set grows as its tables are printed, and its iterator takes in what is added.
  const waiting = cells.called.values();
  const knownDice = new Map<number, Dice>();
  const diceFor = (faces: number): Dice => remembered(knownDice, faces, () => new Dice(faces));
  let printed = 0;
  for (const start of sheet.starts) {
    if (!cells.hasMet(start)) cells.called.add(start);
    for (; printed < cells.called.size; printed++) yield* section(waiting.next().value ?? "", sheet, cells, diceFor);
  }
}

function* section(name: string, sheet: Sheet, cells: Cells, diceFor: (faces: number) => Dice): Iterable<string> {
  const table = sheet.table(name);
  const changes = sheet.changesTo(name);
  yield `\n## ${markdownText(table.meaning ? `${name} (${table.meaning})` : name)}\n\n`;
  if (table.faces === 0) {
    yield changes === "none"
      ? "This gives nothing.\n"
      : "Use what you have noted for it. Until then it gives nothing.\n";
    return;
  }
  if (changes === "replaced") yield "If this name has been set, use what you noted instead.\n\n";
  if (changes === "added to") yield `Until this name is set, it has this, worth ${counted(table.faces, "share")}.\n\n`;
  if (table.varies) yield* rowsToRoll(table.rows, diceFor(table.faces), cells);
  else for (const row of table.rows) yield `No roll: ${cells.cellOf(row)}\n`;
}

function* rowsToRoll(rows: Iterable<SheetRow>, dice: Dice, cells: Cells): Iterable<string> {
  if (dice.areSeveral) yield "Roll the dice one after the other, and find their numbers in that order.\n\n";
  let lines = `| ${dice.name} | Result |\n|--:|---|\n`;
  let before = 0;
  for (const row of rows) {
    lines += `| ${dice.rollsFor(before, row.count)} | ${cells.cellOf(row)} |\n`;
    before += row.count;
    if (lines.length < CHUNK_LENGTH) continue;
    yield lines;
    lines = "";
  }
  yield lines;
  if (dice.spare) yield `| ${dice.spare} | *(roll ${dice.areSeveral ? "all the dice " : ""}again)* |\n`;
}
