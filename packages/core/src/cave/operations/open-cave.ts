import { onlyFile } from "../../intake/only-file.js";
import type { Budget } from "../../limits.js";
import { SILENT } from "../../report/rule.js";
import type { Source } from "../../text/source.js";
import { caveDetector } from "../detect.js";
import { Cave } from "../model/cave.js";

/** For the operations that print records whole. Escaping can make a record many times longer, so its length is limited. */
export function openCave(sources: readonly Source[], budget: Budget): Cave {
  const cave = new Cave(onlyFile(caveDetector, sources, budget), SILENT, budget);
  const { count, start, end } = cave.table;
  for (let row = 0; row < count; row++) budget.allow("lineLength", end[row]! - start[row]!);
  return cave;
}
