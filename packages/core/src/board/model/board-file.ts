import type { Budget } from "../../limits.js";
import type { Reporter } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { readMessages } from "../read/messages.js";
import { MODEL_RULES } from "../rules/index.js";
import type { Board } from "./board.js";
import { decodeBoard } from "./decode.js";
import { Findings } from "./findings.js";

export interface CheckedBoard {
  readonly board: Board;
  /** From 1, among the file's messages that can be read. */
  readonly number: number;
  /** How many errors its numbers have. */
  readonly errors: number;
}

/** A file's boards, decoded and checked one at a time, so that a long log is never held as boards. */
export class BoardFile {
  /** These count what `boards` has gone through so far. */
  count = 0;
  unreadable = 0;
  errors = 0;
  /** The one to show when none is asked for: the last that has land, or else the last. */
  latest: CheckedBoard | undefined;
  readonly source: Source;
  private readonly reporter: Reporter;
  private readonly budget: Budget;

  constructor(source: Source, reporter: Reporter, budget: Budget) {
    this.source = source;
    this.reporter = reporter;
    this.budget = budget;
  }

  /** Can be gone through once. */
  *boards(): Iterable<CheckedBoard> {
    for (const message of readMessages(this.source, this.reporter, this.budget)) {
      if (message === undefined) {
        this.unreadable++;
        continue;
      }
      const findings = new Findings(message, this.reporter);
      const board = decodeBoard(message, findings);
      for (const rule of board.landIsKnown ? MODEL_RULES : []) {
        if (!rule.onlyIfSound || findings.errors === 0)
          rule.check(board, (value, build) => findings.atValue(rule, value, build));
      }
      const checked = { board, number: ++this.count, errors: findings.errors };
      this.errors += findings.errors;
      if (!board.isEmpty || (this.latest?.board.isEmpty ?? true)) this.latest = checked;
      yield checked;
    }
  }
}
