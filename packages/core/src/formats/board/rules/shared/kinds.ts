import type { Span } from "../../../../base/span.js";
import type { BuildDetails, Rule, RuleDocs } from "../../../../contract/rule.js";
import type { Board } from "../../model/board.js";
import type { Step } from "../../replay/steps.js";
import type { ValueAt } from "../../syntax/message.js";
import type { BoardSyntax } from "../../syntax/parse.js";

/** A rule about how a file's messages are written. It runs once for the file. */
export type SyntaxRule = Rule<BoardSyntax>;

export type ReportOnBoard = (where: Span | ValueAt, build: BuildDetails) => void;

/** A rule about what a message means. It runs on each board in turn. */
export interface BoardRule extends RuleDocs {
  /** Set when it can judge only a board of which it is known where the land is. */
  readonly needsLand?: boolean;
  /** `hasErrors` tells whether the rules before this one found an error in the board. */
  check(board: Board, report: ReportOnBoard, hasErrors: boolean): void;
}

/** A rule about one move of a game, or one piece of a save. It runs on each in turn, as the game is replayed. */
export type MoveRule = Rule<Step>;
