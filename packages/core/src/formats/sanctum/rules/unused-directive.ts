import { replace } from "../../../base/span.js";
import { clipped, counted } from "../../../base/words.js";
import { calledNames } from "../model/calls.js";
import type { Grammar } from "../model/grammar.js";
import type { SanctumModel } from "../model/link.js";
import { TypoFinder } from "../model/typo-finder.js";
import { isNameLike } from "../syntax/names.js";
import type { Directive } from "../syntax/records.js";
import { calleesOf, loopFreeSuggestions, type PlannedEdit } from "./shared/loop-guard.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { SKY_CALLER } from "./shared/samples.js";
import { isOneSlipFrom } from "./shared/slips.js";

export const unusedDirective: SanctumRule = {
  code: "sanctum/unused-directive",
  severity: "info",
  summary: "A directive sets a table that no row calls.",
  explanation: `
    The directive has no effect. If its name is a typo, the table that it was meant to set keeps its default rows,
    which then show in results. Each name is reported once, at its first directive.`,
  suggestion: "Corrects a name that is one letter away from just one name that is called. It never makes a loop.",
  examples: {
    bad: `${SKY_CALLER}\t\tSKYE,true\n\t\t\tfog\nSKY\n\train\n`,
    good: `${SKY_CALLER}\t\tSKY,true\n\t\t\tfog\nSKY\n\train\n`,
  },
  check(model, report) {
    const reportOnce = oncePerRecord(report);
    const suggestionsAt = loopFreeSuggestions(model, (grammar) => plan(unusedIn(grammar, model)));
    for (const grammar of model.grammars) {
      for (const { first, directives, meant } of unusedIn(grammar, model)) {
        reportOnce(first, () => {
          const subject =
            directives.length > 1 ? `the ${directives.length} directives that set it have` : "this directive has";
          const guess = meant();
          return {
            message: `no row calls ${clipped(first.name) || "a table with an empty name"}, so ${subject} no effect`,
            help: guess && `did you mean ${guess}?`,
            suggestions: suggestionsAt(first),
          };
        });
      }
    }
  },
};

/** The directives that set one name. */
interface Unused {
  readonly first: Directive;
  readonly directives: readonly Directive[];
  /** The called name that theirs is probably a typo of. */
  meant(): string | undefined;
}

function* unusedIn(grammar: Grammar, model: SanctumModel): Iterable<Unused> {
  if (!grammar.hasDirectives) return;
  const entries = new Set(model.entryTablesOf(grammar));
  let typos: TypoFinder | undefined;
  const meantBy = (name: string): string | undefined => {
    typos ??= new TypoFinder(new Set([...entries, ...calledNames(grammar)]));
    return typos.meantBy(name);
  };
  for (const name of grammar.names()) {
    const directives = grammar.directivesFor(name);
    const [first] = directives;
    if (first === undefined || entries.has(name) || calledNames(grammar).has(name)) continue;
    yield { first, directives, meant: () => (grammar.tables.has(name) ? undefined : meantBy(name)) };
  }
}

function* plan(unused: Iterable<Unused>): Iterable<PlannedEdit> {
  for (const { first, directives, meant } of unused) {
    const name = meant();
    if (name === undefined || !isNameLike(name) || !isOneSlipFrom(first.name, name)) continue;
    const inFile = directives.filter(({ source }) => source === first.source);
    if (inFile.some(({ rows }) => rows.length === 0)) continue;
    const suggestion = {
      title: `change ${first.name} to ${name} in ${counted(inFile.length, "directive")}, which will now apply`,
      edits: inFile.map((directive) => replace(directive, name)),
    };
    yield { at: first, suggestion, caller: name, callees: calleesOf(inFile.flatMap(({ rows }) => rows)) };
  }
}
