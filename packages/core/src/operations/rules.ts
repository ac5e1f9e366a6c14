import { CUTOFFS } from "../base/limits.js";
import { Refusal } from "../base/refusal.js";
import { visible } from "../base/terminal.js";
import { clipped, listed } from "../base/words.js";
import { namesRule, noSuchRule } from "../contract/codes.js";
import { type Example, explanationOf, type RuleDocs } from "../contract/rule.js";
import type { Style } from "../report/style.js";
import { tableLines } from "../report/table.js";
import { usageFor } from "../report/usage.js";
import { defineOperation, type ResultOf } from "./define.js";
import { text } from "./option.js";
import type { ExplainResult, RuleInfo, RulesResult } from "./results.js";

function infoOf(rule: RuleDocs): RuleInfo {
  const { code, severity, losesData = false, summary, fix = null, suggestion = null, examples } = rule;
  return { code, severity, losesData, summary, explanation: explanationOf(rule), fix, suggestion, examples };
}

export function defineRules(allRules: readonly RuleDocs[]) {
  return defineOperation({
    name: "rules",
    summary: "List every rule.",
    reads: "nothing",
    examples: ["rules"],
    options: {},
    run: () => allRules,
    result: (rules): ResultOf<RulesResult> => ({ version: 1, rules: rules.map(infoOf) }),
    outputs: {
      text: (rules) =>
        tableLines(["Code", "Severity", "Fix", "Summary"], () =>
          rules.map(({ code, severity, fix, suggestion, summary }) => [
            code,
            severity,
            [fix && "safe", suggestion && "unsafe"].filter(Boolean).join(", "),
            summary,
          ]),
        ),
      json: "result",
    },
  });
}

export function defineExplain(allRules: readonly RuleDocs[]) {
  return defineOperation({
    name: "explain",
    summary: "Explain one rule, with examples.",
    reads: "nothing",
    argument: "code",
    path: "rules",
    examples: ["explain cave/impossible-job"],
    options: { code: text().describe("The rule's code.") },
    run(_workspace, { code }): RuleDocs {
      const rules = allRules.filter((rule) => namesRule(code, rule));
      if (rules[0] === undefined) throw new Refusal("not-found", noSuchRule(code, allRules));
      if (rules.length === 1) return rules[0];
      const codes = rules.map((rule) => rule.code);
      throw new Refusal("invalid", `Which rule do you mean: ${listed(codes, "or")}?`);
    },
    result: (rule): ResultOf<ExplainResult> => ({ version: 1, ...infoOf(rule) }),
    outputs: { text: explanation, json: "result" },
  });
}

function* explanation(rule: RuleDocs, style: Style): Iterable<string> {
  yield `${style.paint(rule.severity, `${rule.severity}[${rule.code}]`)}: ${style.paint("strong", rule.summary)}\n\n`;
  yield `${wrapped(explanationOf(rule))}\n\n`;
  if (rule.losesData) yield "What it points at is left out, even if the rule is turned off.\n\n";
  const { fix, unsafeFix } = usageFor(style);
  if (rule.fix) yield `${wrapped(`Safe fix, with ${fix}: ${rule.fix}`)}\n\n`;
  if (rule.suggestion) yield `${wrapped(`Suggestion, with ${unsafeFix}: ${rule.suggestion}`)}\n\n`;
  const { encoding, operation } = rule.examples;
  const reported = encoding
    ? `This is reported, if it is saved as UTF-8 and read as ${encoding}:`
    : `This is reported${operation ? ` by \`${operation}\`` : ""}:`;
  yield `${style.paint("strong", reported)}\n\n${indented(rule.examples.bad)}\n`;
  yield `${style.paint("strong", "This is not:")}\n\n${indented(rule.examples.good)}`;
}

function wrapped(paragraphs: string): string {
  return paragraphs.replace(/(?=[^\n]{81})([^\n]{1,80}) /g, "$1\n");
}

function indented(example: Example): string {
  const files =
    typeof example === "string" ? [example] : Object.entries(example).map(([name, it]) => `[${name}]\n${it}`);
  const lines = files.join("\n").trimEnd().split("\n");
  return lines
    .map((line) => `${`    ${visible(clipped(line, CUTOFFS.exampleLineLength.value))}`.trimEnd()}\n`)
    .join("");
}
