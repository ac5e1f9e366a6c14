// Runs the rules: to report what they find, or only to count each board's errors.

import { type BuildDetails, type Reporter, type ReportFinding, type RuleDocs, runRules } from "../../contract/rule.js";
import type { Board } from "./model/board.js";
import type { BoardFile, NumberedBoard } from "./model/link.js";
import { findMoment, type Moment, type When } from "./replay/moment.js";
import type { Judge } from "./replay/steps.js";
import { replayAll } from "./replay/tally.js";
import { BOARD_RULES, MOVE_RULES, SYNTAX_RULES } from "./rules/index.js";
import type { BoardRule, MoveRule, ReportOnBoard } from "./rules/shared/kinds.js";
import { unreadableMove } from "./rules/unreadable-move.js";
import type { BoardSyntax } from "./syntax/parse.js";

export function lintBoards(file: BoardFile, reporter: Reporter): void {
  runRules(SYNTAX_RULES, file.syntax, reporter);
  const detailsOf = detailsBuilder(file);
  for (const { board, index } of file.boards()) {
    let position = 0;
    checkBoard(board, { report: (rule, span) => reporter.report(rule, span, detailsOf(index, position++)) });
  }
  const { source } = file.syntax;
  replayAll(file, {
    step: stepChecker(reporter),
    unreadable: (entry) => runRules([unreadableMove], { entry, source }, reporter),
  });
}

/** Runs the rules for moves. A log has so many that one `report` is made for them all. */
function stepChecker(reporter: Reporter): Judge["step"] {
  let rule: MoveRule;
  const report: ReportFinding = (span, build) => reporter.report(rule, span, build);
  return (step) => {
    for (rule of MOVE_RULES) rule.check(step, report);
  };
}

export interface JudgedMoment extends Moment {
  /** In its game's layout, and in the moves so far. */
  readonly errors: number;
  /** How many messages could not be read. */
  readonly omitted: number;
}

export function judgedMoment(file: BoardFile, when: When): JudgedMoment | undefined {
  const errorsOn = new WeakMap<Board, number>();
  let errors = 0;
  const check = stepChecker({ report: (rule) => countsAsError(rule) && errors++ });
  const judge: Judge = {
    step(step): void {
      errors = 0;
      check(step);
      const { layout } = step.game.position;
      if (errors > 0) errorsOn.set(layout, (errorsOn.get(layout) ?? 0) + errors);
    },
    unreadable: () => undefined,
  };
  const moment = findMoment(file, when, judge);
  if (moment === undefined) return undefined;
  const board = moment.game.position.layout;
  const inLayout = errorCounter(file.syntax)({ board, index: file.syntax.messages.indexAt(board.message.start) });
  return { ...moment, errors: inLayout + (errorsOn.get(board) ?? 0), omitted: file.unreadable + moment.unreadable };
}

/**
 * A rule's own `build` holds its whole board, and a report keeps thousands of them. The one made here holds two numbers
 * instead: the message's index, and the finding's position among that board's. It checks the board again if called.
 */
function detailsBuilder(file: BoardFile): (index: number, position: number) => BuildDetails {
  let latest: { index: number; builds: BuildDetails[] } | undefined;
  return (index, position) => () => {
    if (latest?.index !== index) latest = { index, builds: buildsOf(file.boardAt(index)) };
    const build = latest.builds[position];
    if (build === undefined) throw new Error("A board gave other findings when it was checked again");
    return build();
  };
}

function buildsOf(board: Board | undefined): BuildDetails[] {
  const builds: BuildDetails[] = [];
  if (board) checkBoard(board, { report: (_rule, _span, build) => builds.push(build) });
  return builds;
}

/** Runs the rules on one board, and returns how many errors they find. */
export function checkBoard(board: Board, reporter?: Reporter): number {
  let errors = 0;
  let rule: BoardRule;
  const report: ReportOnBoard = (where, build) => {
    if (countsAsError(rule)) errors++;
    reporter?.report(rule, "part" in where ? board.spanOf(where) : where, build);
  };
  for (rule of BOARD_RULES) if (board.landIsKnown || !rule.needsLand) rule.check(board, report, errors > 0);
  return errors;
}

/** Gives the number of errors in any board of a file, with those in how its message is written. */
export function errorCounter(syntax: BoardSyntax): (numbered: Omit<NumberedBoard, "number">) => number {
  const inSyntax = new Int32Array(syntax.messages.length);
  runRules(SYNTAX_RULES, syntax, {
    report(rule, { start }): void {
      const index = syntax.messages.indexAt(start);
      if (countsAsError(rule)) inSyntax[index] = (inSyntax[index] ?? 0) + 1;
    },
  });
  return ({ board, index }) => (inSyntax[index] ?? 0) + checkBoard(board);
}

/** What has a safe fix means the same before and after it, so it does not count against the board. */
function countsAsError({ severity, fix }: RuleDocs): boolean {
  return severity === "error" && fix === undefined;
}
