import { clipped, listed } from "../../../base/words.js";
import type { FindingDetails } from "../../../contract/rule.js";
import { SANCTUM_CUTOFFS } from "../limits.js";
import { endlessRings } from "../model/recursion.js";
import { oncePerRecord, type SanctumRule } from "./shared/rule.js";

export const endlessRecursion: SanctumRule = {
  code: "sanctum/endless-recursion",
  severity: "error",
  summary: "Tables call one another in a loop with no way out.",
  explanation: `
    A table may call itself, as long as some row lets it finish. Here every row of every table in the loop leads back
    into it, so a result that gets there never ends.

    This is worked out from the file, without running it, and is reported only when it is certain. Where it depends
    on the order in which directives take effect, the report says that it is not known.`,
  examples: { bad: "SEED\n\tand <SEED>\n", good: "SEED\n\tand <SEED>\n\tthe end\n" },
  check(model, report) {
    const reportOnce = oncePerRecord(report);
    for (const grammar of model.grammars) {
      for (const { names, call } of endlessRings(model.graphOf(grammar))) reportOnce(call, () => describe(names));
    }
  },
};

function describe(names: readonly string[]): FindingDetails {
  const shown = names.map((name) => clipped(name));
  const tables = listed(shown, "and", SANCTUM_CUTOFFS.entriesNamed.value);
  const [action, whom] = names.length === 1 ? ["calls itself", "it"] : ["call one another", "one of them"];
  return { message: `${tables} ${action}, with no way out`, help: `give ${whom} a row that does not lead back` };
}
