// A JSON file of boards: one by itself, or a list of them, bare or under `boards`.

import { getLocation } from "jsonc-parser";
import type { Budget } from "../../../base/budget.js";
import { Faults } from "../../../base/faults.js";
import { LIMITS } from "../../../base/limits.js";
import type { Source } from "../../../base/source.js";
import type { Span } from "../../../base/span.js";
import { SpanList } from "../../../base/span-list.js";
import { BOARD_LIMITS } from "../limits.js";
import { type JsonPath, walkJson } from "../syntax/json-spans.js";
import type { Message } from "../syntax/message.js";
import { FieldReader, type JsonProblem, type ProblemKind } from "./field-reader.js";
import { checkForLostEdit } from "./lost-edit.js";
import { readBoard } from "./read-board.js";
import { MAP_KEYS } from "./read-map.js";
import { syntaxProblemAt } from "./syntax-problem.js";
import { pathInWords, readTree } from "./tree.js";

/** Everything that is known of one board, once it has been read. */
export interface JsonBoard {
  readonly message: Message | undefined;
  readonly problems: readonly JsonProblem[];
}

/** A problem's place. Its words take another reading of its board, so they are made only if they are wanted. */
export interface ProblemAt extends Span {
  describe(): JsonProblem;
}

/** It keeps only where each board stands, and reads one when it is asked for. JSON that is not valid is one board. */
export class BoardJson {
  private readonly source: Source;
  private readonly budget: Budget;
  private readonly spans = new SpanList();
  /** The path of the list of boards, if there is one. */
  private listPath: JsonPath | undefined;
  private syntaxProblem: JsonProblem | undefined;
  /** A key of a map that stands beside `boards`, where it would have no effect. */
  private strayKey: Span | undefined;
  /** The detail of each is its board's index. */
  private readonly noted = new Faults<ProblemKind>();
  private latest: { index: number; board: JsonBoard } | undefined;

  constructor(source: Source, budget: Budget) {
    this.source = source;
    this.budget = budget;
    budget.spend(BOARD_LIMITS.boardJsonTotal, source.text.length);
    this.findBoards();
    for (let index = 0; index < this.length && !this.syntaxProblem; index++) {
      budget.allow(BOARD_LIMITS.boardJsonLength, this.spans.endAt(index) - this.spans.startAt(index));
    }
  }

  get length(): number {
    return this.spans.length;
  }

  spanAt(index: number): Span {
    return { start: this.spans.startAt(index), end: this.spans.endAt(index) };
  }

  boardAt(index: number): JsonBoard {
    if (this.latest?.index === index) return this.latest.board;
    // A large board's tree is let go before the next is built.
    this.latest = undefined;
    this.latest = { index, board: this.read(index) };
    return this.latest.board;
  }

  /** Reads a board for the first time, and notes where its problems are. */
  survey(index: number): JsonBoard {
    const board = this.boardAt(index);
    this.budget.spend(BOARD_LIMITS.boardSyntaxFaults, board.problems.length);
    for (const problem of board.problems) this.noted.add(problem.kind, problem, index);
    return board;
  }

  /** In the boards that have been surveyed. */
  *problemsOf(kind: ProblemKind): Iterable<ProblemAt> {
    let [board, position] = [-1, 0];
    for (const { start, end, detail: index } of this.noted.of(kind)) {
      [board, position] = [index, index === board ? position + 1 : 0];
      const at = position;
      yield { start, end, describe: () => this.problemAt(index, kind, at) };
    }
  }

  /** As in `boards[0].parts[1].value[20]`. */
  pathAt(index: number, offset: number): string {
    const span = this.spanAt(index);
    const { path } = getLocation(this.source.slice(span), offset - span.start);
    return pathInWords([...this.pathOf(index), ...path]);
  }

  private findBoards(): void {
    const { source, spans } = this;
    const fault = walkJson(source.text, 2, (path, span, key) => {
      const [member, position] = path;
      const isList = source.text[span.start] === "[";
      if (isList && (path.length === 0 || (path.length === 1 && member === "boards"))) this.listPath = path;
      if (path.length === 1 && MAP_KEYS.includes(String(member))) this.strayKey ??= key;
      if (position === undefined ? typeof member === "number" : member === "boards" && typeof position === "number") {
        this.budget.spend(LIMITS.records);
        spans.push(span.start, span.end);
      }
    });
    if (fault) this.syntaxProblem = syntaxProblemAt(source, fault);
    if (this.listPath && !fault) return;
    spans.truncate(0);
    spans.push(0, source.text.length);
    this.strayKey = undefined;
  }

  private read(index: number): JsonBoard {
    if (this.syntaxProblem) return { message: undefined, problems: [this.syntaxProblem] };
    const root = readTree(this.source, this.spanAt(index), this.budget);
    const reader = new FieldReader(this.source, root, this.pathOf(index));
    const message = readBoard(reader);
    if (message?.form === "parts") checkForLostEdit(reader, message);
    if (message?.form === "map" && index === 0 && this.strayKey) {
      const problem = `${this.source.slice(this.strayKey)} has no effect beside \`boards\``;
      reader.problems.push({
        ...this.strayKey,
        kind: "unknown-field",
        message: problem,
        help: "give it in each board",
      });
    }
    return { message, problems: reader.problems };
  }

  private problemAt(index: number, kind: ProblemKind, position: number): JsonProblem {
    const problem = this.boardAt(index).problems.filter((it) => it.kind === kind)[position];
    if (problem === undefined) throw new Error("A board had other problems when it was read again");
    return problem;
  }

  private pathOf(index: number): JsonPath {
    return this.listPath ? [...this.listPath, index] : [];
  }
}
