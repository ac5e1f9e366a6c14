import { clipped } from "../../../../base/words.js";
import type { FindingDetails } from "../../../../contract/rule.js";
import type { JsonProblem, ProblemKind } from "../../json/field-reader.js";
import type { BoardSyntax } from "../../syntax/parse.js";
import { suggestReplacing } from "./edits.js";
import type { SyntaxRule } from "./kinds.js";

/** The `check` of a rule that reports every problem of one kind in the JSON of boards. */
export function reportJsonProblems(kind: ProblemKind): SyntaxRule["check"] {
  return (syntax, report) => {
    for (const { start, end, describe } of syntax.json?.problemsOf(kind) ?? []) {
      report({ start, end }, () => details(describe(), syntax));
    }
  };
}

function details(problem: JsonProblem, { source }: BoardSyntax): FindingDetails {
  const { message, help, meant } = problem;
  if (meant === undefined) return { message, help };
  const text = JSON.stringify(meant);
  const title = `change ${clipped(source.slice(problem))} to ${text}`;
  return { message, help, suggestions: suggestReplacing(problem, text, title) };
}
