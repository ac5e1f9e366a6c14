import type { Format } from "../../contract/format.js";
import { runRules } from "../../contract/rule.js";
import { caveDetector } from "./detect.js";
import type { Cave } from "./model/cave.js";
import { link } from "./model/link.js";
import { CAVE_RULES } from "./rules/index.js";
import { analyse } from "./summary.js";
import { type CaveSyntax, parse } from "./syntax/parse.js";
import { alignColumns } from "./write/align.js";

export const caveFormat: Format<CaveSyntax, Cave> = {
  ...caveDetector,
  rules: CAVE_RULES,
  parse,
  link: ([file], _budget, options) => link(file.syntax, options?.ignoresIn?.(file.source)),
  lint: (cave, reporterFor) => runRules(CAVE_RULES, cave, reporterFor(cave.source)),
  analyse: (cave, _file, budget) => analyse(cave, budget),
  align: alignColumns,
};
