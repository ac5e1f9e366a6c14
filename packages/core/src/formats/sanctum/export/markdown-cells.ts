// The rows of a sheet as Markdown, with one-row tables written in.

import type { Budget } from "../../../base/budget.js";
import { LIMITS } from "../../../base/limits.js";
import { counted } from "../../../base/words.js";
import { markdownText } from "../../../report/markdown.js";
import { SANCTUM_LIMITS } from "../limits.js";
import { EXPORT_CUTOFFS } from "./limits.js";
import type { Sheet, SheetCall, SheetChange, SheetRow } from "./sheet.js";

/** `text` is the generator's own; the others are calls, and Markdown in braces for the player. */
interface Piece {
  readonly kind: "text" | "calls" | "aside";
  content: string;
}

const EMPTY_ROW: SheetRow = { count: 0, literals: [""], calls: [] };
const SAFE_IN_CODE = /^[\p{L}\p{N} _*<>-]+$/u;
/** Writing in a table is reckoned as this many calls to it. */
const CALLS_PER_TABLE = 4;

export class Cells {
  /** The tables that the cells so far send a player to, in the order met. Adding one asks for it to be printed. */
  readonly called: Set<string> = new Set();
  private readonly sheet: Sheet;
  private readonly budget: Budget;
  /** For each table that was looked at, the row that it always gives, if it does. */
  private readonly onlyRows = new Map<string, SheetRow | undefined>();
  private readonly open = new Set<string>();
  private room = 0;
  private isInChange = false;

  constructor(sheet: Sheet, budget: Budget) {
    this.sheet = sheet;
    this.budget = budget;
  }

  hasMet(table: string): boolean {
    return this.onlyRows.has(table) || this.called.has(table);
  }

  cellOf(row: SheetRow): string {
    this.room = EXPORT_CUTOFFS.writtenIn.value;
    const pieces: Piece[] = [];
    this.addRow(row, false, pieces);
    return inMarkdown(pieces) || "*(nothing)*";
  }

  private addRow({ literals, calls, changes = [], note }: SheetRow, silent: boolean, pieces: Piece[]): void {
    let length = 0;
    for (const change of changes) {
      const words = this.changeInWords(change);
      length += words.length;
      this.budget.allow(LIMITS.lineLength, length);
      add(pieces, "aside", `{${words}}`);
    }
    for (let at = 0; at < literals.length; at++) {
      const call = calls[at];
      if (!silent) add(pieces, "text", literals[at] ?? "");
      if (call) this.addCall({ table: call.table, silent: silent || call.silent }, pieces);
    }
    if (note) add(pieces, "aside", `{${note}}`);
  }

  private addCall({ table, silent }: SheetCall, pieces: Piece[]): void {
    const row = this.onlyRowOf(table);
    const size = row ? sizeOf(row) : 0;
    const canOpen = !this.open.has(table) && this.open.size < EXPORT_CUTOFFS.writtenInDepth.value;
    // What a name is set to is rolled later, and a change written inside it would read as one to make now.
    if (row && canOpen && size <= this.room && !(this.isInChange && row.changes?.length)) {
      this.budget.spend(SANCTUM_LIMITS.tableCalls, CALLS_PER_TABLE * (1 + row.calls.length));
      this.room -= size;
      this.open.add(table);
      this.addRow(row, silent, pieces);
      this.open.delete(table);
    } else {
      this.called.add(table);
      add(pieces, "calls", `<${silent ? "*" : ""}${table}>`);
    }
  }

  private onlyRowOf(name: string): SheetRow | undefined {
    if (!this.onlyRows.has(name)) {
      const { varies, rows } = this.sheet.table(name);
      const isFixed = !varies && this.sheet.changesTo(name) === "none";
      this.onlyRows.set(name, isFixed ? ([...rows][0] ?? EMPTY_ROW) : undefined);
    }
    return this.onlyRows.get(name);
  }

  private changeInWords({ table, replaces, rowsTable, shares }: SheetChange): string {
    const pieces: Piece[] = [];
    this.isInChange = true;
    this.addCall({ table: rowsTable, silent: false }, pieces);
    this.isInChange = false;
    const hasText = pieces.some(({ kind }) => kind === "text");
    const value = hasText ? `“${inMarkdown(pieces)}”` : inMarkdown(pieces) || "nothing";
    const worth = this.sheet.changesTo(table) === "added to" ? `, worth ${counted(shares, "share")}` : "";
    return replaces ? `set ${asCode(table)} to ${value}${worth}` : `add ${value} to ${asCode(table)}${worth}`;
  }
}

/** About how many characters a row takes. Never 0, so that writing in empty tables comes to an end too. */
function sizeOf({ literals, calls, changes = [] }: SheetRow): number {
  const texts = [...literals, ...calls.map(({ table }) => table), ...changes.map(({ table }) => table)];
  return texts.reduce((size, text) => size + text.length + 1, 0);
}

function add(pieces: Piece[], kind: Piece["kind"], content: string): void {
  const last = pieces.at(-1);
  if (last?.kind === kind) last.content += content;
  else if (content !== "") pieces.push({ kind, content });
}

/** A space at either end matters, and would not show. */
function inMarkdown(pieces: readonly Piece[]): string {
  const first = pieces.find(isShown);
  const last = pieces.findLast(isShown);
  let written = "";
  for (const piece of pieces) {
    let { kind, content } = piece;
    if (kind !== "text") {
      written += kind === "calls" ? asCode(content) : content;
      continue;
    }
    if (piece === first && isSpace(content[0])) content = `␣${content.slice(1)}`;
    if (piece === last && isSpace(content[content.length - 1])) content = `${content.slice(0, -1)}␣`;
    written += markdownText(content);
  }
  return written;
}

function isShown({ kind }: Piece): boolean {
  return kind !== "aside";
}

function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\t";
}

function asCode(text: string): string {
  return SAFE_IN_CODE.test(text) ? `\`${text}\`` : markdownText(text);
}
