import { clipped, quoted } from "../../../base/words.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import { calledNames, eachCall } from "../model/calls.js";
import { type Grammar, isEmptyToken } from "../model/grammar.js";
import { isNameLike } from "../syntax/names.js";
import { type Call, textOf } from "../syntax/records.js";
import { nameSpanOf } from "../syntax/spans.js";
import { replacement } from "./shared/edits.js";
import { loopFreeSuggestions, type PlannedEdit, rowsWithTableNames } from "./shared/loop-guard.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";
import { areInOneSeries, isOneSlipFrom } from "./shared/slips.js";

const SKY = "SKY\n\train\n\tfog\n";

export const undefinedTable: SanctumRule = {
  code: "sanctum/undefined-table",
  severity: "error",
  summary: "A row calls a name that no table or directive defines.",
  explanation: `
    Names must match exactly, letter case included. When the call is reached, Lorecheck inserts nothing and says so;
    the engine that Steven Savage published crashes. The rest of the file still works.`,
  suggestion: `Changes the call to the one name that it is a likely typo of, unless that would make tables call one \
another in a loop. Writes \`<COMMA>\` as a comma.`,
  examples: { bad: `SEED\n\t<SKY> then <SKYE>\n${SKY}`, good: `SEED\n\t<SKY> then <SKY>\n${SKY}` },
  check(model, report) {
    const reportOnce = oncePerRecord(report);
    const suggestionsAt = loopFreeSuggestions(model, (grammar) => plan(grammar, new Set(model.entryTablesOf(grammar))));
    for (const grammar of model.grammars) {
      if (!model.graphOf(grammar).hasLooseCalls) continue;
      eachCall(grammar.tables.values(), (call) => {
        if (grammar.defines(call.name)) return;
        reportOnce(call, () => ({
          message: `there is no table ${nameInWords(call.name)}`,
          help: helpFor(call, grammar),
          suggestions: suggestionsAt(call),
        }));
      });
    }
  },
};

function nameInWords(name: string): string {
  if (name === "") return "with an empty name";
  return isNameLike(name) ? clipped(name) : quoted(name);
}

function helpFor({ name }: Call, grammar: Grammar): string {
  if (name === "COMMA") return "in a seed file, write a plain comma";
  const meant = grammar.nameMeantBy(name);
  if (meant) return `did you mean ${meant}?`;
  if (isNameLike(name)) return "add the table, or correct the name";
  return "whatever stands between < and > is a call, and a seed file has no way to print those two signs";
}

function* plan(grammar: Grammar, entryTables: ReadonlySet<string>): Iterable<PlannedEdit> {
  const isUsed = (name: string): boolean => entryTables.has(name) || calledNames(grammar).has(name);
  // Each search for a near name is remembered, so their number is bounded too.
  let callsLeft: number = SANCTUM_CUTOFFS.plannedEdits.value;
  for (const file of grammar.files) {
    for (const [row, caller] of rowsWithTableNames(file)) {
      for (const call of row.calls) {
        if (isEmptyToken(call) || grammar.defines(call.name)) continue;
        if (callsLeft-- === 0) return;
        const edit = editFor(call, grammar, isUsed);
        if (edit) yield { at: call, caller, ...edit };
      }
    }
  }
}

/** `MALE` and `FEMALE` are two words, however few letters part them. */
function isPartOfOther(a: string, b: string): boolean {
  return a.includes(b) || b.includes(a);
}

function editFor(
  call: Call,
  grammar: Grammar,
  isUsed: (name: string) => boolean,
): Pick<PlannedEdit, "suggestion" | "callees"> | undefined {
  if (textOf(call) === "<COMMA>")
    return { suggestion: replacement("change <COMMA> to a comma", call, ","), callees: [] };
  const meant = grammar.nameMeantBy(call.name);
  if (meant === undefined || !isNameLike(meant)) return undefined;
  // A table that nothing else calls was most likely written for this call, even if its name is further off.
  const isOrphan = !isUsed(meant) && !areInOneSeries(call.name, meant) && !isPartOfOther(call.name, meant);
  if (!isOrphan && !isOneSlipFrom(call.name, meant)) return undefined;
  const title = `change ${clipped(textOf(call))} to <${call.silent ? "*" : ""}${meant}>`;
  return { suggestion: replacement(title, nameSpanOf(call), meant), callees: [meant] };
}
