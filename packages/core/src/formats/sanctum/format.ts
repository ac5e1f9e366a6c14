import type { Format } from "../../contract/format.js";
import { sanctumDetector } from "./detect.js";
import { link, type SanctumModel } from "./model/link.js";
import { SANCTUM_RULES } from "./rules/index.js";
import { analyse } from "./summary.js";
import { namesListedIn } from "./syntax/configuration.js";
import { kindOf } from "./syntax/kind.js";
import { isBareName } from "./syntax/names.js";
import { parse } from "./syntax/parse.js";
import type { SanctumFile } from "./syntax/records.js";

export const sanctumFormat: Format<SanctumFile, SanctumModel> = {
  ...sanctumDetector,
  rules: SANCTUM_RULES,
  parse,
  filesListedIn(file) {
    // The kind is asked of the text, so that a file which lists nothing is not parsed.
    if (kindOf(file.source) !== "configuration" || file.syntax.kind !== "configuration") return [];
    return namesListedIn([file.syntax]).filter(isBareName);
  },
  // Any configuration may list any file of the set.
  group: (files) => [files],
  link: (files, budget, options) => link(files, budget, options?.isWanted),
  lint(model, reporterFor) {
    for (const rule of SANCTUM_RULES) {
      rule.check(model, (span, build) => reporterFor(span.source).report(rule, span, build));
    }
  },
  analyse: (model, { syntax }) => analyse(model, syntax),
};
